"""The recipe's say in how a pack is written."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Label = Annotated[str, Meta(min_length=1, max_length=80)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class StructureSettings(Settings, frozen=True):
    stages: Annotated[int, Meta(ge=1, le=12)]
    turns_per_stage: Annotated[int, Meta(ge=4, le=60)]
    promotions: Annotated[int, Meta(ge=1, le=5)]
    characters: Annotated[int, Meta(ge=3, le=8)]

    @property
    def turns(self) -> int:
        return self.stages * self.turns_per_stage

    @property
    def events_wanted(self) -> int:
        """Two events for every three turns, and never so few that one of them fills the game."""
        return max(-(-2 * self.turns // 3), 10)

    @property
    def events_needed(self) -> int:
        return -(-9 * self.events_wanted // 10)


class SkillLabels(Settings, frozen=True):
    craft: Label | None
    wits: Label | None


class RelationshipLabels(Settings, frozen=True):
    trust: Label
    respect: Label


class SpineSettings(Settings, frozen=True):
    """Labels for the fixed state paths. None leaves a label to the corpus."""

    trade: Label | None
    setting: Label | None
    currency: Label | None
    debt: Label
    standing: Label | None
    skills: SkillLabels
    relationships: RelationshipLabels
    ranks: tuple[Label, ...]
    stages: tuple[Label, ...]


class Casting(Settings, frozen=True):
    name: Label | None = None
    title: Label | None = None
    gender: Literal["m", "f"] | None = None


class WritingSettings(Settings, frozen=True):
    title: Label | None
    player: Label | None
    drop: tuple[str, ...]
    """Lines to leave out, by id or by some of their words."""
    retype: dict[str, str]
    """Line to situation type."""
    stage: dict[str, int]
    """Event id, or situation type, to its stage from 1."""
    cast: dict[str, Casting]
    """By role."""
