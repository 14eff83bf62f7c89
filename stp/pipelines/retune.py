"""Retunes a pack from play logs, in place, and does so again from the record for `stp verify`."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from stp.build.versions import decode_versioned
from stp.game.packfile import decode_pack, with_numbers
from stp.game.rules import compile_rules
from stp.pipelines.analyze import earlier_versions, open_playtest
from stp.pipelines.history import earlier_inputs, open_pack, save_step
from stp.pipelines.pack_recipe import PackRecipe
from stp.pipelines.play import refresh_player
from stp.tuning.evidence import FORMAT, Evidence, collect, seal
from stp.tuning.retune import Retuned, Settings, retune_pack

STEP = "retune"


def retune(pack: str | Path, logs: str | Path, overrides: Sequence[str] = (), dry_run: bool = False) -> Retuned:
    """Fit players to a file or folder of logs, and change the pack's numbers to suit them."""
    opened = open_pack(pack, overrides)
    before, settings = decode_pack(opened.data, str(opened.path)), _settings(opened.recipe)
    earlier, used = list(earlier_versions(opened)), [_decode(data) for data in earlier_inputs(opened, STEP)]
    playtest = open_playtest(opened, compile_rules(before), earlier, logs)
    evidence = collect(before, [game.log for game in playtest.sample], earlier, used)
    if seal(evidence, settings, before) in (each.settled for each in used):
        games, choices = len(playtest.sample), sum(game.choices for game in playtest.sample)
        result = Retuned(
            outcome="already_retuned", pack=before.name, games=games, choices=choices, wanted=settings.retune
        )
    else:
        after, result = retune_pack(before, evidence, settings)
        if result.changes and not dry_run:
            evidence.settled = seal(evidence, settings, after)
            save_step(
                opened, STEP, with_numbers(opened.data, after), msgspec.json.encode(evidence, order="sorted") + b"\n"
            )
            refresh_player(opened)
            result.written = True
    result.notes = playtest.notes
    return result


def replay(pack: bytes, recipe: PackRecipe, inputs: bytes) -> bytes:
    return with_numbers(
        pack, retune_pack(decode_pack(pack, "The recorded pack"), _decode(inputs), _settings(recipe))[0]
    )


def _settings(recipe: PackRecipe) -> Settings:
    return Settings(recipe.retune, recipe.checks, recipe.search, recipe.seed)


def _decode(data: bytes) -> Evidence:
    return decode_versioned(
        data, Evidence, FORMAT, "The record of an earlier retune", "Restore it from version control."
    )
