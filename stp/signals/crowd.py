"""The belief loop: every agent reads every other's statements, round after round."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray

from stp.errors import BadInput
from stp.signals import beliefs
from stp.signals.beliefs import HISTORY_CAP, NEW, REPEATED, UNSURE, BeliefState, Exposure
from stp.signals.chatlog import ChatLog
from stp.signals.records import BeliefPath, Beliefs
from stp.signals.tone import score_stance

MAX_AGENTS = 5000
"""Trust is a table of agents by agents."""
MAX_READINGS = 100_000_000
"""Agents times the statements of one round: each is a place in a history."""
MAX_POINTS = 200
"""The rounds reported for each agent. In a longer run they are evenly spaced; every round is still computed."""


class RoundOfTalk(Struct):
    """Authors are agent ids."""

    posts: list[Exposure] = []
    likes: Counter[str] = field(default_factory=Counter)
    dislikes: Counter[str] = field(default_factory=Counter)


def rounds_of(log: ChatLog) -> dict[int, RoundOfTalk]:
    """What was said in each round, in order. A vote reaches the author in the round in which it is cast."""
    rounds = {number: RoundOfTalk() for number in sorted({action.round for action in log.actions})}
    liked_at_once: Counter[tuple[int, str]] = Counter()
    for vote, places in log.reactions():
        author = log.actions[places[0]].agent
        if vote.kind == "like":
            rounds[vote.round].likes[author] += 1
            liked_at_once[vote.round, vote.post] += 1
        elif vote.kind == "dislike":
            rounds[vote.round].dislikes[author] += 1
    for action in log.actions:
        if action.success and action.is_statement and action.text:
            likes = sum(liked_at_once.get((action.round, name), 0) for name in action.post_names)
            post = Exposure(action.agent, beliefs.content_key(action.text), score_stance(action.text), likes)
            rounds[action.round].posts.append(post)
    return rounds


class _Histories:
    """What each agent has read. A key is remembered while its serial number is among the agent's last 2,000."""

    def __init__(self, agents: int) -> None:
        self._serials: defaultdict[str, NDArray[np.int32]] = defaultdict(lambda: np.full(agents, -1, np.int32))
        self._count, self._oldest = np.zeros(agents, np.int32), np.zeros(agents, np.int32)
        self._sweep_at = 2 * HISTORY_CAP

    def read(self, key: str, readers: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Remember the key, and say to whom it was new."""
        serials = self._serials[key]
        new = (serials < self._oldest) & readers
        np.copyto(serials, self._count, where=new)
        self._count += new
        return new

    def forget_oldest(self) -> None:
        self._oldest = np.maximum(0, self._count - HISTORY_CAP)
        if len(self._serials) > self._sweep_at:
            for key in [key for key, serials in self._serials.items() if (serials < self._oldest).all()]:
                del self._serials[key]
            self._sweep_at = 2 * max(HISTORY_CAP, len(self._serials))

    def of(self, agent: int) -> tuple[str, ...]:
        kept = sorted((serials[agent], key) for key, serials in self._serials.items())
        return tuple(key for serial, key in kept if serial >= self._oldest[agent])


class Crowd:
    """Everybody's beliefs on one topic. It gives what `update_beliefs` gives, for all agents in one pass."""

    def __init__(self, names: Mapping[str, str], topic: str, start: Mapping[str, BeliefState] | None = None) -> None:
        """`names` has a distinct name for each agent id. `start` has the beliefs of those who do not begin blank."""
        size = len(names)
        self.topic, self._names, self._start = topic, list(names.values()), dict(start or {})
        self._place = {agent: place for place, agent in enumerate(names)}
        self.positions, self.confidence = np.zeros(size), np.full(size, UNSURE)
        self._trust = np.full((size, size), UNSURE)  # a row for each author, a column for each reader
        self._has_spoken, self._has_moved = np.zeros(size, bool), np.zeros(size, bool)
        self._others, self._histories = ~np.eye(size, dtype=bool), _Histories(size)
        for agent, state in self._start.items():
            place = self._place[agent]
            self.positions[place] = state.positions.get(topic, 0.0)
            self.confidence[place] = state.confidence.get(topic, UNSURE)
            self._trust[:, place] = [state.trust.get(name, UNSURE) for name in self._names]
            for key in state.exposure_history:
                self._histories.read(key, ~self._others[place])
        np.fill_diagonal(self._trust, 0.0)  # nobody is moved by their own words

    def hear(self, talk: RoundOfTalk) -> None:
        if talk.posts:
            self._move(talk.posts)
            self._judge_authors(talk.posts)
            self._histories.forget_oldest()
        for agent in talk.likes | talk.dislikes:
            place = self._place[agent]
            change = beliefs.confidence_change(talk.likes[agent], talk.dislikes[agent])
            self.confidence[place] = min(1.0, max(0.0, self.confidence[place] + change))
            self._has_moved[place] = True

    def _move(self, posts: Sequence[Exposure]) -> None:
        # Post by post, so that each agent's sum is made in log order on any CPU.
        resistance = beliefs.resistance_of(self.confidence)
        pull, weight = np.zeros_like(resistance), np.zeros_like(resistance)
        for post in posts:
            author = self._place[post.author]
            novelty = np.where(self._histories.read(post.content_hash, self._others[author]), NEW, REPEATED)
            influence = beliefs.influence_of(self._trust[author], post.likes, novelty, resistance)
            pull += (post.stance - self.positions) * influence * 0.1
            weight += influence * 0.1
            self._has_moved |= self._others[author]
        stances = [post.stance for post in posts]
        low, high = np.minimum(self.positions, min(stances)), np.maximum(self.positions, max(stances))
        self.positions = np.clip(self.positions + pull / np.maximum(1.0, weight), low, high)

    def _judge_authors(self, posts: Sequence[Exposure]) -> None:
        for post in posts:
            author = self._place[post.author]
            trust = self._trust[author]
            np.minimum(1.0, np.maximum(0.0, trust + beliefs.trust_change(post.stance, self.positions)), out=trust)
            trust[author] = 0.0
            self._has_spoken[author] = True

    def state(self, agent: str) -> BeliefState:
        place, old = self._place[agent], self._start.get(agent, BeliefState())
        if not self._has_moved[place]:
            return old
        heard = np.flatnonzero(self._has_spoken & self._others[place])
        return BeliefState(
            old.positions | {self.topic: float(self.positions[place])},
            old.confidence | {self.topic: float(self.confidence[place])},
            old.trust | {self._names[author]: float(self._trust[author, place]) for author in heard},
            self._histories.of(place),
        )


def replay(log: ChatLog, goal: str, start: Mapping[str, BeliefState] | None = None) -> Iterator[tuple[int, Crowd]]:
    """Each round's number, with the crowd as it stands after that round. The same crowd is yielded every time."""
    check_size(log, "The log")
    crowd = Crowd(log.labels(), topic_of(goal), start)
    for number, talk in rounds_of(log).items():
        crowd.hear(talk)
        yield number, crowd


def check_size(log: ChatLog, name: str) -> None:
    if (size := len(log.agents)) > MAX_AGENTS:
        raise BadInput(f"{name} has {size:,} agents; the limit is {MAX_AGENTS:,}. Split it into smaller runs.")
    busiest = max(Counter(action.round for action in log.actions if action.is_statement).values(), default=0)
    if size * busiest > MAX_READINGS:
        raise BadInput(
            f"{name} has {busiest:,} statements in one round; for {size:,} agents the limit is "
            f"{MAX_READINGS // size:,}. Spread them over more rounds."
        )


def topic_of(goal: str) -> str:
    return goal.strip()[:200] or "topic"


def trace_beliefs(log: ChatLog, goal: str) -> Beliefs:
    """The path of each agent's position, from a blank start."""
    numbers = sorted({action.round for action in log.actions})
    if not numbers:
        return Beliefs(topic_of(goal), [], [])
    shown = {numbers[(len(numbers) - 1) * point // (MAX_POINTS - 1)] for point in range(MAX_POINTS)}
    history = [(crowd.positions.copy(), crowd.confidence.copy()) for n, crowd in replay(log, goal) if n in shown]
    paths = np.array([positions for positions, _ in history]).T
    agents = [
        BeliefPath(
            agent,
            name,
            path.round(4).tolist(),
            round(confidence, 4),
            beliefs.position_band(path[-1]),
            beliefs.confidence_band(confidence)[0],
        )
        for (agent, name), path, confidence in zip(log.labels().items(), paths, history[-1][1].tolist(), strict=True)
    ]
    return Beliefs(topic_of(goal), sorted(shown), agents)
