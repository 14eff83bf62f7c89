"""The story of a playtest: who sided with the player, when, and over which lines.

A character's stance is taken from how the answers moved them, which the pack knows, not guessed from their words.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate

from msgspec import Struct

from stp.game.logs.chat import Exchange, Script
from stp.game.logs.records import PlayLog
from stp.game.pack import Character, Pack
from stp.signals.beliefs import LEANING, position_band
from stp.signals.records import BLOC_NAMES, Stance

_DOUBT = 2
"""Every character starts with this many ordinary moves' worth of indifference, so that one answer makes no ally."""


class Arc(Struct, frozen=True):
    """One character through the games. Both lists have a value for the start and one after each turn."""

    id: str
    name: str
    title: str
    stance: Stance
    band: str
    position: list[float]
    """Relationship points gained less those lost, as a share of both: from -1, against the player, to 1."""
    trust: list[float]
    """The mean of the games. One that has ended keeps its last value."""
    lines: int
    games_for: int
    games_against: int
    """In how many games they ended better, and worse, disposed than they began."""


class Bloc(Struct, frozen=True):
    name: str
    stance: Stance
    members: list[str]


class KeyLine(Struct, frozen=True):
    speaker: str
    event: str
    line: str
    answer: str
    times: int
    points: int
    """How far the answer moved the speaker, all those times together."""


class Act(Struct, frozen=True):
    """A phase of the playtest: one stage of the pack."""

    name: str
    turns: list[int]
    """The first and the last."""
    games: int
    topics: list[str]
    """The situations that came up most."""
    warmed: str
    cooled: str
    """Who moved most toward the player, and most away. Empty where nobody did."""
    key_lines: list[KeyLine]


class PlaytestStory(Struct, frozen=True):
    games: int
    trust_label: str
    blocs: list[Bloc]
    phases: list[Act]
    cast: list[Arc]


def tell_story(pack: Pack, logs: Sequence[PlayLog]) -> PlaytestStory:
    script = Script(pack)
    games = [game for log in logs if (game := list(script.exchanges(log)))]
    stats = pack.labels.relationship_stats
    stat = "trust" if "trust" in stats else min(stats, default="")
    moved = _Moves(games, stat)
    starts = pack.economy.start
    cast = [moved.arc(person, starts.get(f"relationships.{person.id}.{stat}", 0)) for person in pack.cast if games]
    blocs = [
        Bloc(name, stance, members)
        for stance, name in BLOC_NAMES.items()
        if (members := sorted(arc.name for arc in cast if arc.stance == stance))
    ]
    return PlaytestStory(len(games), stats.get(stat, "Trust"), blocs, _acts(pack, games), cast)


class _Moves:
    """What the games did to each character, turn by turn."""

    def __init__(self, games: list[list[Exchange]], stat: str) -> None:
        self._games = len(games)
        turns = max((exchange.turn for game in games for exchange in game), default=0)
        self._net, self._gross, self._trust = (defaultdict[str, list[int]](lambda: [0] * (turns + 1)) for _ in range(3))
        self._lines = Counter(exchange.event.speaker for game in games for exchange in game)
        self._ends = [_reactions(game) for game in games]
        sizes = [abs(points) for game in games for exchange in game for points in exchange.reactions().values()]
        self._doubt = _DOUBT * sum(sizes) / len(sizes) if sizes else 1
        for game in games:
            for exchange in game:
                for character, points in exchange.reactions().items():
                    self._net[character][exchange.turn] += points
                    self._gross[character][exchange.turn] += abs(points)
                for (character, moved), points in exchange.moves.items():
                    self._trust[character][exchange.turn] += points * (moved == stat)

    def arc(self, person: Character, first_trust: int) -> Arc:
        sums = zip(accumulate(self._net[person.id]), accumulate(self._gross[person.id]), strict=True)
        position = [round(net / (gross + self._doubt), 2) + 0.0 for net, gross in sums]
        stance: Stance = "split" if any(self._gross[person.id]) else "neutral"
        if abs(position[-1]) >= LEANING:
            stance = "supports" if position[-1] > 0 else "opposed"
        return Arc(
            id=person.id,
            name=person.name,
            title=person.title,
            stance=stance,
            band=position_band(position[-1]),
            position=position,
            trust=[round(first_trust + total / self._games, 1) + 0.0 for total in accumulate(self._trust[person.id])],
            lines=self._lines[person.id],
            games_for=sum(end[person.id] > 0 for end in self._ends),
            games_against=sum(end[person.id] < 0 for end in self._ends),
        )


def _reactions(exchanges: Iterable[Exchange]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for exchange in exchanges:
        totals.update(exchange.reactions())
    return totals


def _acts(pack: Pack, games: list[list[Exchange]]) -> list[Act]:
    ends = list(accumulate(stage.turns for stage in pack.stages))
    within: list[list[Exchange]] = [[] for _ in ends]
    reached: Counter[int] = Counter()
    for game in games:
        places = [min(len(ends) - 1, bisect_left(ends, exchange.turn)) for exchange in game]
        reached.update(set(places))
        for place, exchange in zip(places, game, strict=True):
            within[place].append(exchange)
    names = {person.id: person.name for person in pack.cast}
    acts, quoted = [], set[str]()
    for place, (stage, exchanges) in enumerate(zip(pack.stages, within, strict=True)):
        if exchanges:
            moved = _reactions(exchanges)
            warmest, coolest = (best(names, key=moved.__getitem__, default="") for best in (max, min))
            situations = Counter(exchange.event.situation.replace("_", " ") for exchange in exchanges)
            key_lines = _key_lines([each for each in exchanges if each.event.id not in quoted], names)
            quoted |= {line.event for line in key_lines}
            acts.append(
                Act(
                    name=stage.name,
                    turns=[ends[place] - stage.turns + 1, ends[place]],
                    games=reached[place],
                    topics=[situation for situation, _ in situations.most_common(3)],
                    warmed=names[warmest] if moved[warmest] > 0 else "",
                    cooled=names[coolest] if moved[coolest] < 0 else "",
                    key_lines=key_lines,
                )
            )
    return acts


def _key_lines(exchanges: list[Exchange], names: dict[str, str]) -> list[KeyLine]:
    """The answer that did most to win its speaker over, and the one that did most to lose theirs."""
    alike: defaultdict[tuple[str, str], list[Exchange]] = defaultdict(list)
    for exchange in exchanges:
        if exchange.event.speaker in names:
            alike[exchange.event.id, exchange.option.id].append(exchange)
    candidates = []
    for _, same in sorted(alike.items()):
        event, line = same[0].event, Counter(each.line for each in same).most_common(1)[0][0]
        points = _reactions(same)[event.speaker]
        candidates.append(KeyLine(names[event.speaker], event.id, line, same[0].option.text, len(same), points))
    won = sorted((line for line in candidates if line.points > 0), key=lambda line: -line.points)[:1]
    others = [line for line in candidates if line.points < 0 and not (won and line.event == won[0].event)]
    return won + sorted(others, key=lambda line: line.points)[:1]
