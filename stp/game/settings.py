"""The bands of the conformance checks, as in `conf/checks/`."""

from typing import Annotated

from msgspec import Meta, Struct

Percent = Annotated[int, Meta(ge=0, le=100)]


class Band(Struct, frozen=True, forbid_unknown_fields=True):
    low: Percent = 0
    high: Percent = 100

    def __post_init__(self) -> None:
        if self.low > self.high:
            raise ValueError(f"low ({self.low}) is above high ({self.high}). Swap them")


class ManyWays(Struct, frozen=True, forbid_unknown_fields=True):
    specialists: Annotated[int, Meta(ge=1, le=4)]
    low: Percent


class UpkeepBites(Struct, frozen=True, forbid_unknown_fields=True):
    random: Band
    miser: Band


class Variety(Struct, frozen=True, forbid_unknown_fields=True):
    appears: Band
    share: Band
    recurs: Band


class ChecksSettings(Struct, frozen=True, forbid_unknown_fields=True):
    runs: Annotated[int, Meta(ge=100, le=200_000)]
    seed: Annotated[int, Meta(ge=0, le=2**32 - 1)]
    winnable: Band
    no_walkover: Band
    many_ways: ManyWays
    planning_pays: Band
    upkeep_bites: UpkeepBites
    no_debt_trap: Band
    pacing: Band
    no_cliff: Band
    variety: Variety
    live_stats: Band
