"""The search beside CMA-ES, on the same kernel and loss: python -m benchmarks.search"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import count, islice, product
from pathlib import Path

import cma
import numpy as np
from msgspec.structs import replace

from benchmarks.drafts import CORPORA, FIRST_UNSEEN, real_draft, varied_drafts
from stp.game.checks.conformance import check_pack
from stp.game.checks.gauges import Gauges
from stp.game.games import on_all_cores
from stp.game.pack import Pack
from stp.game.settings import ChecksSettings
from stp.game.tables import Longs
from stp.pipelines.compose import load_group
from stp.tuning.dials import list_dials
from stp.tuning.drafting import AIM, NEAR, draft_rounds, draft_space, openings
from stp.tuning.opening import first_numbers
from stp.tuning.rounds import Line, Work
from stp.tuning.search import search_numbers
from stp.tuning.settings import SearchSettings
from stp.tuning.space import Space

CHECKS = load_group("checks", "default", ChecksSettings)
GIVE_UP, RESTART_AFTER = 3_000, 1_000


def by_stp(draft: Pack, seed: int) -> bool:
    work = Work(CHECKS, seed)
    return next(
        found for found in draft_rounds(draft, work) if found.verdict.viable or work.spent >= GIVE_UP
    ).verdict.viable


def plain_opening(draft: Pack) -> list[Space]:
    """The search's first effects and economy, under thresholds set without playing a game: even steps up to 30."""
    pack, sizes = first_numbers(draft, lenient=False)
    paths = "standing", f"skills.{next(iter(pack.labels.skills))}", f"relationships.{pack.cast[0].id}.trust"
    start, last = pack.economy.start, len(pack.ranks) - 1
    ranks = [
        replace(rank, requires={p: start.get(p, 0) + (30 - start.get(p, 0)) * at // last for p in paths if at})
        for at, rank in enumerate(pack.ranks)
    ]
    return [draft_space(replace(pack, ranks=ranks), sizes)]


def by_cma(draft: Pack, seed: int, sigma: float, grouped: bool, helped: bool) -> bool:
    """CMA-ES turns the search's dials, or each number. It need not keep a ladder's proportions.

    If `helped`, it starts from the openings that the search finds. Each new best near the bands is verified.
    """
    work = Work(CHECKS, seed)
    spaces = openings(draft, CHECKS, work.first_seed()) if helped else plain_opening(draft)
    gauges = Gauges(spaces[0].rules, CHECKS)
    for attempt in count():
        space = spaces[attempt % len(spaces)]
        line, best = Line(space, gauges, space.origin), NEAR
        dials = [dial.indices for dial in list_dials(space)] if grouped else list(np.argwhere(space.free))
        space.is_draft = False  # which spares it the aim of evenly spaced promotions
        objective = work.objective(line, 256, AIM)
        strategy = cma.CMAEvolutionStrategy(np.zeros(len(dials)), sigma, {"seed": seed + attempt, "verbose": -9})
        while strategy.countevals < RESTART_AFTER:
            asked = strategy.ask()
            tried = on_all_cores(objective.evaluate, [_turned(space, dials, notches) for notches in asked])
            strategy.tell(asked, [each.loss for each in tried])
            work.spend(len(asked))
            if (leader := min(tried, key=lambda each: each.loss)).loss <= best:
                line.point, best = leader.point, leader.loss
                if work.verify(line).verdict.viable:
                    return True
            if work.spent >= GIVE_UP:
                return False
    return False


def _turned(space: Space, dials: list[Longs], notches: np.ndarray) -> Longs:
    exponents = np.zeros(len(space.origin))
    for dial, turn in zip(dials, notches, strict=True):
        exponents[dial] += turn
    sizes = space.origin * (16 / 15) ** np.clip(exponents * space.eases, -40, 40)
    return space.sized(space.origin, np.flatnonzero(space.free), sizes[space.free].astype(np.int64))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--varied", type=int, default=0, help="so many drafts of random structure, not the default")
    parser.add_argument("--sigma", type=float, nargs="+", default=[3], help="CMA-ES's first step, in notches of 7%%")
    parser.add_argument("--workspace", type=Path, default=Path("cache", "drafts"), help="keeps the drafts' stages")
    arguments = parser.parse_args()
    workspace = arguments.workspace.resolve()
    drafts = [draft for _, draft in islice(varied_drafts(workspace, FIRST_UNSEEN), arguments.varied)]
    drafts = drafts or [real_draft(workspace, corpus, []) for corpus in CORPORA]
    default = load_group("search", "default", SearchSettings)
    check_pack(drafts[0], CHECKS)  # compiles the kernel
    methods: dict[str, Callable[[Pack, int], bool]] = {
        "The default search, to its end": lambda draft, seed: (
            search_numbers(draft, CHECKS, default, seed).verdict.viable
        ),
        "The search, to its first viable pack": by_stp,
    }
    for helped, grouped, sigma in product((False, True), (True, False), arguments.sigma):
        name = f"CMA-ES on {'groups of numbers' if grouped else 'each number'}, step {sigma:g}"
        methods[name + ", from the search's openings" * helped] = partial(
            by_cma, sigma=sigma, grouped=grouped, helped=helped
        )
    print("| Method | Viable | Median CPU seconds | Mean CPU seconds | Median seconds |\n|---|---|---|---|---|")
    for name, method in methods.items():
        runs = []
        for draft in drafts:
            for seed in range(1, arguments.seeds + 1):
                cpu, wall = time.process_time(), time.perf_counter()
                runs.append((method(draft, seed), time.process_time() - cpu, time.perf_counter() - wall))
        solved, cpus, walls = zip(*runs, strict=True)
        figures = statistics.median(cpus), statistics.mean(cpus), statistics.median(walls)
        print(f"| {name} | {sum(solved)} of {len(runs)} |", *(f"{figure:.2f} |" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
