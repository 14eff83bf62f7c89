"""Stages each line: one sentence that says who is speaking and where, and then the line."""

from collections import Counter
from collections.abc import Sequence

from stp.game.pack import Description
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing.chance import lot
from stp.writing.records import Situation, World
from stp.writing.threads import Link
from stp.writing.voice import Slots, fill, speaker_slots, typeset, world_slots
from stp.writing.wording import world_wording


class Stager:
    """Takes turns among the places and the staging sentences, so that none is worn out."""

    def __init__(self, world: World, taxonomy: SituationTaxonomy, seed: int) -> None:
        self._world, self._taxonomy, self._seed = world, taxonomy, seed
        self._recalls = world_wording().recalls
        self._used: Counter[str] = Counter()

    def slots(self, situation: Situation) -> Slots:
        chore = self._world.chores[lot(self._seed, situation.id) % len(self._world.chores)]
        return world_slots(self._world) | speaker_slots(self._world.member(situation.speaker)) | {"chore": chore}

    def describe(self, situation: Situation, link: Link | None) -> list[Description]:
        """`link` is the earlier choice that brings this event, which the staging then recalls."""
        kind, slots = self._taxonomy.types[situation.type], self.slots(situation)
        if link:
            stagings: Sequence[str] = self._recalls[link.thread]
            slots["deed"] = self._deed(link, slots)
        else:
            actions = (situation.angle and kind.angles[situation.angle].staging) or kind.staging
            stagings = [f"{{intro}} {action}" for action in actions]
        descriptions = []
        for line in situation.lines:
            staging = self._least_used(stagings, line.source.line)
            slots["at"] = self._least_used(self._world.places, line.source.line) if "{at}" in staging else ""
            said = typeset(line.text.replace("{speaker}", slots["name"])).replace("“", "‘").replace("”", "’")
            text = f"{typeset(fill(staging, slots))}. “{said}”"
            descriptions.append(Description(id=line.source.line, text=text, source=line.source))
        return descriptions

    def _deed(self, link: Link, slots: Slots) -> str:
        if link.cause.speaker != link.sequel.speaker:
            return fill(link.choice.deed, self.slots(link.cause))
        deed = link.choice.deed.replace("{name}'s", "{his}").replace("{name}", "{he}").replace("{who}", "{him}")
        return fill(deed, slots)

    def _least_used(self, choices: Sequence[str], key: str) -> str:
        choice = min(choices, key=lambda choice: (self._used[choice], lot(self._seed, key, choice)))
        self._used[choice] += 1
        return choice
