"""What the writing stages hand on."""

from typing import Literal

from msgspec import Struct

from stp.corpus.records import Gender
from stp.game.pack import Labels, Source
from stp.situations.taxonomy import Role
from stp.writing.vocabulary import words_of


class Member(Struct, frozen=True):
    """One of the cast. The role is also the character's id, so that ids outlive a change of name."""

    role: Role
    name: str
    short: str
    """What the narration calls them."""
    title: str
    gender: Literal["m", "f"]


class Extras(Struct, frozen=True):
    """Names for the people whom a line mentions and the player never meets."""

    m: tuple[str, ...]
    f: tuple[str, ...]
    family: tuple[str, ...]


class World(Struct, frozen=True):
    trade: str
    setting: str
    """The name of the place where the stories happen, if they share one."""
    community: str
    haunt: str
    places: tuple[str, ...]
    """Each with its preposition: `on the porch`."""
    chores: tuple[str, ...]
    ranks: tuple[str, ...]
    stages: tuple[str, ...]
    labels: Labels
    player: str
    cast: tuple[Member, ...]
    extras: Extras

    def member(self, role: str) -> Member:
        return next(member for member in self.cast if member.role == role)


class Spoken(Struct, frozen=True):
    """A line made fit to be said to the player. `{speaker}` in its text stands for whoever says it."""

    text: str
    source: Source
    story_id: str
    situation: str
    angles: frozenset[str]
    cluster: int
    score: int
    """How sure its type is and how clearly it reads, in thousandths."""
    gender: Gender
    """The speaker's, where the words themselves give it away."""
    standing: int
    """1 where the listener is addressed as a superior, -1 as an inferior."""


class Situation(Struct, frozen=True):
    """An event before it is written: who says which lines."""

    id: str
    type: str
    angle: str
    speaker: Role
    lines: tuple[Spoken, ...]


class Reply(Struct, frozen=True):
    """A sentence from the corpus that is general enough for the player to say."""

    form: str
    text: str
    source: Source
    clusters: frozenset[int]
    """Those with a line in the same scene."""

    @property
    def words(self) -> str:
        return " ".join(words_of(self.text))


class PassedOver(Struct, frozen=True):
    """A line that was sure enough to use, and why it was not."""

    line: str
    situation: str
    text: str
    reason: str


class Sufficiency(Struct, frozen=True):
    found: int
    needed: int
    advice: str = ""

    def __str__(self) -> str:
        return f"This corpus yields {self.found} situations; the pack needs {self.needed}. {self.advice}".strip()


class Outline(Struct, frozen=True):
    situations: tuple[Situation, ...]
    replies: tuple[Reply, ...]
    sufficiency: Sufficiency
    passed_over: tuple[PassedOver, ...]
