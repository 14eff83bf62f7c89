"""The pack format: what `pack.json` holds. The rules that give it meaning are in docs/pack-format.md."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

FORMAT = 1
MAX_NUMBER = 1_000_000
MAX_MONEY = 100_000_000
MAX_WEIGHT = 1_000
MAX_TURNS = 2_000
MAX_PATHS = 1_000

Whole = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Positive = Annotated[int, Meta(ge=1, le=MAX_NUMBER)]

Amounts = dict[str, Whole]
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
    difficulty: Whole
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

    @property
    def all_effects(self) -> list[Amounts]:
        """Its own effects, then those of its check's success and failure."""
        return [self.effects, self.check.success.effects, self.check.failure.effects] if self.check else [self.effects]


class Event(Record, kw_only=True):
    id: str
    situation: str
    title: str = ""
    speaker: str = ""
    """A character's id."""
    stages: list[str] = []
    """Ids of the stages in which it can be drawn; empty for all."""
    weight: Annotated[int, Meta(ge=0, le=MAX_WEIGHT)] = 10
    cooldown: Count = 0
    """Turns that must pass before it can be drawn again."""
    once: bool = False
    requires: Amounts = {}
    below: Amounts = {}
    descriptions: Annotated[list[Description], Meta(min_length=1)]
    options: Annotated[list[Option], Meta(min_length=1, max_length=9)]

    def belongs_to(self, stage: "Stage") -> bool:
        return not self.stages or stage.id in self.stages

    @property
    def unconditional(self) -> bool:
        return not self.requires and not self.below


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
    turns: Positive
    upkeep: Count


class Rank(Record, kw_only=True):
    id: str
    title: str
    income: Count
    requires: Amounts = {}
    """What promotion to this rank takes. Empty for the first."""


class Economy(Record, kw_only=True):
    start: Amounts
    pay_every: Positive
    interest_percent: Annotated[int, Meta(ge=0, le=100)]
    debt_limit: Positive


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
    stages: Annotated[list[Stage], Meta(min_length=1, max_length=50)]
    ranks: Annotated[list[Rank], Meta(min_length=2, max_length=20)]
    economy: Economy
    endings: Endings
    events: Annotated[list[Event], Meta(min_length=1, max_length=2_000)]
    pinned: Annotated[list[str], Meta(max_length=1_000)] = []
    """Numbers that tuning must leave alone, by address or pattern."""

    @property
    def turns(self) -> int:
        return sum(stage.turns for stage in self.stages)


def spine_paths(pack: Pack) -> list[str]:
    """Every state path but the flags."""
    skills = [f"skills.{skill}" for skill in sorted(pack.labels.skills)]
    stats = sorted(pack.labels.relationship_stats)
    relationships = [f"relationships.{character.id}.{stat}" for character in pack.cast for stat in stats]
    return ["money", "debt", "standing", *skills, *relationships]


def state_paths(pack: Pack) -> list[str]:
    """Every state path, in the order of a state vector. A flag exists by being named."""
    flags = {path for amounts in _all_amounts(pack) for path in amounts if is_flag(path)}
    return spine_paths(pack) + sorted(flags)


def is_flag(path: str) -> bool:
    return path.startswith("flags.")


def is_money(path: str) -> bool:
    return path in ("money", "debt")


def path_range(path: str) -> tuple[int, int]:
    if is_money(path):
        return 0, MAX_MONEY
    if is_flag(path):
        return 0, 1
    return (-100, 100) if path.startswith("relationships.") else (0, 100)


def _all_amounts(pack: Pack) -> Iterator[Amounts]:
    yield pack.economy.start
    yield from (rank.requires for rank in pack.ranks)
    for event in pack.events:
        yield from (event.requires, event.below)
        for option in event.options:
            yield from (option.requires, option.below, *option.all_effects)
