"""The report for `generate=builtin`: prose put together from the signals, with no model."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from stp import data
from stp.signals.course import converts, statements_by_phase, swings, taking_sides
from stp.signals.phrases import counted, listed, number, opening, quoted
from stp.signals.records import Finding, Report, Stance, Story, Voice, slot_color
from stp.signals.report import FINDINGS

_WHEN = {"Early": "early on", "Mid": "midway", "Late": "late on", "Full horizon": "over the whole run"}
_SIDE: dict[Stance, str] = {"supports": "in favour", "opposed": "against"}
_CAUSE: dict[Stance, str] = {"supports": "support", "opposed": "opposition"}
_DID: dict[Stance, str] = {
    "supports": "spoke in favour",
    "opposed": "spoke against",
    "split": "argued both ways",
    "neutral": "took no side",
}
_GROUPS = {"industry": "Businesses", "regulator": "The authorities", "intermediary": "The go-betweens"}
_BLOC_FINDINGS: dict[str, tuple[str, tuple[Stance, ...], str]] = {
    "industry": ("The case against", ("opposed",), "No opposition formed"),
    "regulator": ("The case in favour", ("supports",), "No bloc in favour formed"),
    "intermediary": ("The middle ground", ("split", "neutral"), "No middle ground formed"),
}
"""Where the roles name nobody for a slot, it goes to the bloc that has its colour on the page."""


def compose_report(goal: str, story: Story) -> Report:
    writer = _Writer(story)
    verdict = writer.verdict()
    conclusion = f"{writer.conclusion()} {verdict}"
    return Report(writer.summary(goal), verdict, writer.findings(), writer.coalitions(), writer.market(), conclusion)


def _balance(voices: Sequence[Voice], be: str = "were") -> str:
    """What a group did, as the end of a sentence."""
    count = Counter(voice.stance for voice in voices)
    (most, leader), (fewest, _) = sorted(((count[side], side) for side in _SIDE), reverse=True)
    if 2 * count["neutral"] > len(voices):
        return f"{be} uncommitted" if count["neutral"] == len(voices) else f"{be} mostly uncommitted"
    if most == fewest:
        return f"{be} evenly divided"
    if most == len(voices):
        return f"{be} {_SIDE[leader]}"
    clear = most >= 2 * fewest and 2 * most > len(voices)
    return f"{be} mostly {_SIDE[leader]}" if clear else f"leaned {_SIDE[leader]}"


def _by_stance(voices: Sequence[Voice]) -> list[tuple[Stance, list[str]]]:
    """The largest group first."""
    groups = [(stance, [voice.name for voice in voices if voice.stance == stance]) for stance in _DID]
    return sorted((group for group in groups if group[1]), key=lambda group: -len(group[1]))


def _words(words: Sequence[str]) -> str:
    return listed([quoted(word) for word in words])


class _Writer:
    def __init__(self, story: Story) -> None:
        self._story, self._signals = story, story.signals
        self._phases, self._tallies = story.signals.phase_boundaries, statements_by_phase(story)
        self._swings = swings(story)
        self._voices = sorted(story.voices, key=lambda voice: -sum(sum(c.values()) for c in voice.by_phase))
        self._unquoted = sorted(story.signals.quotable_posts, key=lambda quote: -quote.engagement)

    def _when(self, phase: int, weeks: bool = True) -> str:
        when = _WHEN[self._phases[phase].phase]
        return f"{when} ({self._phases[phase].week_range.lower()})" if weeks else when

    def verdict(self) -> str:
        if not self._voices:
            return "Nobody spoke, so there is no opinion to report."
        if all(voice.stance == "neutral" for voice in self._voices):
            return "No sides formed among those who spoke."
        late = [swing for swing in self._swings if swing.after == len(self._phases) - 1]
        balance = _balance(self._voices, "was")
        if not late:
            return f"Opinion {balance}."
        joint = "and" if balance.endswith(_SIDE[late[0].toward]) else "but"
        return f"Opinion {balance}, {joint} {_CAUSE[late[0].toward]} was gaining ground at the end."

    def summary(self, goal: str) -> str:
        scale = self._signals.sim_scale
        parts = [f"The question was {quoted(goal.rstrip('.'), 300)}{'' if goal[-1] in '?!' else '.'}"] if goal else []
        heads = [f"{number(len(names))} {_DID[stance]}" for stance, names in _by_stance(self._voices)]
        if (silent := scale.participants - len(self._voices)) > 0:
            heads.append(f"{number(silent)} said nothing")
        parts.append(
            f"Over {counted(scale.horizon_days, 'day')}, {counted(scale.participants, 'participant')} took part"
            + (f": {listed(heads)}." if heads else ".")
        )
        parts += [self._topics(), self._axis()]
        if self._swings:
            swing = self._swings[0]
            parts.append(f"The biggest shift came {self._when(swing.after, False)}, toward {_CAUSE[swing.toward]}.")
        return " ".join(filter(None, parts))

    def _topics(self) -> str:
        topics = [(at, phase.dominant_topic) for at, phase in enumerate(self._phases) if phase.dominant_topic]
        if len({topic for _, topic in topics}) <= 1:
            lasting = " from start to finish" if len(topics) > 1 else ""
            return f"The talk was of {quoted(topics[0][1])}{lasting}." if topics else ""
        turns = [f"to {quoted(now)} {self._when(at, False)}" for (_, was), (at, now) in pairwise(topics) if now != was]
        return f"The talk began with {quoted(topics[0][1])} and turned {', then '.join(turns)}."

    def _axis(self) -> str:
        sides = self._signals.disagreement_axis.split(" vs ")
        if len(sides) == 2:
            return f"The case in favour dwelt on {quoted(sides[0])}, and the case against on {quoted(sides[1])}."
        return f"What argument there was turned on {quoted(sides[0])}." if sides[0] else ""

    def findings(self) -> list[Finding]:
        """Of the five slots, the one with least to say is left out."""
        slot_words = data.load("signals/slots", dict[str, frozenset[str]])
        slots = [_slot_of(voice, slot_words) for voice in self._voices]
        rated = []
        # One or two matching names among many would be a poor guide to who the businesses or the authorities are.
        by_role = 2 * sum(map(bool, slots)) >= len(slots) and len(set(slots) & set(_GROUPS)) >= 2
        for slot in _GROUPS:
            members = [voice for voice, own in zip(self._voices, slots, strict=True) if own == slot]
            rated.append(self._group(slot, members) if by_role and members else self._bloc(slot))
        rated += [self._trading(), self._turn()]
        kept = sorted(sorted(range(len(rated)), key=lambda at: -rated[at][0])[:FINDINGS])
        return [rated[at][1] for at in kept]

    def _group(self, slot: str, members: Sequence[Voice]) -> tuple[int, Finding]:
        body = "; ".join(f"{listed(names, 4)} {_DID[stance]}" for stance, names in _by_stance(members))
        return 3, _finding(slot, f"{_GROUPS[slot]} {_balance(members)}", body, self._cite(members))

    def _bloc(self, slot: str) -> tuple[int, Finding]:
        title, stances, nobody = _BLOC_FINDINGS[slot]
        positions = [position for position in self._signals.stakeholder_positions if position.stance in stances]
        if not positions:
            return 0, _finding(slot, title, f"{nobody} at any stage", self._all_phases())
        clauses = []
        for position in positions:
            names = [voice.name for voice in self._voices if voice.stance == position.stance]
            about = f", talking of {_words(position.rationale_keywords)}" if position.rationale_keywords else ""
            clauses.append(f"{listed(names, 4)} {_DID[position.stance]}{about}")
        members = [voice for voice in self._voices if voice.stance in stances]
        return 2, _finding(slot, title, "; ".join(clauses), self._cite(members))

    def _cite(self, members: Sequence[Voice]) -> str:
        """A post that takes its author's own side where there is one. None is used twice."""
        stance_of = {voice.name: voice.stance for voice in members}
        said = dict(zip(self._signals.quotable_posts, self._story.quote_stances, strict=True))
        for quote in self._unquoted:
            if stance_of.get(quote.agent_name) == said[quote]:
                self._unquoted.remove(quote)
                return f"{quote.agent_name}: {quoted(quote.text)}"
        return ", ".join(voice.name for voice in members[:4])

    def _all_phases(self) -> str:
        return ", ".join(phase.phase for phase in self._phases)

    def _trading(self) -> tuple[int, Finding]:
        trades = self._story.trades
        if not any(trades):
            return 1, _finding("market", "A calm market", "No speculative trading took place", self._all_phases())
        busiest = trades.index(max(trades))
        when = self._when(busiest)
        if max(trades) == sum(trades):
            body = f"{opening(counted(sum(trades), 'trade'))} went through {when}"
        else:
            body = f"Of {counted(sum(trades), 'trade')}, {number(max(trades))} came {when}"
        cited = ", ".join(trader.name for trader in self._story.traders[:4]) or self._phases[busiest].phase
        return 2, _finding("market", "Money was put on the outcome", body, cited)

    def _turn(self) -> tuple[int, Finding]:
        changed = converts(self._story)
        if self._swings:
            before, after, toward = self._swings[0]
            names = [convert.name for convert in changed if (convert.phase, convert.to) == (after, toward)]
            was, now = (f"{t[toward]:,} of {taking_sides(t):,}" for t in (self._tallies[before], self._tallies[after]))
            body = (
                f"Of the statements that took a side, {was} were {_SIDE[toward]} {self._when(before, False)}, "
                f"and {now} {self._when(after)}" + (f", as {listed(names, 4)} changed sides" if names else "")
            )
            title = f"{opening(_CAUSE[toward])} gained ground {self._when(after, False)}"
            cited = ", ".join([*names[:4], f"{self._phases[after].phase} phase"])
            return 3, _finding("turning_point", title, body, cited)
        if changed:
            names = [convert.name for convert in changed]
            body = f"{listed(names, 4)} changed sides, though the balance of statements showed no marked swing"
            return 2, _finding("turning_point", "Minds changed", body, ", ".join(names[:4]))
        body = "Nobody changed sides, and the balance of statements showed no marked swing"
        return 1, _finding("turning_point", "No turning point", body, self._all_phases())

    def coalitions(self) -> str:
        parts = []
        for coalition in sorted(self._signals.named_coalitions, key=lambda coalition: -coalition.size):
            members = [voice for voice in self._voices if voice.stance == coalition.stance]
            said = [sum(sum(voice.by_phase[at].values()) for voice in members) for at in range(len(self._phases))]
            loudest = said.index(max(said))
            heard = f"was heard most {self._when(loudest)}"
            if len(said) == 1 or 4 * min(said) >= 3 * max(said):
                heard = "was heard steadily from early to late" if len(said) > 1 else f"spoke {self._when(0)}"
            parts.append(f"The {coalition.name} ({listed([voice.name for voice in members])}) {heard}.")
        for stance, names in _by_stance(self._voices):
            if len(names) == 1:
                parts.append(f"Only {names[0]} {_DID[stance]}.")
        if not self._signals.named_coalitions:
            parts.insert(0, "No two participants took the same position over the whole run, so no coalition formed.")
        return " ".join(parts)

    def market(self) -> str:
        trades, traders = self._story.trades, self._story.traders
        if not any(trades):
            return "No speculative trading took place, which reads as a calm reception."
        spread = [f"{number(count) if count else 'none'} {self._when(at, False)}" for at, count in enumerate(trades)]
        text = f"The market saw {counted(sum(trades), 'trade')}" + (f": {listed(spread)}." if len(trades) > 1 else ".")
        if traders:
            first = traders[0]
            deals = [counted(n, noun) for n, noun in ((first.bought, "purchase"), (first.sold, "sale")) if n]
            lead = f"Of {number(len(traders))} traders, none was busier than" if traders[1:] else "The one trader was"
            text += f" {lead} {first.name}, with {listed(deals)}."
        return f"{text} Trading shows that the outcome was thought worth a stake, but not which way opinion leaned."

    def conclusion(self) -> str:
        tally = sum(self._tallies, Counter[Stance]())
        said, sided = tally.total(), taking_sides(tally)
        if not sided:
            return (
                "No statement used a word that marks a side, so the positions are unknown."
                if said
                else "The log holds no statements."
            )
        groups = dict(_by_stance(self._voices))
        middle = [*groups.get("split", []), *groups.get("neutral", [])]
        gap = abs(len(groups.get("supports", [])) - len(groups.get("opposed", [])))
        if middle and len(middle) >= gap:
            parts = [f"The balance rests with {listed(middle, 4)}, who kept to neither side."]
        elif gap:
            parts = [f"It would take {counted((gap + 1) // 2, 'change')} of side to undo the lead."]
        else:
            parts = ["One change of side would tip the balance."]
        if len(sides := self._signals.disagreement_axis.split(" vs ")) == 2:
            parts.append(f"A settlement would have to speak to both {_words(sides)}.")
        clear = sided - tally["split"]
        sureness = "a fair guide at best" if 3 * clear >= 2 * said and clear >= 20 else "only a rough guide"
        parts.append(
            f"Word lists put {clear:,} of the {said:,} statements on one side or the other. "
            f"They can mistake what a statement is aimed at, so this is {sureness}."
        )
        return " ".join(parts)


def _finding(slot: str, title: str, body: str, citation: str) -> Finding:
    return Finding(slot, title, f"{body}.", citation, slot_color(slot))


def _slot_of(voice: Voice, slot_words: dict[str, frozenset[str]]) -> str:
    for text in (voice.role, voice.name):
        words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())
        forms = {
            form for word in words for form in (word, word.removesuffix("s"), word.removesuffix("es"), word[:-3] + "y")
        }
        if slot := next((slot for slot, known in slot_words.items() if forms & known), ""):
            return slot
    return ""
