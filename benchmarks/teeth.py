"""Whether the checks fail spoiled packs, and whether tuning mends them: python -m benchmarks.teeth [PACK.json ...]"""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import faults
from stp.data import SHIPPED
from stp.game.checks.conformance import check_pack, fresh_trial
from stp.game.checks.gauges import Gauges
from stp.game.numbers import Number
from stp.game.pack import Pack
from stp.game.packfile import read_pack
from stp.game.rules import Rules, compile_rules
from stp.game.settings import ChecksSettings
from stp.pipelines.compose import load_group
from stp.tuning.search import revise_numbers
from stp.tuning.settings import SearchSettings

TRIALS = 500
CHECKS = load_group("checks", "default", ChecksSettings)
SPOILERS: dict[str, Callable[[list[Number], Random], list[int]]] = {
    "Random sizes of effects, thresholds and economy": partial(
        faults.random_sizes, kinds=("effect", "threshold", "difficulty", "income", "upkeep", "debt_limit")
    ),
    "Random sizes of effects alone": partial(faults.random_sizes, kinds=("effect",)),
    "The sizes of effects shuffled": faults.shuffled_sizes,
    "Random directions": faults.random_directions,
}


def viable(rules: Rules) -> bool:
    """`check_pack`, but it stops at the first figure that is out."""
    trial, gauges = fresh_trial(rules, CHECKS), Gauges(rules, CHECKS).all
    for gauge in sorted(gauges, key=lambda gauge: (gauge.check != "no_walkover", gauge.check in ("valid", "no_cliff"))):
        low, high = gauge.edges()
        if not low <= gauge.level(gauge.read(trial)) <= high:
            return False
    return True


def print_spoiled(packs: list[Pack]) -> None:
    print(f"| Spoiled by | Viable, of {TRIALS} |\n|---|---|")
    compiled = [compile_rules(pack) for pack in packs]
    assert all(map(viable, compiled)), "the packs must be viable before they are spoiled"
    for name, spoil in SPOILERS.items():
        trials = ((compiled[trial % len(packs)], Random(trial)) for trial in range(TRIALS))
        passed = sum(viable(rules.using(np.array(spoil(rules.numbers, rng), np.int32))) for rules, rng in trials)
        print(f"| {name} | {passed} ({passed / TRIALS:.1%}) |", flush=True)


def print_planted(packs: list[Pack]) -> None:
    print("\n| Planted | Check | Caught | Mended | Numbers changed | CPU seconds |\n|---|---|---|---|---|---|")
    search = load_group("search", "default", SearchSettings)
    for fault, check in faults.PLANTED.items():
        spoiled, began = [faults.planted(pack, fault) for pack in packs], time.process_time()
        caught = sum(check in {each.id for each in check_pack(pack, CHECKS).failed} for pack in spoiled)
        mended = [revise_numbers(pack, CHECKS, search, 11) for pack in spoiled]
        print(
            f"| {fault.__name__.replace('_', ' ')} | `{check}` | {caught} of {len(packs)} "
            f"| {sum(each.verdict.viable for each in mended)} of {len(packs)} "
            f"| {', '.join(str(len(each.changes)) for each in mended)} "
            f"| {(time.process_time() - began) / len(packs):.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    given = [read_pack(Path(path)) for path in sys.argv[1:] or [SHIPPED / "packs" / "frontier" / "pack.json"]]
    print_spoiled(given)
    print_planted(given)
