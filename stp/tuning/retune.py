"""Retunes a pack for the people who played it. Pure: the same pack, evidence and settings give the same numbers."""

from collections.abc import Sequence
from math import isqrt
from typing import Literal

import numpy as np
from msgspec import Struct

from stp.game.logs.analysis import OptionUse, offers_and_takes, option_use
from stp.game.logs.decisions import decisions
from stp.game.logs.matching import Game
from stp.game.logs.records import Note
from stp.game.logs.settings import RetuneSettings
from stp.game.pack import Pack
from stp.game.rules import Rules, compile_rules
from stp.game.settings import ChecksSettings
from stp.tuning.crowd import crowd_goal, top_percent
from stp.tuning.evidence import Evidence, as_played
from stp.tuning.fit import Kind, fit_players
from stp.tuning.gaps import Gap, find_gaps
from stp.tuning.reasons import Reasoned, give_reasons
from stp.tuning.records import Tuned
from stp.tuning.search import revise_numbers
from stp.tuning.settings import SearchSettings

Outcome = Literal["retuned", "in_band", "out_of_reach", "already_retuned", "too_few_logs", "not_viable"]

_DOUBT = 82
"""How far out a fitted top rate may be, in points, is about this over the root of the number of games."""
_LEAST_DOUBT = 3
_WORTH_IT = 5
"""Points of the top rate. A change that ends outside the band and gains less is not worth a designer's numbers."""


class Settings(Struct, frozen=True):
    retune: RetuneSettings
    checks: ChecksSettings
    search: SearchSettings
    seed: int


class Retuned(Struct, kw_only=True):
    outcome: Outcome
    """Only `retuned` changes the pack. `out_of_reach` is a band that no viable change comes much nearer to."""
    pack: str
    games: int
    choices: int
    wanted: RetuneSettings
    players: dict[str, int] = {}
    """Games, by the archetype that their fitted player leans on."""
    top_before: int | None = None
    top_after: int | None = None
    """Percent of the fitted players' games, on seeds that the search never used."""
    numbers: int = 0
    changes: list[Reasoned] = []
    failed_checks: list[str] = []
    notes: list[Note] = []
    written: bool = False


def retune_pack(pack: Pack, evidence: Evidence, settings: Settings) -> tuple[Pack, Retuned]:
    rules, wanted = compile_rules(pack), settings.retune
    played = list(as_played(rules, evidence))
    choices = [game.choices for _, games in played for game in games]
    games = len(choices)
    result = Retuned(outcome="too_few_logs", pack=pack.name, games=games, choices=sum(choices), wanted=wanted)
    if games < wanted.min_logs or result.choices < wanted.min_choices:
        return pack, result

    kinds = fit_players(rules, played)
    result.players = {k.archetype: sum(each.games for each in kinds if each.archetype == k.archetype) for k in kinds}
    result.numbers, result.top_before = len(rules.numbers), top_percent(rules, kinds)
    gaps = find_gaps(rules, _uses(rules, played), kinds)
    tuned, kept = _revise(rules, kinds, gaps, _aim(wanted, games, result.top_before), settings)
    top = top_percent(after := compile_rules(tuned.pack), kinds)
    if (miss := wanted.miss(top)) and wanted.miss(result.top_before) - miss < _WORTH_IT and tuned.changes:
        tuned, kept = _revise(rules, kinds, gaps, (0, 100), settings)
        top = top_percent(after := compile_rules(tuned.pack), kinds)
    if not tuned.verdict.viable:
        result.outcome, result.failed_checks = "not_viable", [check.line for check in tuned.verdict.failed]
        return pack, result

    result.top_after = top
    result.changes = give_reasons(rules, after, kinds, kept, settings.checks)
    result.outcome = "retuned" if result.changes else "out_of_reach" if wanted.miss(top) else "in_band"
    return tuned.pack, result


def _uses(rules: Rules, played: Sequence[tuple[Rules, Sequence[Game]]]) -> list[OptionUse]:
    """An option's use counts only while its event's effects are as they were then."""
    event_of = rules.slots // rules.layout.check_of.shape[1]
    counts = [
        offers_and_takes(rules, decisions(then, games)) * (then.gains == rules.gains).all(axis=(1, 2, 3))[event_of]
        for then, games in played
    ]
    return option_use(rules, np.sum(counts, axis=0))


def _aim(wanted: RetuneSettings, games: int, top: int) -> tuple[int, int]:
    """Inside the band by as much as the fit may be out. Players who are well in it already need only stay there.

    A search stops at the near edge of its aim, so that edge may lie as far in as the middle of the band.
    """
    doubt = min(max(_DOUBT * 10 // isqrt(100 * games), _LEAST_DOUBT), (wanted.high - wanted.low) // 2)
    low, high = wanted.low + doubt * 2 // 5, wanted.high - doubt * 2 // 5
    return (wanted.low + doubt if top < low else low), (wanted.high - doubt if top > high else high)


def _revise(
    rules: Rules, kinds: Sequence[Kind], gaps: list[Gap], aim: tuple[int, int], settings: Settings
) -> tuple[Tuned, list[Gap]]:
    """The gaps are narrowed first and held so. They are given up if the pack cannot be viable that way."""
    values = rules.values.copy()
    for gap in gaps:
        values[list(gap.values)] = list(gap.values.values())
    held = [f"events.{use.event}.options.{use.option}" for gap in gaps for use in (gap.favourite, gap.neglected)]
    held.append("events.*.options.*.check.*.effects")  # People weigh a gamble in too many ways to foretell.
    held.append("economy.debt_limit")  # It is the measure of every sum of money, to the fit and perhaps to them.
    goals = [crowd_goal(rules, kinds, *aim)]
    # A designer waits for a retune, so it gets a small part of the budget; less where each candidate costs more.
    search = SearchSettings(evaluations=settings.search.evaluations // (9 + 3 * len(kinds)), polish=0)
    tuned = revise_numbers(rules.using(values).to_pack(), settings.checks, search, settings.seed, goals, held)
    if tuned.interrupted:  # What it had reached could not be reproduced.
        raise KeyboardInterrupt
    return _revise(rules, kinds, [], aim, settings) if gaps and not tuned.verdict.viable else (tuned, gaps)
