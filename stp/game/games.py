"""Plays games on the kernel: counted, traced turn by turn, or replayed from a list of choices."""

import math
import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, TypeVar

import numba
import numpy as np
from numpy.typing import ArrayLike

from stp.game import kernel
from stp.game.concerns import concern_tables
from stp.game.policy import ARCHETYPES, GOALS, Policy, goal_of
from stp.game.rules import Rules
from stp.game.tables import LANES, MONEY, RUIN, TOP, Counts, Indices, Ints, Longs, Player, Record, Table

T = TypeVar("T")
R = TypeVar("R")

# The kernel's worths are thousandths of a logit, times hundredths of a point, times percent, with four bits to spare.
_WORTH = 100 * 100 * 16
_GUMBEL = np.array([round(-1000 * math.log(-math.log((face + 0.5) / 256))) for face in range(256)], np.int64)
_NO_SCRIPT = np.zeros((0, 0, 0), np.int32)
_NO_RECORD = Record(np.zeros((0, 0, 0), np.int32), np.zeros((0, 0, 0), np.int32))


@dataclass(frozen=True)
class Tally:
    """What happened in a batch of games."""

    rules: Rules
    seeds: Indices
    counts: Counts

    @property
    def runs(self) -> int:
        return len(self.seeds)

    @property
    def top(self) -> int:
        return int(np.count_nonzero(self.counts.ending == TOP))

    @property
    def ruined(self) -> int:
        return int(np.count_nonzero(self.counts.ending == RUIN))

    @property
    def turns(self) -> int:
        return int(self.counts.turns.sum())

    @property
    def taken(self) -> Longs:
        """By `rules.options`."""
        taken: Longs = self.counts.taken.sum(axis=2)
        return taken.ravel()[self.rules.slots]

    @property
    def offered(self) -> Longs:
        """By `rules.options`."""
        menus, slots = self.counts.menus, np.arange(self.counts.taken.shape[1])
        offered: Longs = menus @ (np.arange(menus.shape[1])[:, None] >> slots & 1)
        return offered.ravel()[self.rules.slots]


class Traces(NamedTuple):
    """Games turn by turn, as [game, turn - 1]. Turns after a game's end have no event."""

    event: Ints
    """An index into the pack's events, or -1."""
    description: Ints
    offered: Ints
    """Bit k is set when option k was available."""
    choice: Ints
    """An index into the event's options, or -1."""
    check: Ints
    """-1 for none, 0 for failed, 1 for passed."""
    rank: Ints
    focus: Ints
    """The path most lacking before the choice."""
    state: Ints
    """[game, turn - 1, path], after the turn."""
    turns: Ints
    """[game]: how many were completed."""
    ending: Ints
    """[game]: an index into ENDINGS."""


def tally(rules: Rules, policy: Policy, runs: int, first_seed: int) -> Tally:
    seeds = (np.arange(runs) + first_seed % 2**32).astype(np.uint32)
    return Tally(rules, seeds, _play(rules, _player(rules, policy), seeds, _NO_RECORD))


def trace(rules: Rules, policy: Policy, seeds: ArrayLike) -> Traces:
    return _traced(rules, _player(rules, policy, follow_focus=True), seeds)


def replay(rules: Rules, seeds: ArrayLike, choices: ArrayLike) -> Traces:
    """Follow `choices`, as [game, turn - 1]. A game stops, unfinished, before a choice that is not available."""
    return _scripted(rules, seeds, [choices])


def follow(rules: Rules, seeds: ArrayLike, events: ArrayLike, choices: ArrayLike, checks: ArrayLike) -> Traces:
    """Retell games from logs that have no seed. All are [game, turn - 1], and a game stops at a choice of -1.

    Each event comes as given (-1 for a quiet turn, whose choice must be 0), each choice is taken even if it is not
    available, and each check goes as given (-1 leaves it to the seed).
    """
    quiet, stages = len(rules.pack.events), len(rules.pack.stages)
    anywhere = rules.layout._replace(
        stage_first=np.arange(stages + 1, dtype=np.uint32) * (quiet + 1),
        stage_events=np.tile(np.arange(quiet + 1, dtype=np.uint32), stages),
    )
    drawn = np.where(np.less(events, 0), quiet, events)
    options = np.array([len(event.options) for event in rules.pack.events] + [1])[drawn]
    return _scripted(replace(rules, layout=anywhere), seeds, [np.where(choices < options, choices, -1), drawn, checks])


def _scripted(rules: Rules, seeds: ArrayLike, columns: Sequence[ArrayLike]) -> Traces:
    script = np.full((np.size(seeds), rules.pack.turns, 3), -1, np.int32)
    for index, column in enumerate(columns):
        given = np.asarray(column, np.int32)[:, : rules.pack.turns]
        script[:, : given.shape[1], index] = given
    return _traced(rules, _player(rules, ARCHETYPES["random"], follow_focus=True)._replace(script=script), seeds)


def on_all_cores(work: Callable[[T], R], jobs: Iterable[T]) -> list[R]:
    """The kernel lets go of the interpreter, so threads run side by side. NUMBA_NUM_THREADS limits them."""
    threads = numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
    return list(map(work, jobs) if threads == 1 else _pool(threads, os.getpid()).map(work, jobs))


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """One for each process, since a fork inherits no threads."""
    return ThreadPoolExecutor(threads)


def _focus_paths(rules: Rules) -> Longs:
    """The path behind each of the kernel's focuses: every threshold, then the debt at each rank."""
    return np.append(rules.layout.threshold_path, [MONEY] * len(rules.pack.ranks)).astype(np.int64)


@cache
def _goal_rows(paths: tuple[str, ...]) -> Longs:
    return np.array([[goal_of(path) == goal for path in paths] for goal in GOALS], np.int64)


def _player(rules: Rules, policy: Policy, follow_focus: bool = False) -> Player:
    layout, points = rules.layout, rules.points
    weights = [policy.money, policy.standing, policy.relationships, policy.skills] @ _goal_rows(tuple(rules.paths))
    worth = (points @ weights)[None]
    if policy.focus or policy.asked or follow_focus:
        ranks = np.arange(len(rules.pack.ranks))
        same_rank = layout.threshold_rank[:, None] == np.append(layout.threshold_rank, ranks + 1)
        asked = points[..., layout.threshold_path] @ same_rank
        worth = worth + np.moveaxis(policy.focus * points[..., _focus_paths(rules)] + policy.asked * asked, -1, 0)
    worth = _by_odds(worth)
    worth[..., 0] += _preferences(rules, policy) * _WORTH + 15 - np.arange(worth.shape[2])
    # The kernel adds the urges where it adds the noise, so a player with concerns has noise, if only of 0.
    noise = _GUMBEL * policy.noise * (_WORTH // 1000) if policy.noise or policy.concerns else _GUMBEL[:0]
    slips, turns = np.array(policy.slips or [policy.slip], np.int32), len(layout.stage_of)
    watch, urge = concern_tables(rules, policy.concerns)
    return Player(worth, noise, slips[np.arange(turns) * len(slips) // turns], watch, _by_odds(urge), _NO_SCRIPT)


def _by_odds(worth: Longs) -> Longs:
    """From the worth of failing and of passing, to that at no chance and more for each percent."""
    worth = np.ascontiguousarray(worth) * 16
    worth[..., 1] -= worth[..., 0]
    worth[..., 0] *= 100
    return worth


def _preferences(rules: Rules, policy: Policy) -> Longs:
    preferences = np.zeros(rules.layout.check_of.shape, np.int64)
    if policy.preferences:
        preferences.ravel()[rules.slots] = [policy.preferences.get(option, 0) for option in rules.options]
    return preferences


def _play(rules: Rules, player: Player, seeds: Indices, record: Record) -> Counts:
    games, paths, (events, slots) = len(seeds), len(rules.paths), rules.layout.check_of.shape
    padded = np.zeros(-(-games // LANES) * LANES, np.uint32)
    padded[:games] = seeds
    ending, turns, top_turn, rank, least_debt = np.zeros((5, len(padded)), np.int32)
    least_debt += kernel.NEVER
    counts = Counts(
        ending, turns, top_turn, rank, least_debt,
        final=np.empty((paths, len(padded)), np.int32),
        appeared=np.zeros(events, np.int64),
        menus=np.zeros((events, len(rules.layout.menu)), np.int64),
        taken=np.zeros((events, slots, 2), np.int64),
        locked_out=np.zeros(events, np.int64),
        at_ceiling=np.zeros(paths, np.int64),
        at_rank=np.zeros(len(rules.pack.ranks), np.int64),
    )  # fmt: skip
    kernel.play(rules.layout, rules.tables, player, padded, games, _table(rules, player), counts, record)
    return Counts._make([*(column[..., :games] for column in counts[:6]), *counts[6:]])


def _table(rules: Rules, player: Player) -> Table:
    key, focus, event, offered, choice, passed, cell = np.zeros((7, LANES), np.uint32)
    playing, rank, scratch, luck = np.empty((4, LANES), np.int32)
    ready, seen, shut, running_weight = np.empty((4, len(rules.layout.once), LANES), np.int32)
    state = np.empty((len(rules.paths), LANES), np.int32)
    odds = np.empty((len(rules.layout.check_skill), LANES), np.int32)
    felt = np.empty((LANES, len(player.watch)), np.uint32)
    return Table(
        key, playing, state, rank, ready, seen, shut, running_weight, odds, scratch, luck,
        focus, event, offered, choice, passed, cell, np.empty(LANES, np.int64), felt,
    )  # fmt: skip


def _traced(rules: Rules, player: Player, seeds: ArrayLike) -> Traces:
    pack, shape = rules.pack, (np.size(seeds), rules.pack.turns)
    record = Record(np.zeros((*shape, 7), np.int32), np.zeros((*shape, len(rules.paths)), np.int32))
    counts = _play(rules, player, np.asarray(seeds, np.uint32), record)
    event, seen, offered, choice, passed, rank, focus = np.moveaxis(record.turn, -1, 0)
    drawn = event < len(pack.events)
    chosen = drawn & (np.arange(pack.turns) < counts.turns[:, None])
    descriptions: Sequence[int] = [len(each.descriptions) for each in pack.events] + [1]
    return Traces(
        event=np.where(drawn, event, -1),
        description=seen % np.array(descriptions, np.int32)[event],
        offered=np.where(drawn, offered, 0),
        choice=np.where(chosen, choice, -1),
        check=np.where(chosen & (rules.layout.check_of[event, choice] > 0), passed, -1),
        rank=rank,
        focus=_focus_paths(rules).astype(np.int32)[focus],
        state=record.state,
        turns=counts.turns,
        ending=counts.ending,
    )
