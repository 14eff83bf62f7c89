"""The six story signals of a chat log: blocs, coalitions, phases, quotes, the axis and the scale."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec

from stp.signals.chatlog import ChatLog, convert, parse_log
from stp.signals.keywords import Keywords
from stp.signals.lexicon import StanceLexicon, default_lexicon
from stp.signals.records import (
    BLOC_NAMES,
    Coalition,
    Phase,
    Position,
    Quote,
    Scale,
    Stance,
    Story,
    StorySignals,
    Trader,
    Voice,
)
from stp.signals.stance import matcher_for
from stp.signals.words import Words

_PLAIN_NAMES: dict[Stance, str] = {
    "opposed": "Opposition alignment",
    "supports": "Support alignment",
    "split": "Mixed-stance group",
    "neutral": "Neutral observers",
}
"""For a coalition that has no keyword to be named after."""

_Days: Any = Annotated[int, msgspec.Meta(ge=1)]


def build_story_signals(
    chat_log: Sequence[object], graph_data: object, forecast_days: int, lexicon: StanceLexicon | None = None
) -> dict[str, Any]:
    """The six signals as plain data, in SimSwarm's shape. Raises BadInput, naming the field, for a bad value."""
    days = convert(forecast_days, _Days, "forecast_days")
    story = find_story(parse_log(chat_log, graph_data), days, lexicon or default_lexicon())
    signals: dict[str, Any] = msgspec.to_builtins(story.signals)
    return signals


def find_story(log: ChatLog, days: int, lexicon: StanceLexicon) -> Story:
    words = Words([action.text if action.success else "" for action in log.actions])
    reading = _Reading(log, matcher_for(lexicon).classify(words), days)
    keywords = Keywords(words, lexicon)
    voices = reading.voices()
    positions = reading.positions(voices, keywords)
    coalitions = [_coalition(position) for position in positions if position.member_count >= 2]
    quotes = reading.quotes()
    trades = reading.trades()
    participants = sum(1 for name in log.names.values() if name)
    signals = StorySignals(
        positions,
        coalitions,
        reading.phases(keywords),
        [quote for quote, _ in quotes],
        reading.axis(keywords),
        Scale(participants, days, len(coalitions), "present" if any(trades) else "none_observed"),
    )
    return Story(signals, voices, [stance for _, stance in quotes], trades, reading.traders())


def leading_stance(counts: Mapping[Stance, int]) -> Stance:
    """Neutral statements never outvote the others, and a shared lead is a split."""
    taken = {stance: count for stance, count in counts.items() if count and stance != "neutral"}
    leaders = [stance for stance, count in taken.items() if count == max(taken.values())]
    return "neutral" if not leaders else leaders[0] if len(leaders) == 1 else "split"


def _coalition(position: Position) -> Coalition:
    name = _PLAIN_NAMES[position.stance]
    if position.rationale_keywords:
        name = f"{position.rationale_keywords[0].capitalize()}-focused {position.stance} group"
    return Coalition(name, position.members, position.member_count, position.stance)


def _thirds(whole: int) -> list[list[int]]:
    return [[third * whole // 3 + 1, (third + 1) * whole // 3] for third in range(3)]


def _empty_phases(last_round: int, days: int) -> list[Phase]:
    if last_round < 3:
        return [Phase("Full horizon", [1, max(1, last_round)], _weeks([1, days]), "")]
    spans = zip(("Early", "Mid", "Late"), _thirds(last_round), _thirds(days), strict=True)
    return [Phase(name, rounds, _weeks(span), "") for name, rounds, span in spans]


def _weeks(days: list[int]) -> str:
    first, last = (max(1, (day + 6) // 7) for day in days)
    return f"Week {first}" if first == last else f"Weeks {first}-{last}"


class _Reading:
    """A log with each action's stance and phase. Actions are named by their places in it."""

    def __init__(self, log: ChatLog, stances: Sequence[Stance], days: int) -> None:
        self.log, self.stances = log, stances
        self._phases = _empty_phases(max((action.round for action in log.actions), default=0), days)
        ends = [phase.rounds[1] for phase in self._phases]
        self.phase_of = [bisect_left(ends, action.round) for action in log.actions]
        self.statements = [at for at, action in enumerate(log.actions) if action.success and action.is_statement]
        self.said_by: defaultdict[str, list[int]] = defaultdict(list)
        for at in self.statements:
            self.said_by[log.actions[at].agent].append(at)

    def voices(self) -> list[Voice]:
        voices = []
        for agent, said in self.said_by.items():
            if name := self.log.names[agent]:
                by_phase: list[dict[Stance, int]] = [dict.fromkeys(BLOC_NAMES, 0) for _ in self._phases]
                for at in said:
                    by_phase[self.phase_of[at]][self.stances[at]] += 1
                stance = leading_stance({stance: sum(counts[stance] for counts in by_phase) for stance in BLOC_NAMES})
                voices.append(Voice(agent, name, self.log.roles[agent], stance, by_phase))
        return voices

    def positions(self, voices: list[Voice], keywords: Keywords) -> list[Position]:
        positions = []
        for stance, name in BLOC_NAMES.items():
            if members := [voice for voice in voices if voice.stance == stance]:
                rationale = keywords.top([at for voice in members for at in self.said_by[voice.agent_id]], 3)
                names = sorted(voice.name for voice in members)
                positions.append(Position(name, stance, names, len(names), rationale))
        return positions

    def phases(self, keywords: Keywords) -> list[Phase]:
        within: list[list[int]] = [[] for _ in self._phases]
        for at, phase in enumerate(self.phase_of):
            within[phase].append(at)
        return [
            msgspec.structs.replace(phase, dominant_topic="".join(keywords.top(texts, 1)))
            for phase, texts in zip(self._phases, within, strict=True)
        ]

    def quotes(self) -> list[tuple[Quote, Stance]]:
        """The most liked and reposted post of each stance in each phase. Nobody is quoted twice."""
        actions, names = self.log.actions, self.log.names
        engagement = self._engagement()
        cells: defaultdict[tuple[int, Stance], list[int]] = defaultdict(list)
        for at in self.statements:
            if actions[at].kind == "post" and actions[at].text:
                cells[self.phase_of[at], self.stances[at]].append(at)
        quotes: dict[str, tuple[Quote, Stance]] = {}
        for (phase, stance), posts in cells.items():
            if free := [at for at in posts if names[actions[at].agent] and actions[at].agent not in quotes]:
                best = max(free, key=engagement.__getitem__)
                agent, role = actions[best].agent, self.log.roles[actions[best].agent]
                quote = Quote(names[agent], role, self._phases[phase].phase, actions[best].text, engagement[best])
                quotes[agent] = quote, stance
        return list(quotes.values())

    def _engagement(self) -> list[int]:
        reactions = [(action.post, places) for action, places in self.log.reactions() if action.kind != "dislike"]
        counts = Counter(post for post, _ in reactions)
        engagement = [0] * len(self.log.actions)
        for post, places in dict(reactions).items():
            for at in places:
                engagement[at] += counts[post]
        return engagement

    def axis(self, keywords: Keywords) -> str:
        supports, opposed = (
            [at for at in self.statements if self.stances[at] == side] for side in ("supports", "opposed")
        )
        return " vs ".join(keywords.contrast(supports, opposed))

    def trades(self) -> list[int]:
        counts = [0] * len(self._phases)
        for action, phase in zip(self.log.actions, self.phase_of, strict=True):
            counts[phase] += action.success and action.kind in ("buy", "sell")
        return counts

    def traders(self) -> list[Trader]:
        done = Counter((a.agent, a.kind) for a in self.log.actions if a.success and a.kind in ("buy", "sell"))
        traders = [Trader(name, done[agent, "buy"], done[agent, "sell"]) for agent, name in self.log.names.items()]
        return sorted((t for t in traders if t.name and t.bought + t.sold), key=lambda t: -t.bought - t.sold)
