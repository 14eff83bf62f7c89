"""Mends an edited pack's numbers in place, and records the step."""

from collections.abc import Sequence
from pathlib import Path

from stp.pipelines.history import EDIT, open_pack, save_step
from stp.pipelines.pack_recipe import PackRecipe
from stp.pipelines.play import beside, refresh_player
from stp.tuning.records import Tuned
from stp.tuning.tune import tune_pack


def tune(pack: str | Path, overrides: Sequence[str] = (), dry_run: bool = False) -> Tuned:
    """Change as few of a pack's numbers as will make it viable. If none will, the best found are kept."""
    opened = open_pack(pack, overrides)
    recipe = opened.recipe
    after, tuned = tune_pack(opened.data, str(opened.path), recipe.checks, recipe.search, recipe.seed)
    if not dry_run:
        # A search that was cut short cannot be replayed, so its result is recorded as an edit is.
        save_step(opened, EDIT if tuned.interrupted else "tune", after)
        if beside(opened, "play.html").exists():
            refresh_player(opened)
    return tuned


def replay(pack: bytes, recipe: PackRecipe, inputs: bytes) -> bytes:
    """For `stp verify`."""
    return tune_pack(pack, "The recorded pack", recipe.checks, recipe.search, recipe.seed)[0]
