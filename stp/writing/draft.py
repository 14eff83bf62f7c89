"""Writes a draft pack: all of its words and directions, and placeholders for its numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from string import capwords

from msgspec.structs import replace

from stp.errors import AnswerIsNo
from stp.game.pack import FORMAT, Character, Economy, Endings, Event, Option, Pack, Rank, Stage
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing.descriptions import Stager
from stp.writing.options import OptionWriter
from stp.writing.records import Outline, Situation, World
from stp.writing.settings import StructureSettings, WritingSettings
from stp.writing.stages import assign_stages
from stp.writing.threads import link_events
from stp.writing.voice import fill, typeset, world_slots
from stp.writing.wording import world_wording


def write_draft(
    outline: Outline,
    world: World,
    taxonomy: SituationTaxonomy,
    structure: StructureSettings,
    writing: WritingSettings,
    name: str,
    role: str,
    seed: int,
) -> Pack:
    if outline.sufficiency.found < outline.sufficiency.needed:
        raise AnswerIsNo(str(outline.sufficiency))
    wording, slots = world_wording(), world_slots(world) | {"role": _as_phrase(role)}

    def worded(text: str) -> str:
        return typeset(fill(text, slots))

    intros = [wording.intros.middle[(at - 1) % len(wording.intros.middle)] for at in range(structure.stages)]
    intros[-1], intros[0] = wording.intros.last, wording.intros.first
    stage_of = assign_stages(outline.situations, taxonomy, structure.stages, writing.stage)
    return Pack(
        format=FORMAT,
        name=name,
        title=writing.title or _title(world),
        role=role,
        opening=worded(wording.opening),
        labels=world.labels,
        cast=[
            Character(id=m.role, name=m.name, title=m.title, role=m.role, about=worded(wording.roles[m.role].about))
            for m in world.cast
        ],
        stages=[
            Stage(id=_stage_id(at), name=title, intro=worded(intros[at]), turns=structure.turns_per_stage, upkeep=1)
            for at, title in enumerate(world.stages)
        ],
        ranks=[Rank(id=f"rank{at + 1}", title=title, income=1) for at, title in enumerate(world.ranks)],
        economy=Economy(start={}, pay_every=1, interest_percent=1, debt_limit=1),
        endings=Endings(**{ending: worded(text) for ending, text in wording.endings.items()}),
        events=_events(outline, stage_of, world, taxonomy, seed),
    )


def _events(
    outline: Outline, stage_of: dict[str, int], world: World, taxonomy: SituationTaxonomy, seed: int
) -> list[Event]:
    links = link_events(outline.situations, stage_of, taxonomy, seed)
    causes, sequels = {link.cause.id: link for link in links}, {link.sequel.id: link for link in links}
    stager, writer = Stager(world, taxonomy, seed), OptionWriter(taxonomy, outline, seed)
    titles: Counter[str] = Counter()
    events = []
    # Causes choose their options first, so that the one a sequel depends on is still unused.
    for situation in sorted(outline.situations, key=lambda situation: situation.id not in causes):
        cause, sequel = causes.get(situation.id), sequels.get(situation.id)
        must = cause.choice if cause else None
        options = writer.write(situation, stage_of[situation.id], stager.slots(situation), must)
        if cause:
            options[cause.choice] = _with_flag(options[cause.choice], cause.flag)
        if sequel:
            options = {a: replace(o, effects=o.effects | {sequel.flag: -1}) for a, o in options.items()}
        title = min(_titles(situation, taxonomy), key=titles.__getitem__)
        titles[title] += 1
        events.append(
            Event(
                id=situation.id,
                situation=situation.type,
                title=title,
                speaker=situation.speaker,
                stages=[_stage_id(stage_of[situation.id])],
                requires={sequel.flag: 1} if sequel else {},
                descriptions=stager.describe(situation, sequel),
                options=_with_distinct_ids(list(options.values())),
            )
        )
    return sorted(events, key=lambda event: (stage_of[event.id], bool(event.requires), event.id))


def _with_flag(option: Option, flag: str) -> Option:
    """The flag goes with the deed, which for a skill check is its failure."""
    if not option.check:
        return replace(option, effects=option.effects | {flag: 1})
    failure = replace(option.check.failure, effects=option.check.failure.effects | {flag: 1})
    return replace(option, check=replace(option.check, failure=failure))


def _with_distinct_ids(options: Sequence[Option]) -> list[Option]:
    ids = [option.id for option in options]
    return [replace(o, id=f"{o.id}-{at + 1}") if o.id in ids[:at] or not o.id else o for at, o in enumerate(options)]


def _title(world: World) -> str:
    climb = f"From {capwords(world.ranks[0])} to {capwords(world.ranks[-1])}"
    return typeset(f"{world.setting}: {climb}" if world.setting else climb)


def _titles(situation: Situation, taxonomy: SituationTaxonomy) -> list[str]:
    kind = taxonomy.types[situation.type]
    return [kind.angles[situation.angle].title, *kind.titles] if situation.angle else list(kind.titles)


def _stage_id(index: int) -> str:
    return f"stage{index + 1}"


def _as_phrase(role: str) -> str:
    """The designer's line, to follow "You are Calloway, "."""
    phrase = re.sub(r"^you(?: are|'re|’re) ", "", role.strip().rstrip("."), flags=re.IGNORECASE)
    return re.sub(r"^(?:An?|The)\b", lambda article: article[0].lower(), phrase)
