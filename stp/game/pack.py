"""The pack format: what `pack.json` holds. The rules that give it meaning are in docs/pack-format.md."""

from typing import Literal

from msgspec import Struct

FORMAT = 1

Amounts = dict[str, int]
"""State path to integer: `money`, `debt`, `standing`, `skills.<id>`, `relationships.<character>.<stat>`, `flags.<id>`.

A flag is 0 or 1, so an effect of 1 sets it and -1 clears it.
"""


class Record(Struct, kw_only=True, omit_defaults=True):
    pass


class Source(Record, kw_only=True):
    file: str
    story: str
    scene: int
    quote: str
    line: str = ""
    """The id by which a recipe drops or retypes this line."""


class Description(Record, kw_only=True):
    id: str = ""
    text: str
    source: Source | None = None


class Result(Record, kw_only=True):
    """One side of a skill check."""

    effects: Amounts = {}
    outcome: str = ""
    deed: str = ""


class SkillCheck(Record, kw_only=True):
    skill: str
    """A state path, such as `skills.craft`."""
    difficulty: int
    success: Result
    failure: Result


class Option(Record, kw_only=True):
    id: str
    """Unique within its event."""
    text: str
    origin: Literal["archetype", "corpus", "generated", "designer"]
    effects: Amounts
    """Applied whether or not a check succeeds."""
    outcome: str = ""
    deed: str = ""
    """Added to `notable`, for the ending to recall."""
    requires: Amounts = {}
    """Each path must be at least this."""
    below: Amounts = {}
    """Each path must be less than this."""
    check: SkillCheck | None = None
    source: Source | None = None


class Event(Record, kw_only=True):
    id: str
    situation: str
    title: str = ""
    speaker: str = ""
    """A character's id."""
    stages: list[str] = []
    """Ids of the stages in which it can be drawn; empty for all."""
    weight: int = 10
    cooldown: int = 0
    """Turns that must pass before it can be drawn again."""
    once: bool = False
    requires: Amounts = {}
    below: Amounts = {}
    descriptions: list[Description]
    options: list[Option]


class Character(Record, kw_only=True):
    id: str
    name: str
    title: str
    """In the world's words: `the storekeeper`."""
    role: str = ""
    """What they are to the player: `authority`, `rival`, `peer` and so on."""
    about: str = ""


class Stage(Record, kw_only=True):
    id: str
    name: str
    intro: str = ""
    turns: int
    upkeep: int


class Rank(Record, kw_only=True):
    id: str
    title: str
    income: int
    requires: Amounts = {}
    """What promotion to this rank takes. Empty for the first."""


class Economy(Record, kw_only=True):
    start: Amounts
    pay_every: int
    interest_percent: int
    debt_limit: int


class Labels(Record, kw_only=True):
    """The world's words for the spine."""

    currency: str
    """Plural: `dollars`."""
    debt: str = "Debt"
    standing: str = "Standing"
    upkeep: str = "Upkeep"
    skills: dict[str, str]
    relationship_stats: dict[str, str]


class Endings(Record, kw_only=True):
    top: str
    got_by: str
    ruin: str


class Pack(Record, kw_only=True):
    format: int
    name: str
    title: str
    role: str
    opening: str = ""
    labels: Labels
    cast: list[Character]
    stages: list[Stage]
    ranks: list[Rank]
    economy: Economy
    endings: Endings
    events: list[Event]
    pinned: list[str] = []
    """Numbers that tuning must leave alone, by address or pattern."""
