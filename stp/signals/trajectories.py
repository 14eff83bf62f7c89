"""How each agent's tone moved from round to round."""

import math
from collections import defaultdict
from collections.abc import Sequence

from stp.signals.chatlog import Action, ChatLog
from stp.signals.records import Trajectory, TrajectoryRound
from stp.signals.tone import score_stance

STEADY = 0.15
"""A change of tone smaller than this is no change."""


def trace_tone(log: ChatLog) -> list[Trajectory]:
    """One trajectory for each agent, in order of first appearance."""
    done: dict[str, defaultdict[int, list[Action]]] = {agent: defaultdict(list) for agent in log.names}
    for action in log.actions:
        done[action.agent][action.round].append(action)
    trajectories = []
    for agent, by_round in done.items():
        rounds = [_round(number, by_round[number]) for number in sorted(by_round)]
        tones = [entry.sentiment for entry in rounds if entry.sentiment is not None]
        mean = round(_mean(tones), 10) if tones else None
        trajectories.append(Trajectory(agent, log.names[agent], rounds, mean, describe_arc(tones)))
    return trajectories


def _round(number: int, actions: list[Action]) -> TrajectoryRound:
    said = " ".join([action.text for action in actions if action.is_statement and action.text])
    posts = [action.kind for action in actions].count("post")
    return TrajectoryRound(number, posts, len(actions), score_stance(said) if said else None)


def _mean(tones: Sequence[float]) -> float:
    return math.fsum(tones) / len(tones)


def describe_arc(tones: Sequence[float]) -> str:
    if not tones:
        return "no activity recorded"
    first, last = tones[0], tones[-1]
    if abs(last - first) < STEADY:
        return f"roughly steady around {_mean(tones):+.2f}"
    return f"moves from {first:+.2f} to {last:+.2f} ({'upward' if last > first else 'downward'})"
