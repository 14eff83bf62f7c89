"""Sorts events into the stages of a career, from those that befall a nobody to those that befall a somebody."""

from collections import Counter
from collections.abc import Mapping, Sequence

from stp.errors import BadInput
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing.records import Situation


def assign_stages(
    situations: Sequence[Situation], taxonomy: SituationTaxonomy, stages: int, fixed: Mapping[str, int]
) -> dict[str, int]:
    """Event id to stage, from 0. Stages come out level in size, and each gets a share of every type and speaker."""
    known = {situation.id for situation in situations} | set(taxonomy.types)
    for name, stage in fixed.items():
        if name not in known:
            raise BadInput(
                f"writing.stage: '{name}' is not an event of this pack or a situation type. See report.html."
            )
        if not 1 <= stage <= stages:
            raise BadInput(f"writing.stage: {name} is put in stage {stage}. Give a stage from 1 to {stages}.")

    def standing(situation: Situation) -> int:
        addressed = 6 * sum(line.standing for line in situation.lines) // len(situation.lines)
        return 6 * taxonomy.types[situation.type].standing + addressed

    count = len(situations)
    ideal = {s.id: at * stages // count for at, s in enumerate(sorted(situations, key=standing))}
    room = [(count + stages - 1 - stage) // stages for stage in range(stages)]
    company: Counter[tuple[int, str]] = Counter()
    placed: dict[str, int] = {}

    def wish(situation: Situation) -> int:
        return fixed.get(situation.id, fixed.get(situation.type, 0))

    for situation in sorted(situations, key=lambda s: (not wish(s), -abs(standing(s)))):
        traits = {situation.type: 5, situation.speaker: 1, taxonomy.types[situation.type].theme: 1}
        costs = {
            stage: 2 * abs(stage - ideal[situation.id]) + sum(company[stage, t] * cost for t, cost in traits.items())
            for stage in range(stages)
            if room[stage] > 0
        }
        stage = wish(situation) - 1 if wish(situation) else min(costs, key=costs.__getitem__)
        placed[situation.id] = stage
        room[stage] -= 1
        company.update((stage, trait) for trait in traits)
    return placed
