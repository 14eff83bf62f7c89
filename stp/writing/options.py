"""Gives each event its options: a way to go along, a way to refuse, and a third way."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from stp.game.pack import Amounts, Option, Result, SkillCheck
from stp.situations.taxonomy import Archetype, SituationTaxonomy
from stp.writing.balance import faults, gains, unfair
from stp.writing.chance import lot
from stp.writing.records import Outline, Reply, Situation
from stp.writing.vocabulary import words_of
from stp.writing.voice import Slots, fill, typeset
from stp.writing.wording import world_wording

_SLOT_ROLES = {"boss": "authority", "peer": "peer", "rival": "rival"}
_DEAR = -3
"""An option that costs this much needs money in hand."""


def answers(situation: Situation, taxonomy: SituationTaxonomy) -> list[list[Archetype]]:
    """The archetypes that answer all of an event's lines: those that accept, those that refuse, and the others."""
    kind = taxonomy.types[situation.type]
    apart = bool(situation.angle) and kind.angles[situation.angle].apart
    itself = [slot for slot, role in _SLOT_ROLES.items() if role == situation.speaker]

    def fits(archetype: Archetype) -> bool:
        wording = f"{archetype.text} {archetype.outcome} {archetype.moves}"
        of_a_third_party = any(f"{{{slot}}}" in wording or f" {slot}." in f" {archetype.moves}" for slot in itself)
        return not of_a_third_party and archetype.when in ((situation.angle,) if apart else ("", situation.angle))

    return [list(filter(fits, stance)) or list(stance) for stance in (kind.accept, kind.refuse, kind.other)]


def directions(moves: str, speaker: str) -> Amounts:
    """`money-2 boss.trust+1` as effects on state paths."""
    effects = {}
    for slot, stat, amount in re.findall(r"(?:(\w+)\.)?(\w+)([+-]\d)", moves):
        if stat in ("trust", "respect"):
            effects[f"relationships.{_SLOT_ROLES.get(slot, speaker)}.{stat}"] = int(amount)
        else:
            effects[f"skills.{stat}" if stat in ("craft", "wits") else stat] = int(amount)
    return effects


class OptionWriter:
    """Remembers what it has written, so that wording is not repeated and every stage serves every goal."""

    def __init__(self, taxonomy: SituationTaxonomy, outline: Outline, seed: int) -> None:
        self._taxonomy, self._replies, self._seed = taxonomy, outline.replies, seed
        self._to_write = Counter(situation.type for situation in outline.situations)
        self._events = len(outline.situations)
        self._heard: Counter[str] = Counter()
        self._used: Counter[Archetype] = Counter()
        self._texts: set[str] = set()
        self._served: Counter[tuple[int, str]] = Counter()
        self._variations = world_wording().variations

    def write(self, situation: Situation, stage: int, slots: Slots, must: Archetype | None) -> dict[Archetype, Option]:
        """`must` is an archetype that a later event depends on."""
        stances = answers(situation, self._taxonomy)
        options = {a: option_of(a, situation.speaker, slots) for stance in stances for a in stance}
        self._to_write[situation.type] -= 1
        voices = {archetype: reply for archetype in options if (reply := self._reply(archetype, situation))}

        def cost(chosen: Sequence[Archetype]) -> tuple[int, int]:
            written = [options[archetype] for archetype in chosen]
            checks = sum(bool(archetype.test) for archetype in chosen)
            return (
                5000 * (must is not None and must not in chosen)
                + 1000 * len(unfair(written))
                + 200 * len(faults(written))
                + 210 * sum(self._used[archetype] for archetype in chosen)
                + 20 * voices.keys().isdisjoint(chosen)
                + 40 * (checks > 1)
                + 3 * (checks == 0)
                - 8 * sum(bool(archetype.when) for archetype in chosen)
                + sum(self._served[stage, goal] for option in written for goal in _goals(option)) // 2,
                lot(self._seed, situation.id, *(archetype.text for archetype in chosen)),
            )

        chosen = min(product(*stances), key=cost)
        if voiced := [archetype for archetype in chosen if archetype in voices]:
            archetype = max(voiced, key=lambda one: self._aptness(voices[one], situation))
            reply = voices[archetype]
            text = f"{options[archetype].text} “{typeset(reply.text)}”"
            options[archetype] = replace(options[archetype], text=text, origin="corpus", source=reply.source)
            self._heard[reply.words] += 1
        spare = [other for other in stances[2] if other not in chosen and not self._used[other]]
        if voiced and len(spare) > self._to_write[situation.type]:
            wider = [(*chosen, other) for other in spare]
            chosen = min((c for c in wider if not faults([options[a] for a in c])), key=cost, default=chosen)
        self._used.update(chosen)
        self._served.update((stage, goal) for archetype in chosen for goal in _goals(options[archetype]))
        return {archetype: self._fresh(options[archetype]) for archetype in chosen}

    def _reply(self, archetype: Archetype, situation: Situation) -> Reply | None:
        """The corpus's words for an option. One is heard again only to give a third of the events a reply."""
        wanting = 3 * (self._heard.total() - 1) < self._events - self._to_write.total()
        asked = " ".join(word for line in situation.lines for word in words_of(line.text))
        fitting = [
            reply
            for reply in self._replies
            if reply.form == archetype.says and reply.words not in asked and (wanting or not self._heard[reply.words])
        ]
        return max(fitting, key=lambda reply: self._aptness(reply, situation), default=None)

    def _aptness(self, reply: Reply, situation: Situation) -> tuple[int, bool]:
        return -self._heard[reply.words], situation.lines[0].cluster in reply.clusters

    def _fresh(self, option: Option) -> Option:
        wordings = [option.text, *(f"{lead}, {option.text[0].lower()}{option.text[1:]}" for lead in self._variations)]
        text = next((wording for wording in wordings if wording not in self._texts), option.text)
        self._texts.add(text)
        return replace(option, text=text)


def _goals(option: Option) -> set[str]:
    """Its gains, with the two skills told apart: a promotion may ask for either."""
    return gains(option) - {"skills"} | {path for path in option.effects if path.startswith("skills.")}


def option_of(archetype: Archetype, speaker: str, slots: Slots) -> Option:
    def worded(wording: str) -> str:
        return typeset(fill(wording, slots))

    effects = directions(archetype.moves, speaker)
    deed = worded(f"You {archetype.deed}.") if archetype.deed else ""
    option = Option(
        id="-".join(re.findall(r"[a-z]+", re.sub(r"\{\w+\}|'s?", "", archetype.text.lower()))[:5]),
        text=worded(archetype.text),
        origin="archetype",
        effects=effects,
        outcome=worded(archetype.outcome),
        deed=deed,
        requires={"money": 2} if effects.get("money", 0) <= _DEAR else {},
    )
    if not archetype.test:
        return option
    skill = f"skills.{archetype.test[:-1]}"
    # What comes back to haunt the player is the failure; any other deed is earned by success.
    success = Result(effects=effects, outcome=option.outcome, deed="" if archetype.sets else deed)
    failure = Result(
        effects=directions(archetype.fails or "", speaker),
        outcome=worded(archetype.failure),
        deed=deed if archetype.sets else "",
    )
    check = SkillCheck(skill=skill, difficulty=int(archetype.test[-1]), success=success, failure=failure)
    return replace(option, effects={skill: 1}, outcome="", deed="", requires={}, check=check)
