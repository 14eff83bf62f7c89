"""Asks a generation model which options do not answer an event, and which answers are missing."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial

from msgspec import Struct, defstruct
from msgspec.structs import replace

from stp.game.pack import Amounts, Option, is_flag
from stp.providers.schema import list_of, one_of
from stp.providers.slots import Question
from stp.writing.assist_briefs import LETTERS, Brief, Prompts, moment
from stp.writing.assist_wording import Censor, amounts
from stp.writing.balance import faults
from stp.writing.vocabulary import words_of
from stp.writing.voice import typeset

TASK = "options"
MOST_PROPOSALS = 2
_FEWEST, _ENOUGH, _MOST = 3, 4, 5
"""Options in an event. Only a want of balance is a reason for more than enough."""
_TEXT_WORDS = range(2, 19)
_OUTCOME_WORDS = range(4, 41)


class Proposal(Struct, frozen=True):
    text: str
    outcome: str


class Review(Struct, frozen=True):
    senseless: list[str]
    missing: list[Proposal]


def review_question(prompts: Prompts, brief: Brief, censor: Censor) -> Question[Review]:
    material = moment(brief.speaker, brief.lines, [option.text for option in brief.options])
    return Question(prompts.options, material, _shape(len(brief.options)), partial(_fault, brief, material, censor))


def senseless_ids(brief: Brief, review: Review) -> set[str]:
    """A model that finds most answers senseless has said nothing about which to change."""
    ids = {brief.options[LETTERS.index(letter)].id for letter in review.senseless}
    return ids if 2 * len(ids) <= len(brief.options) else set()


def as_option(proposal: Proposal, effects: Amounts) -> Option:
    text, outcome = _sentence(proposal.text), _sentence(proposal.outcome)
    name = "-".join(re.findall("[a-z]+", re.sub("['’]", "", text.lower()))[:5])
    return Option(id=name or "generated", text=text, origin="generated", effects=effects, outcome=outcome)


def fill_gaps(
    options: Sequence[Option], brief: Brief, senseless: Collection[str], generated: Sequence[Option], used: set[str]
) -> list[Option]:
    """Each change is made only if it leaves the event balanced. `used` holds the wording already in the pack."""
    options = list(options)
    shared_flags = {
        path: amount
        for path, amount in options[0].effects.items()
        if is_flag(path) and all(option.effects.get(path) == amount for option in options)
    }

    def fresh(candidates: Sequence[Option]) -> Iterator[Option]:
        for candidate in candidates:
            if candidate.text not in used and candidate.id not in {*senseless, *(option.id for option in options)}:
                yield replace(candidate, effects=candidate.effects | shared_flags)

    def adopt(choices: Sequence[list[Option]]) -> None:
        for choice in choices:
            if not faults(choice) and any(option.origin == "archetype" for option in choice):
                options[:] = choice
                used.update(option.text for option in choice)
                return

    for unfit in [option for option in options if option.id in senseless]:
        if any(is_flag(path) and path not in shared_flags for effects in unfit.all_effects for path in effects):
            continue  # A later event depends on it.
        at = options.index(unfit)
        stance = next((stance for stance in brief.stances if unfit.id in {option.id for option in stance}), ())
        stand_ins = [[option] for option in fresh([*stance, *generated])] + [[]] * (len(options) > _FEWEST)
        adopt([options[:at] + stand_in + options[at + 1 :] for stand_in in stand_ins])
    if len(options) < (_MOST if faults(options) else _ENOUGH):
        adopt([[*options, option] for option in fresh(generated)])
    return options


@cache
def _shape(options: int) -> type[Review]:
    fields = [
        ("senseless", list_of(one_of(LETTERS[:options]), options)),
        ("missing", list_of(Proposal, MOST_PROPOSALS)),
    ]
    return defstruct("Review", fields, bases=(Review,))  # type: ignore[return-value]


def _fault(brief: Brief, material: str, censor: Censor, review: Review) -> str | None:
    if not set(review.senseless) <= set(LETTERS[: len(brief.options)]):
        return "invented letter"
    if len(review.missing) > MOST_PROPOSALS:
        return "too many answers"
    listed = [words_of(text) for text in (*brief.lines, *(option.text for option in brief.options))]
    for proposal in review.missing:
        text, outcome = proposal.text.strip(), proposal.outcome.strip()
        if len(words_of(text)) not in _TEXT_WORDS or len(words_of(outcome)) not in _OUTCOME_WORDS:
            return "an answer is too short or too long"
        if words_of(text) in [*listed, words_of(outcome)]:
            return "an answer only repeats the material"
        if amounts(f"{text} {outcome}"):
            return "an answer holds a number"
        if fault := censor.fault(
            f"{_sentence(text)} {_sentence(outcome)}", material, brief.situation.lines[0].story_id
        ):
            return fault
    return None


def _sentence(text: str) -> str:
    text = typeset(text.strip())
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")
