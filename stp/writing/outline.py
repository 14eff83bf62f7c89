"""Chooses which recurring situations become events, and says whether the corpus has enough of them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from stp.corpus.names import Lexicon
from stp.corpus.records import Scene
from stp.situations.records import Cluster, Reading
from stp.situations.taxonomy import Role, SituationTaxonomy, SituationType
from stp.writing.records import Outline, Situation, Spoken, Sufficiency, World
from stp.writing.replies import find_replies
from stp.writing.settings import StructureSettings, WritingSettings
from stp.writing.spoken import speakable_lines
from stp.writing.wording import world_wording

_DESCRIPTIONS = 3
_SOUND = 350
"""The score from which a line is worth having even when the pack could do without it."""

_OF_A_TYPE = 5
"""Events of one type at most, unless the pack is so long that it needs more."""


@dataclass
class _Event:
    kind: SituationType
    lines: list[Spoken]

    def takes(self, line: Spoken) -> bool:
        """Whether one speaker could say this line too, and one set of options answer it."""
        lead = self.lines[0]
        apart = {name for name, angle in self.kind.angles.items() if angle.apart}
        return (
            line.situation == lead.situation
            and len(self.lines) < _DESCRIPTIONS
            and line.angles & apart == lead.angles & apart
            and all(line.story_id != mine.story_id for mine in self.lines)
            and line.gender in ("", self.gender or line.gender)
        )

    @property
    def gender(self) -> str:
        return max(line.gender for line in self.lines)


def plan_events(
    reading: Reading,
    clusters: Sequence[Cluster],
    scenes: Sequence[Scene],
    lexicon: Lexicon,
    taxonomy: SituationTaxonomy,
    world: World,
    structure: StructureSettings,
    writing: WritingSettings,
) -> Outline:
    speakers = {name: _speakers(kind, world) for name, kind in taxonomy.types.items()}
    voices = {name: {world.member(role).gender for role in roles} for name, roles in speakers.items()}
    lines, passed_over = speakable_lines(reading, clusters, scenes, lexicon, taxonomy, world, voices, writing)
    leads = _leads(lines, taxonomy, max(_OF_A_TYPE, structure.events_wanted // 10))
    events = [_Event(taxonomy.types[lead.situation], [lead]) for lead in _worth_having(leads, structure)]
    _add_descriptions(events, lines)

    load: Counter[Role] = Counter()
    situations = []
    for event in events:
        lead = event.lines[0]
        suited = [role for role in speakers[lead.situation] if event.gender in ("", world.member(role).gender)]
        suited = suited or speakers[lead.situation]
        speaker = min(suited, key=lambda role: 3 * suited.index(role) + 2 * load[role])
        load[speaker] += 1
        shared = frozenset.intersection(*(line.angles for line in event.lines))
        angle = max(sorted(shared), key=lambda name: event.kind.angles[name].apart, default="")
        said = tuple(line for line in event.lines if line.gender in ("", world.member(speaker).gender))
        situations.append(Situation(f"{lead.situation}-{lead.source.line}", lead.situation, angle, speaker, said))

    scene_of = {line.id: line.signal.source for line in reading.lines}
    clusters_in: defaultdict[str, frozenset[int]] = defaultdict(frozenset)
    for cluster in clusters:
        for member in cluster.lines:
            clusters_in[scene_of[member]] |= {cluster.id}
    sufficiency = _sufficiency(len(leads), structure, len({scene.story_id for scene in scenes}), clusters)
    return Outline(tuple(situations), find_replies(scenes, clusters_in), sufficiency, passed_over)


def _speakers(kind: SituationType, world: World) -> list[Role]:
    """Who in this cast would say such a line, the likeliest first."""
    wording, present = world_wording(), {member.role for member in world.cast}
    suited = [
        role for listed in kind.speakers for role in (listed, wording.understudies.get(listed)) if role in present
    ]
    return [role for role in dict.fromkeys(suited) if role] or [wording.stand_ins[kind.speakers[0]]]


def _leads(lines: Sequence[Spoken], taxonomy: SituationTaxonomy, most_of_a_type: int) -> list[Spoken]:
    """The first line of each event that the corpus could give, in the order in which they are worth having.

    A line is worth less for each event already of its type or theme, which keeps money, work and rivalry in a pack
    whose corpus is mostly invitations, and less again if its cluster or its angle has given an event, or its
    type's options are used up.
    """
    sizes = Counter(line.cluster for line in lines)
    refusals = {name: sum(not option.when for option in kind.refuse) for name, kind in taxonomy.types.items()}
    types: Counter[str] = Counter()
    themes: Counter[str] = Counter()
    clusters: Counter[int] = Counter()
    angles: Counter[tuple[str, str]] = Counter()

    def worth(line: Spoken) -> int:
        kind, made = taxonomy.types[line.situation], types[line.situation]
        crowding = 30 * made + 4 * themes[kind.theme] + 100 * (made >= refusals[line.situation])
        crowding += 20 * clusters[line.cluster] + 50 * sum(angles[line.situation, angle] for angle in line.angles)
        return 1000 * line.score // (100 + crowding)

    leads: list[Spoken] = []
    left = list(lines)
    while left:
        lead = max(left, key=worth)
        leads.append(lead)
        types[lead.situation] += 1
        themes[taxonomy.types[lead.situation].theme] += 1
        clusters[lead.cluster] += 1
        angles.update((lead.situation, angle) for angle in lead.angles)
        left = [
            line
            for line in left
            if line is not lead
            and types[line.situation] < most_of_a_type
            and 2 * clusters[line.cluster] < sizes[line.cluster]
        ]
    return leads


def _worth_having(leads: Sequence[Spoken], structure: StructureSettings) -> list[Spoken]:
    """The events that the game needs, and up to as many as it wants if their lines are sound."""
    spare = [lead for lead in leads[structure.events_needed :] if lead.score >= _SOUND]
    return [*leads[: structure.events_needed], *spare][: structure.events_wanted]


def _add_descriptions(events: Sequence[_Event], lines: Sequence[Spoken]) -> None:
    """Adds lines as sure as a typical lead, then less sure ones until most events are told more than one way."""
    if not events:
        return
    led = {event.lines[0].source.line for event in events}
    sure = max(_SOUND, sorted(event.lines[0].score for event in events)[len(events) // 3])
    for line in lines:
        homes = [event for event in events if event.takes(line)] if line.source.line not in led else []
        if not homes:
            continue
        home = min(homes, key=lambda event: (len(event.lines), event.lines[0].cluster != line.cluster))
        too_few = 2 * sum(len(event.lines) > 1 for event in events) <= len(events)
        if line.score >= sure or (too_few and len(home.lines) == 1):
            home.lines.append(line)


def _sufficiency(found: int, structure: StructureSettings, stories: int, clusters: Sequence[Cluster]) -> Sufficiency:
    needed = structure.events_needed
    if found >= needed:
        return Sufficiency(found, needed)
    more = -(-stories * (needed - found) // found) if found else 0
    remedies = [f"add about {more} more stories like these" if found else "add stories with more dialogue"]
    for turns in range(structure.turns_per_stage - 1, 3, -1):
        if (
            StructureSettings(structure.stages, turns, structure.promotions, structure.characters).events_needed
            <= found
        ):
            remedies.append(f"shorten the game with structure.turns_per_stage={turns}")
            break
    if dropped := sum(not cluster.kept for cluster in clusters):
        remedies.append(f"try gate=none, which keeps the {dropped} clusters that the gate dropped")
    return Sufficiency(found, needed, f"To close the gap, {', or '.join(remedies)}.")
