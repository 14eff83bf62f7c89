"""For a figure outside its band: why, which events or numbers to look at, and a game that shows it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stp.game.checks import events
from stp.game.checks.dominance import dominated
from stp.game.checks.gauges import Gauges, ceilings, specialists, top_rate
from stp.game.checks.trial import Trial
from stp.game.games import Traces, trace
from stp.game.policy import ARCHETYPES, SPECIALISTS
from stp.game.rules import Rules
from stp.game.tables import GOT_BY, MONEY, RUIN, TOP
from stp.game.verdict import DEBTOR, Replay

_NAMED = 3
_TRACED_TURNS = 200_000


class Explanation(NamedTuple):
    findings: Sequence[str]
    blame: Sequence[str]
    replay: Replay | None = None


def explain(gauge: str, too_low: bool, trial: Trial, gauges: Gauges) -> Explanation:
    climb, fall = _falls_short if too_low else _walks_over, _too_rich if too_low else _ruined
    explanations: dict[str, Callable[[], Explanation]] = {
        "valid": lambda: _invalid(trial, gauges),
        "winnable": lambda: climb(trial, "planner"),
        "no_walkover": lambda: climb(trial, "random"),
        "many_ways": lambda: _few_ways(trial, gauges),
        "planning_pays": lambda: _little_lead(trial, gauges),
        "upkeep_bites.random": lambda: fall(trial, "random"),
        "upkeep_bites.miser": lambda: fall(trial, "miser"),
        "no_debt_trap": lambda: _trapped(trial),
        "pacing": lambda: (_walks_over if trial["planner"].top else _falls_short)(trial, "planner"),
        "no_dominated_option": lambda: _beaten(trial, gauges),
        "no_cliff": lambda: _cliffs(trial, gauges),
        "variety.appears": lambda: _rare(trial),
        "variety.share": lambda: _common(trial),
        "variety.recurs": lambda: _each(trial, events.one_offs(trial.rules), "cannot come twice"),
        "variety.met": lambda: _each(trial, events.never_met(trial), "came in no game", ".requires"),
        "live_stats": lambda: _saturated(trial),
    }
    return explanations[gauge]()


def blocking(trial: Trial, player: str) -> dict[int, int]:
    """For each threshold, by its number's index: the games that ended a rank short of it, and below it."""
    counts, rules = trial[player].counts, trial.rules
    stuck = (counts.rank == rules.layout.threshold_rank[:, None] - 1) & (counts.ending == GOT_BY)
    games = (stuck & (counts.final[rules.layout.threshold_path] < rules.tables.threshold[:, None])).sum(axis=1)
    return dict(zip(rules.sources.threshold.tolist(), games.tolist(), strict=True))


def _falls_short(trial: Trial, player: str) -> Explanation:
    rules, games = trial.rules, trial[player]
    worst = sorted(blocking(trial, player).items(), key=lambda item: -item[1])[:_NAMED]
    stops = {rules.numbers[index].address: (rules.values[index], count) for index, count in worst if count}
    findings = [
        f"{address} ({value}) stops {_who(player)} in {count / trial.runs:.0%} of games."
        for address, (value, count) in stops.items()
    ]
    blame = list(stops)
    if games.ruined > max((count for _, count in worst), default=0):
        ruin = _ruined(trial, player)
        findings, blame = [*ruin.findings, *findings], [*ruin.blame, *blame]
    return Explanation(findings, blame or _last_thresholds(rules), _game(trial, player, games.counts.ending != TOP))


def _walks_over(trial: Trial, player: str) -> Explanation:
    rules, turns = trial.rules, trial[player].counts.top_turn
    when = int(np.median(turns[turns > 0]))
    finding = f"{_who(player).capitalize()} typically holds the last rank by turn {when} of {rules.pack.turns}."
    blame = [*_last_thresholds(rules), *_richest(trial, player, rules.layout.threshold_path.tolist(), 1)]
    return Explanation([finding], blame, _game(trial, player, (turns > 0) & (turns <= when)))


def _few_ways(trial: Trial, gauges: Gauges) -> Explanation:
    rates = ", ".join(f"{player} {float(top_rate(trial, player)):.0%}" for player in specialists(trial))
    short = _falls_short(trial, specialists(trial)[gauges.checks.many_ways.specialists - 1])
    return short._replace(findings=[f"The top is reached by: {rates}.", *short.findings])


def _little_lead(trial: Trial, gauges: Gauges) -> Explanation:
    best = specialists(trial)[0]
    if top_rate(trial, best) < Fraction(gauges.checks.winnable.low, 100) or not trial[best].top:
        return _falls_short(trial, "planner")
    finding = f"The {best}, who wants only {SPECIALISTS[best]}, reaches the top in {float(top_rate(trial, best)):.0%}."
    return _walks_over(trial, best)._replace(findings=[finding])


def _ruined(trial: Trial, player: str) -> Explanation:
    rules, counts = trial.rules, trial[player].counts
    ruined = counts.ending == RUIN
    at = int(np.bincount(rules.layout.stage_of[counts.turns[ruined] - 1]).argmax())
    rank = int(np.bincount(counts.rank[ruined]).argmax())
    stage, held = rules.pack.stages[at].id, rules.pack.ranks[rank].id
    finding = (
        f"{_who(player).capitalize()} is ruined in {ruined.mean():.0%} of games, mostly in {stage} as {held}: "
        f"upkeep {rules.tables.upkeep[at]} against income {rules.tables.income[rank]}."
    )
    blame = [
        f"stages.{stage}.upkeep",
        f"ranks.{held}.income",
        *_richest(trial, player, [MONEY], -1),
        "economy.debt_limit",
    ]
    return Explanation([finding], blame, _game(trial, player, ruined))


def _too_rich(trial: Trial, player: str) -> Explanation:
    rules, money = trial.rules, trial[player].counts.final[MONEY]
    typical, cheapest = int(np.median(money)), np.argsort(rules.tables.upkeep, kind="stable")[:_NAMED]
    finding = f"{_who(player).capitalize()} typically ends with {typical} {rules.pack.labels.currency} in hand."
    blame = [f"stages.{rules.pack.stages[at].id}.upkeep" for at in cheapest] + _richest(trial, player, [MONEY], 1)
    return Explanation([finding], [*blame, "economy.debt_limit"], _game(trial, player, money >= typical))


def _trapped(trial: Trial) -> Explanation:
    pack, tables = trial.rules.pack, trial.rules.tables
    debt = -(-tables.debt_limit // 2)
    interest, income, upkeep = -(-debt * tables.interest_percent // 100), tables.income[0], tables.upkeep[0]
    finding = f"On a debt of {debt}, a pay day brings {income} and takes {upkeep} in upkeep and {interest} in interest."
    blame = [f"stages.{pack.stages[0].id}.upkeep", f"ranks.{pack.ranks[0].id}.income", "economy.debt_limit"]
    blame.insert(0 if interest > upkeep - income else 2, "economy.interest_percent")
    return Explanation([finding], blame, _game(trial, DEBTOR, trial[DEBTOR].counts.least_debt > 0))


def _beaten(trial: Trial, gauges: Gauges) -> Explanation:
    pairs, findings, blame = dominated(trial.rules, gauges.rivals), [], []
    for pair in pairs:
        event = trial.rules.pack.events[pair.event]
        better, worse = event.options[pair.better].id, event.options[pair.worse].id
        findings.append(f"In {event.id}, {better} is at least as good as {worse} in every way.")
        blame.append(f"events.{event.id}.options.{worse}")
    return Explanation(findings, blame, _traced_game(trial, lambda games: games.event == pairs[0].event))


def _cliffs(trial: Trial, gauges: Gauges) -> Explanation:
    rules, limit = trial.rules, Fraction(gauges.checks.no_cliff.high, 100)
    steep = [nudge for nudge, swing in trial.swings.items() if abs(swing) > limit] or list(trial.swings)[:1]
    findings = [
        f"{rules.numbers[nudge.number].address} at {nudge.value(rules)} in place of {rules.values[nudge.number]} "
        f"moves the planner's top rate by {float(trial.swings[nudge]) * 100:+.0f} points."
        for nudge in steep
    ]
    moved = trial.moved(steep[0].number, steep[0].value(rules))
    turned = (moved["planner"].counts.ending == TOP) != (trial["planner"].counts.ending == TOP)
    return Explanation(findings, [rules.numbers[n.number].address for n in steep], _game(trial, "planner", turned))


def _invalid(trial: Trial, gauges: Gauges) -> Explanation:
    locked = _each(trial, events.locked_out(trial), "can have no available option", ".options")
    findings = [*(f"{fault}." for fault in gauges.loose_flags.values()), *locked.findings]
    blame, replay = [*gauges.loose_flags, *locked.blame], locked.replay
    if player := next((player for player in ARCHETYPES if trial[player].counts.menus[-1].any()), None):
        games = _traces(trial, player)
        quiet = (games.event < 0) & (np.arange(games.event.shape[1]) < games.turns[:, None])
        stages = [trial.rules.pack.stages[at].id for at in np.unique(trial.rules.layout.stage_of[quiet.any(axis=0)])]
        where = f" in {', '.join(stages)}" if stages else ""
        findings.append(f"A turn{where} can have no event. Add events, or shorten cooldowns.")
        blame += [f"stages.{stage}" for stage in stages]
        replay = _game(trial, player, quiet.any(axis=1))
    return Explanation(findings, blame, replay)


def _rare(trial: Trial) -> Explanation:
    shares = events.appearances(trial)
    rarest = min(shares, key=shares.__getitem__)
    found = _each(trial, [rarest], f"comes in {float(shares[rarest]):.0%} of the games that reach it", ".weight")
    return found._replace(replay=_traced_game(trial, lambda games: (games.event != rarest).all(axis=1)[:, None]))


def _common(trial: Trial) -> Explanation:
    commonest = int(events.draws(trial)[:-1].argmax())
    times = (_traces(trial, "random").event == commonest).sum(axis=1)
    found = _each(trial, [commonest], f"comes up to {times.max()} times in a game", ".weight")
    return found._replace(replay=_game(trial, "random", times == times.max()))


def _saturated(trial: Trial) -> Explanation:
    shares = ceilings(trial)
    path = max(shares, key=shares.__getitem__)
    row = trial.rules.paths.index(path)
    finding = f"{path} is at 100 for {float(shares[path]):.0%} of the planner's turns."
    start = [f"economy.start.{path}"] if trial.rules.tables.start[row] > 50 else []
    replay = _game(trial, "planner", trial["planner"].counts.final[row] == 100)
    return Explanation([finding], start + _richest(trial, "planner", [row], 1), replay)


def _each(trial: Trial, indices: Sequence[int], fault: str, part: str = "") -> Explanation:
    named = [trial.rules.pack.events[index] for index in indices]
    blame = [f"events.{event.id}{part if part and getattr(event, part[1:]) else ''}" for event in named]
    replay = Replay("random", trial.first_seed) if named else None
    return Explanation([f"{event.id} {fault}." for event in named], blame, replay)


def _richest(trial: Trial, player: str, rows: Sequence[int], sign: int) -> list[str]:
    """The options from which a player gained most on these paths or, with a sign of -1, lost most."""
    rules = trial.rules
    flow = sign * (trial[player].counts.taken * rules.gains[..., sorted(set(rows))].sum(axis=-1)).sum(axis=-1)
    flow = flow.ravel()[rules.slots]
    most = [index for index in np.argsort(-flow, kind="stable")[: _NAMED - 1] if flow[index] > 0]
    return ["events.{}.options.{}".format(*rules.options[index]) for index in most]


def _last_thresholds(rules: Rules) -> list[str]:
    last = rules.pack.ranks[-1]
    return [f"ranks.{last.id}.requires.{path}" for path in last.requires] or [f"ranks.{last.id}"]


def _who(player: str) -> str:
    return "random play" if player == "random" else f"the {player}"


def _game(trial: Trial, player: str, showing: NDArray[np.bool_] | np.bool_) -> Replay | None:
    return Replay(player, trial.first_seed + int(showing.argmax())) if showing.any() else None


def _traces(trial: Trial, player: str) -> Traces:
    games = min(trial.runs, max(1, _TRACED_TURNS * 20 // (trial.rules.pack.turns * (20 + len(trial.rules.paths)))))
    return trace(trial.rules, ARCHETYPES[player], trial[player].seeds[:games])


def _traced_game(trial: Trial, showing: Callable[[Traces], NDArray[np.bool_]]) -> Replay | None:
    return _game(trial, "random", showing(_traces(trial, "random")).any(axis=1))
