"""The `playlog` group, where another game's logs keep what stp needs, and the `retune` group."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Percent = Annotated[int, Meta(ge=0, le=100)]


class PlaylogSettings(Struct, frozen=True, forbid_unknown_fields=True):
    games: str
    turns: str
    game: str
    player: str
    pack: str
    turn: str
    event: str
    option: str
    offered: str
    check: str
    debt: str
    ending: str
    endings: dict[Literal["top", "got_by", "ruin", "abandoned"], tuple[str, ...]]
    checks: dict[Literal["passed", "failed"], tuple[str, ...]]

    def __post_init__(self) -> None:
        if not (self.event and self.option):
            raise ValueError("playlog.event and playlog.option must each name a field of your logs")


class RetuneSettings(Struct, frozen=True, forbid_unknown_fields=True):
    low: Percent
    high: Percent
    min_logs: Annotated[int, Meta(ge=1)]
    min_choices: Annotated[int, Meta(ge=1)]

    def __post_init__(self) -> None:
        if self.low >= self.high:
            raise ValueError("retune.low must be less than retune.high")

    def miss(self, top: int) -> int:
        """How many points a top rate lies outside the band."""
        return max(self.low - top, top - self.high, 0)
