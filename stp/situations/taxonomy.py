"""The situation taxonomy: one file that feeds the prompt, the validator, the options and the directions."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from stp import data

Role = Literal["authority", "peer", "rival", "creditor", "admirer", "junior", "rogue", "elder"]
Thread = Literal["favour", "grudge", "owing", "guilt", "love"]
"""What a choice can leave behind for a later event to pick up."""

_MOVE = r"(money|debt|standing|craft|wits|((boss|peer|rival)\.)?(trust|respect))[+-][123]"
Moves = Annotated[str, Meta(pattern=rf"^{_MOVE}( {_MOVE})*$")]
"""Directions with a size hint, such as `money-2 trust+3`. Trust and respect are the speaker's unless prefixed."""


def _check_pattern(pattern: str) -> None:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression ({error})") from None


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Archetype(Entry, frozen=True):
    """One way of answering a situation."""

    text: str
    outcome: str
    moves: Moves
    when: str = ""
    """The angle that it needs. Without one it answers any line of the type."""
    test: Annotated[str, Meta(pattern=r"^((craft|wits)[123])?$")] = ""
    """A skill check and its difficulty. `outcome` and `moves` are then those of success."""
    failure: str = ""
    fails: Moves | None = None
    says: str = ""
    """The form of reply from the corpus that could voice it."""
    sets: Thread | None = None
    deed: str = ""
    """Completes "You …"."""

    def __post_init__(self) -> None:
        if self.test and not (self.failure and self.fails):
            raise ValueError("an option with a `test` needs `failure` and `fails`")
        if self.sets and not self.deed:
            raise ValueError("an option that `sets` a thread needs a `deed` for the later event to recall")


class Angle(Entry, frozen=True):
    """A narrower case of a type, known by a cue in the line."""

    cue: str
    title: str
    apart: bool = False
    """Whether the type's general options fail to answer it."""
    staging: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _check_pattern(self.cue)


class ReplyType(Entry, frozen=True):
    definition: str


class SituationType(Entry, frozen=True):
    definition: str
    speakers: Annotated[tuple[Role, ...], Meta(min_length=1)]
    titles: Annotated[tuple[str, ...], Meta(min_length=1)]
    staging: Annotated[tuple[str, ...], Meta(min_length=1)]
    accept: Annotated[tuple[Archetype, ...], Meta(min_length=1)]
    refuse: Annotated[tuple[Archetype, ...], Meta(min_length=1)]
    other: Annotated[tuple[Archetype, ...], Meta(min_length=1)]
    theme: Literal["money", "work", "rivalry", "company"] = "company"
    standing: Annotated[int, Meta(ge=-2, le=2)] = 0
    """Whether it tends to befall the lowly (-2) or the established (2)."""
    wordings: tuple[str, ...] = ()
    """Patterns for a sentence that performs the act outright, in a way that the options answer."""
    follows: tuple[Thread, ...] = ()
    angles: dict[str, Angle] = {}
    examples: tuple[str, ...] = ()
    """Lines by which the builtin reader finds a type that it was not trained on. No generation model sees them."""

    def __post_init__(self) -> None:
        for wording in self.wordings:
            _check_pattern(wording)
        for option in (*self.accept, *self.refuse, *self.other):
            if option.when and option.when not in self.angles:
                raise ValueError(f"`when: {option.when}` names no angle of this type")


class SituationTaxonomy(Entry, frozen=True):
    name: str
    version: int
    types: dict[str, SituationType]
    replies: dict[str, ReplyType]
    phrases: dict[str, str] = {}
    """Patterns that `wordings` name in braces."""

    def __post_init__(self) -> None:
        for name in self.types:
            _check_pattern(self.wording(name))

    def wording(self, name: str) -> str:
        """One pattern for all of a type's wordings. It matches anything if the type lists none."""
        either = "|".join(self.types[name].wordings)
        spelled = re.sub(r"\{([a-z_]+)\}", lambda slot: f"(?:{self.phrases.get(slot[1], slot[0])})", either)
        return rf"(?:\b|(?=[,;:]))(?:{spelled})(?:\b|(?<=\W))" if either else ""


def load_taxonomy(file: str) -> SituationTaxonomy:
    return data.load(file, SituationTaxonomy)
