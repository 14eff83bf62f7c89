"""The gate g4's question: which members of a cluster share one situation?"""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from stp import data
from stp.providers.slots import Generator, Question

TASK = "judge"
SHOWN = 12
"""Members shown to the model. A small one loses its way in a longer list."""
_MOST_WORDS = 80


class Judgement(Struct, frozen=True):
    shown: int
    members: tuple[int, ...] = ()
    """Indices of those that share a situation."""
    situation: str = ""
    """The model's words for it. They explain a verdict, and go into no pack."""
    rejected: str = ""
    """Why there is no verdict, if there is none."""


class _Prompt(Struct, frozen=True, forbid_unknown_fields=True):
    instructions: str


class _Reply(Struct, frozen=True):
    situation: str
    members: list[int]


def judge_groups(generator: Generator, groups: Sequence[Sequence[str]]) -> list[Judgement]:
    """One call for each group of texts, the most central first."""
    instructions = data.load("prompts/judge", _Prompt).instructions
    shown = [group[:SHOWN] for group in groups]
    questions = [Question(instructions, _numbered(texts), _Reply, partial(_fault, len(texts))) for texts in shown]
    judgements = []
    for texts, answer in zip(shown, generator.ask(TASK, questions), strict=True):
        if answer.value is None:
            judgements.append(Judgement(len(texts), rejected=answer.rejected))
        else:
            members = tuple(sorted({number - 1 for number in answer.value.members}))
            judgements.append(Judgement(len(texts), members, " ".join(answer.value.situation.split())[:80]))
    return judgements


def _numbered(texts: Sequence[str]) -> str:
    return "\n".join(f"{number}. {' '.join(text.split()[:_MOST_WORDS])}" for number, text in enumerate(texts, 1))


def _fault(shown: int, reply: _Reply) -> str | None:
    if not all(1 <= number <= shown for number in reply.members):
        return f"invented member: the numbers run from 1 to {shown}"
    return None
