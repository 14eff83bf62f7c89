"""Runs the conformance checks on a pack file, with the bands that it was built for."""

from collections.abc import Sequence
from pathlib import Path

from stp.game.checks.conformance import check_pack
from stp.game.checks.replay import ToldGame, parse_replay, tell
from stp.game.packfile import decode_pack
from stp.game.verdict import Verdict
from stp.pipelines.history import open_pack


def check(pack: str | Path, overrides: Sequence[str] = ()) -> Verdict:
    """Check a pack, given by name or path. Nothing is written."""
    opened = open_pack(pack, overrides)
    return check_pack(decode_pack(opened.data, str(opened.path)), opened.recipe.checks)


def replay_game(pack: str | Path, game: str) -> ToldGame:
    """One game that a failed check names, such as `miser:7`."""
    opened = open_pack(pack)
    return tell(decode_pack(opened.data, str(opened.path)), parse_replay(game))
