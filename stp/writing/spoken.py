"""Sifts the typed lines down to those that a member of the cast could say to the player."""

import re
from collections.abc import Collection, Mapping, Sequence

from stp.corpus.names import Lexicon
from stp.corpus.records import Gender, Scene
from stp.game.pack import Source
from stp.situations.records import Cluster, Line, Reading
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing.curate import named_line
from stp.writing.recast import Recaster, Unfit
from stp.writing.records import PassedOver, Spoken, World
from stp.writing.settings import WritingSettings
from stp.writing.slurs import has_slur, mask
from stp.writing.vocabulary import words_of
from stp.writing.wording import SpeechRules, speech_rules, world_wording

_RECURS = 3
"""Stories in which a situation must occur."""

_WORDS = (4, 70)
_EASY_WORDS = (8, 40)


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
    recaster = Recaster(lexicon, world, rules)
    money = "|".join(re.escape(word) for words in world_wording().currencies for word in words)
    dropped = {named_line(name, reading.lines, "writing.drop").id for name in writing.drop}
    cluster_of = {member: cluster for cluster in clusters if cluster.kept for member in cluster.lines}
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
        text, strangers = recaster.recast(line.text, scene.story_id)
        if not _WORDS[0] <= len(text.split()) <= _WORDS[1]:
            raise Unfit("it is too short or too long")
        if line.merit < 1 and not re.search(kind.needs.replace("{currency}", money), text, re.IGNORECASE):
            raise Unfit("the options of its type would not answer it")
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
            score=_score(line.merit, text, strangers, rules),
            gender=gender,
            standing=bool(re.search(rules.deference, speech.text, re.IGNORECASE))
            - bool(re.search(rules.condescension, speech.text, re.IGNORECASE)),
        )

    spoken: dict[str, Spoken] = {}
    passed_over = []
    for line in sorted(reading.lines, key=lambda line: (-line.merit, line.id)):
        cluster = cluster_of.get(line.id)
        if line.usable and cluster and cluster.situation == line.signal.type:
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


def _score(merit: float, text: str, strangers: int, rules: SpeechRules) -> int:
    """Merit, less whatever sends a reader looking for the story behind the line."""
    score = round(merit * 1000)
    factors = [factor for pattern, factor in rules.blemishes.items() if re.search(pattern, text, re.IGNORECASE)]
    factors += [80] * strangers
    if not _EASY_WORDS[0] <= len(text.split()) <= _EASY_WORDS[1]:
        factors.append(80)
    for factor in factors:
        score = score * factor // 100
    return score
