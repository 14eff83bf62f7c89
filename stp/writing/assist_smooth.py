"""Has a generation model mend the lines of descriptions. The quote in each one's source stays as it was."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from stp.game.pack import Description
from stp.providers.slots import Generator, Question
from stp.writing.assist_briefs import Brief, Prompts
from stp.writing.assist_wording import Censor, unfaithful
from stp.writing.voice import typeset

TASK = "smooth"


class Smoothed(Struct, frozen=True):
    speech: str

    @property
    def text(self) -> str:
        return typeset(" ".join(self.speech.split()).strip('"“”')).replace("“", "‘").replace("”", "’")


def smooth_questions(prompts: Prompts, briefs: Sequence[Brief], censor: Censor) -> dict[str, Question[Smoothed]]:
    """By the id of the line."""
    return {
        spoken.source.line: Question(prompts.smooth, line, Smoothed, partial(_fault, censor, line, spoken.story_id))
        for brief in briefs
        for spoken, line in zip(brief.situation.lines, brief.lines, strict=True)
    }


def smooth_lines(generator: Generator, questions: dict[str, Question[Smoothed]]) -> dict[str, str]:
    answers = generator.ask(TASK, list(questions.values()))
    return {line: answer.value.text for line, answer in zip(questions, answers, strict=True) if answer.value}


def with_line(description: Description, line: str) -> Description:
    """The line is the last thing in a description, and the only one in double quotation marks."""
    return replace(description, text=f"{description.text.rpartition('“')[0]}“{line}”")


def _fault(censor: Censor, original: str, story_id: str, reply: Smoothed) -> str | None:
    same = Smoothed(original).text
    return None if reply.text == same else censor.fault(reply.text, same, story_id) or unfaithful(reply.text, same)
