"""Sifts the typed lines down to those that a member of the cast could say to the player."""

import re
from collections.abc import Collection, Mapping, Sequence

from stp.corpus.names import Lexicon
from stp.corpus.records import Gender, Scene
from stp.game.pack import Source
from stp.situations.records import Cluster, Line, Reading
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing.curate import named_line
from stp.writing.excerpt import Excerpter
from stp.writing.recast import Recaster, Unfit
from stp.writing.records import PassedOver, Spoken, World
from stp.writing.settings import WritingSettings
from stp.writing.slurs import has_slur, mask
from stp.writing.vocabulary import words_of
from stp.writing.wording import SpeechRules, speech_rules

_RECURS = 3
"""Stories in which a situation must occur."""

_SECOND_LOOK = 0.03
"""The least merit at which a line that the reader doubted is used, if it is in one of its type's `wordings`."""


def speakable_lines(
    reading: Reading,
    clusters: Sequence[Cluster],
    scenes: Sequence[Scene],
    lexicon: Lexicon,
    taxonomy: SituationTaxonomy,
    world: World,
    voices: Mapping[str, Collection[str]],
    writing: WritingSettings,
) -> tuple[list[Spoken], tuple[PassedOver, ...]]:
    """The usable lines of the kept clusters, best first. `voices` gives the genders that can speak each type."""
    rules, scene_of = speech_rules(), {scene.id: scene for scene in scenes}
    excerpter = Excerpter(Recaster(lexicon, world, rules), taxonomy, rules)
    dropped = {named_line(name, reading.lines, "writing.drop").id for name in writing.drop}
    cluster_of = {member: cluster for cluster in clusters for member in cluster.lines}
    stories: dict[str, set[str]] = {}
    for line in reading.lines:
        stories.setdefault(line.signal.type, set()).add(scene_of[line.signal.source].story_id)

    def speak(line: Line, cluster: Cluster) -> Spoken:
        situation, scene = line.signal.type, scene_of[line.signal.source]
        kind, speech = taxonomy.types[situation], scene.speeches[line.speech]
        if line.id in dropped:
            raise Unfit("the recipe drops it")
        if has_slur(speech.quote):
            raise Unfit("the speech holds a slur")
        if len(stories[situation]) < _RECURS:
            raise Unfit(f"its situation occurs in fewer than {_RECURS} stories")
        if line.vouched:
            excerpt = excerpter.whole(line.text, scene.story_id, outright=True)
        else:
            excerpt = excerpter.clearest(line.text, scene.story_id, situation)
        text = excerpt.text
        gender = _gender(text, rules)
        if gender and gender not in voices[situation]:
            raise Unfit("nobody in the cast could say it")
        return Spoken(
            text=text,
            source=Source(file=scene.file, story=scene.story, scene=scene.index, quote=speech.quote, line=line.id),
            story_id=scene.story_id,
            situation=situation,
            angles=frozenset(name for name, angle in kind.angles.items() if re.search(angle.cue, text, re.IGNORECASE)),
            cluster=cluster.id,
            score=_sureness(line.merit, excerpt.outright) * excerpt.clarity // 100,
            gender=gender,
            standing=bool(re.search(rules.deference, speech.text, re.IGNORECASE))
            - bool(re.search(rules.condescension, speech.text, re.IGNORECASE)),
        )

    spoken: dict[str, Spoken] = {}
    passed_over = []
    for line in sorted(reading.lines, key=lambda line: (-line.merit, line.id)):
        cluster = cluster_of.get(line.id)
        if not cluster or not (cluster.kept or line.vouched):
            continue
        if line.usable or (line.merit >= _SECOND_LOOK and excerpter.is_outright(line.text, line.signal.type)):
            try:
                fit = speak(line, cluster)
                spoken.setdefault(" ".join(words_of(fit.text)), fit)
            except Unfit as reason:
                passed_over.append(PassedOver(line.id, line.signal.type, mask(line.text), str(reason)))
    return sorted(spoken.values(), key=lambda fit: -fit.score), tuple(passed_over)


def _gender(text: str, rules: SpeechRules) -> Gender:
    if re.search(rules.speaker_is["m"], text, re.IGNORECASE):
        return "m"
    return "f" if re.search(rules.speaker_is["f"], text, re.IGNORECASE) else ""


def _sureness(merit: float, outright: bool) -> int:
    """In thousandths. The taxonomy's wordings are a second witness, which raises or lowers the reader's odds."""
    right = round(merit * 1000)
    for_, against = (6 * right, 1000 - right) if outright else (right, 3 * (1000 - right))
    return 1000 * for_ // (for_ + against)
