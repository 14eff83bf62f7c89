"""A played game, whichever program logged it. The file format is in docs/playtesting.md."""

import hashlib
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from stp.game.pack import MAX_TURNS, Event, Pack

LOG_FORMAT = 1

Seed = Annotated[int, Meta(ge=0, lt=2**32)]
Ending = Literal["top", "got_by", "ruin", "abandoned", "unknown"]
ENDING_OF: tuple[Ending, ...] = ("ruin", "got_by", "top", "abandoned")
"""By the kernel's number for each."""


class Turn(Struct, kw_only=True, omit_defaults=True, gc=False):
    """One choice. A quiet turn has no row."""

    turn: Annotated[int, Meta(ge=1, le=MAX_TURNS)]
    event: str
    description: str = ""
    """Its id, or its place in the event where it has none."""
    offered: tuple[str, ...] = ()
    option: str
    check: bool | None = None
    state: dict[str, Annotated[int, Meta(ge=-(2**30), le=2**30)]] = {}
    """The paths that are not 0, after the turn."""
    rank: str = ""

    def __str__(self) -> str:
        return f"{self.option!r:.80} at {self.event!r:.80}"


class PlayLog(Struct, omit_defaults=True):
    pack: str = ""
    pack_hash: str = ""
    seed: Seed | None = None
    player: str = ""
    turns: tuple[Turn, ...] = ()
    ending: Ending = "unknown"


class Found(Struct):
    """A log, and the file that it came from."""

    file: str
    log: PlayLog
    replayed: bool = False


class Note(Struct, frozen=True, order=True):
    """Something about a log that the designer should know."""

    kind: Literal["cut_off", "duplicate", "empty", "mismatch", "not_a_log", "older", "unknown_ids"]
    file: str
    detail: str

    def __str__(self) -> str:
        return f"{self.file}: {self.detail}."


def description_id(event: Event, index: int) -> str:
    return event.descriptions[index].id or str(index)


_RULE_KEYS = {
    *("cast", "stages", "ranks", "economy", "events", "options", "check", "success", "failure"),
    *("id", "turns", "upkeep", "income", "pay_every", "interest_percent", "debt_limit"),
    *("weight", "cooldown", "once", "skill", "difficulty"),
}
_AMOUNT_KEYS = {"start", "effects", "requires", "below"}


def _without_prose(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_prose(item) for item in value]
    if isinstance(value, dict):
        rules = {key: _without_prose(item) for key, item in value.items() if key in _RULE_KEYS}
        return rules | {key: item for key, item in value.items() if key in _AMOUNT_KEYS}
    return value


def pack_hash(pack: Pack) -> str:
    """Names a version of a pack's rules. Prose is left out, so that mending a sentence keeps every log replayable."""
    rules = _without_prose(msgspec.to_builtins(pack))
    return hashlib.sha256(msgspec.json.encode(rules, order="sorted")).hexdigest()[:16]
