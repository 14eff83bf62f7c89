"""How each archetype fares in a pack, for its report."""

import numpy as np
from msgspec import Struct

from stp.game.games import on_all_cores, tally, trace
from stp.game.pack import Pack
from stp.game.policy import ARCHETYPES
from stp.game.rules import Rules, compile_rules
from stp.game.tables import ENDINGS, UNFINISHED

CURVES = ("money", "debt", "standing")
_TRACED_CELLS = 2_000_000
_TRACED_GAMES = 1_000


class Career(Struct, frozen=True):
    """One archetype's games."""

    curves: dict[str, list[float]]
    """For each of CURVES, the mean at the start and after each turn. A ruined game stays as it ended."""
    endings: dict[str, int]
    promotions: list[int | None]
    """The median turn of each promotion, in the games that had it."""
    taken: list[int]
    """For every option of the pack, in file order."""
    offered: list[int]


def careers(pack: Pack, runs: int, first_seed: int) -> dict[str, Career]:
    rules = compile_rules(pack)
    played = on_all_cores(lambda player: _career(rules, player, runs, first_seed), ARCHETYPES)
    return dict(zip(ARCHETYPES, played, strict=True))


def _career(rules: Rules, player: str, runs: int, first_seed: int) -> Career:
    games = tally(rules, ARCHETYPES[player], runs, first_seed)
    traced = min(_TRACED_GAMES, max(1, _TRACED_CELLS // (rules.pack.turns * len(rules.paths))))
    traces = trace(rules, ARCHETYPES[player], games.seeds[:traced])
    sums = traces.state[..., : len(CURVES)].sum(axis=0, dtype=np.int64)
    promotions = []
    for rank in range(1, len(rules.pack.ranks)):
        turns = np.sort((traces.rank < rank).sum(axis=1)[traces.rank[:, -1] >= rank]) + 1
        promotions.append(int(turns[len(turns) // 2]) if len(turns) else None)
    return Career(
        curves={
            path: [int(rules.tables.start[row]), *(total / len(traces.turns) for total in sums[:, row].tolist())]
            for row, path in enumerate(CURVES)
        },
        endings=dict(zip(ENDINGS, np.bincount(games.counts.ending, minlength=UNFINISHED).tolist(), strict=False)),
        promotions=promotions,
        taken=games.taken.tolist(),
        offered=games.offered.tolist(),
    )
