"""How many builds of many shapes end viable, and stay so on other seeds: python -m benchmarks.convergence"""

import argparse
import statistics
import sys
import time
from itertools import islice, pairwise
from pathlib import Path

from msgspec.structs import replace

from benchmarks.drafts import FIRST_UNSEEN, varied_drafts
from stp.game.checks.conformance import check_pack
from stp.game.pack import Pack
from stp.game.packfile import encode_pack
from stp.game.settings import ChecksSettings
from stp.pipelines.compose import load_group
from stp.tuning.search import search_numbers
from stp.tuning.settings import SearchSettings

RECHECKS = 2


def blemishes(pack: Pack) -> list[str]:
    """The ways in which a ladder does not look designed."""
    incomes, upkeep = [rank.income for rank in pack.ranks], [stage.upkeep for stage in pack.stages]
    paths = {path for rank in pack.ranks for path in rank.requires}
    asked = [[rank.requires[path] for rank in pack.ranks if path in rank.requires] for path in paths]
    holds = {
        "income": all(6 * lower <= 5 * upper <= 10 * lower for lower, upper in pairwise(incomes)),
        "thresholds": all(lower < upper for levels in asked for lower, upper in pairwise(levels)),
        "upkeep": upkeep == sorted(upkeep) and 2 * upkeep[0] >= incomes[0] and 2 * upkeep[-1] >= incomes[-1],
    }
    return [name for name, held in holds.items() if not held]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--builds", type=int, default=100)
    parser.add_argument("--first", type=int, default=FIRST_UNSEEN, help="the first draw")
    parser.add_argument("--workspace", type=Path, default=Path("cache", "drafts"), help="keeps the drafts and packs")
    arguments = parser.parse_args()
    checks, search = load_group("checks", "default", ChecksSettings), load_group("search", "default", SearchSettings)
    viable, stayed, designed, seconds, evaluations = 0, 0, 0, [], []
    for seed, draft in islice(varied_drafts(arguments.workspace.resolve(), arguments.first), arguments.builds):
        began = time.process_time()
        tuned = search_numbers(draft, checks, search, seed)
        seconds.append(time.process_time() - began)
        evaluations.append(tuned.evaluations)
        viable += tuned.verdict.viable
        designed += not blemishes(tuned.pack)
        (arguments.workspace / f"pack-{seed}.json").write_bytes(encode_pack(tuned.pack))
        again = all(check_pack(tuned.pack, replace(checks, seed=other + 1)).viable for other in range(RECHECKS))
        stayed += tuned.verdict.viable and again
        shape = f"{draft.name}, {len(draft.stages)} stages, {draft.turns} turns, {len(draft.ranks) - 1} promotions"
        unmet = [check.id for check in tuned.verdict.failed] + blemishes(tuned.pack)
        print(
            seed, shape, tuned.verdict.score, again, tuned.evaluations, f"{seconds[-1]:.1f} s", *unmet, file=sys.stderr
        )
    print(f"| Builds | Viable | Also on {RECHECKS} other sets of seeds | Designed ladder | Evaluations | CPU seconds |")
    print(
        f"|---|---|---|---|---|---|\n| {len(seconds)} | {viable} | {stayed} | {designed} "
        f"| median {statistics.median(evaluations):,.0f}, most {max(evaluations):,} "
        f"| median {statistics.median(seconds):.1f}, most {max(seconds):.0f} |"
    )


if __name__ == "__main__":
    main()
