"""A played game, whichever program logged it. The file format is in docs/playtesting.md."""

import hashlib
from typing import Any

import msgspec
from msgspec import Struct

from stp.game.pack import Amounts, Pack

LOG_FORMAT = 1


class Turn(Struct, kw_only=True, omit_defaults=True, gc=False):
    """One choice. A quiet turn has no row."""

    turn: int = 0
    event: str
    description: str = ""
    """Its id, or its place in the event where it has none."""
    offered: tuple[str, ...] = ()
    option: str
    check: bool | None = None
    state: Amounts = {}
    """The paths that are not 0, after the turn."""
    rank: str = ""


class PlayLog(Struct, kw_only=True, omit_defaults=True):
    pack: str = ""
    pack_hash: str = ""
    seed: int | None = None
    player: str = ""
    turns: tuple[Turn, ...] = ()
    ending: str = ""
    """`top`, `got_by` or `ruin`; empty when abandoned or unknown."""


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
