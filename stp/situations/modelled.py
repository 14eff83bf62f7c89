"""The read stage with a generation model: a summary of each scene, and its typed speeches."""

import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence

from stp.corpus.names import find_names
from stp.corpus.records import Lexicon, NameKind, Scene
from stp.providers.sampling import UNSTABLE, ask_samples, sampled, stable
from stp.providers.slots import Generator
from stp.providers.spending import Spend
from stp.signals.evidence import DUPLICATE, Rejection
from stp.situations.lines import collect, fit_to_show, make_line
from stp.situations.records import Line, Reading
from stp.situations.scene_question import Finding, SceneReader, SceneReply
from stp.situations.taxonomy import SituationTaxonomy

READ = "read"
SUMMARISE = "summarise"
UNRELIABLE = "the model's reading is unreliable"
_SURE = 0.5
_FEWEST_TO_COMPARE = 6


def reading_calls(scenes: Sequence[Scene], taxonomy: SituationTaxonomy, generator: Generator) -> list[Spend]:
    """What `read_with_model` would spend, retries aside. Contacts nothing."""
    reader = SceneReader(taxonomy)
    return [
        generator.estimate(READ, sampled([reader.question(s) for s in scenes if s.speeches], generator.samples)),
        generator.estimate(SUMMARISE, [reader.summary_question(s) for s in scenes if not s.speeches]),
    ]


def read_with_model(
    scenes: Sequence[Scene], lexicon: Lexicon, taxonomy: SituationTaxonomy, skimmed: Reading, generator: Generator
) -> Reading:
    """`skimmed` is the builtin reading. It breaks the model's ties, and stands in where the model fails."""
    reader = SceneReader(taxonomy)
    spoken, silent = [s for s in scenes if s.speeches], [s for s in scenes if not s.speeches]
    builtin: defaultdict[str, dict[int, Line]] = defaultdict(dict)
    for line in (*skimmed.lines, *skimmed.replies):
        builtin[line.signal.source][line.speech] = line
    found: dict[str, list[Line]] = {}
    rejected: list[Rejection] = []
    said: dict[str, str] = {}

    for scene, answers in zip(spoken, ask_samples(generator, READ, list(map(reader.question, spoken))), strict=True):
        replies = [answer.value for answer in answers if answer.value]
        if replies:
            said[scene.id] = replies[0].summary
        if 2 * len(replies) > len(answers):
            findings, refused = _agreed(reader, scene, replies, len(answers))
            found[scene.id] = [_line(scene, finding, builtin[scene.id].get(finding.speech)) for finding in findings]
            rejected += refused
        else:
            reason = next(answer.rejected for answer in answers if answer.rejected).partition(":")[0]
            rejected.append(Rejection(scene.id, reason, "the whole reply, so the builtin reader's lines are used"))
    for scene, answer in zip(silent, generator.ask(SUMMARISE, list(map(reader.summary_question, silent))), strict=True):
        if answer.value:
            said[scene.id] = answer.value.summary
        else:
            rejected.append(Rejection(scene.id, answer.rejected.partition(":")[0], "the summary"))

    if doubt := _doubt(found, skimmed):
        print(f"read: {doubt}.", file=sys.stderr)
        rejected += [Rejection(line.signal.source, UNRELIABLE, line.text) for lines in found.values() for line in lines]
        rejected.append(Rejection(spoken[0].id, UNRELIABLE, doubt))
        found = {}
    lines = [line for scene in spoken for line in found.get(scene.id, builtin[scene.id].values())]
    stand_ins = reader.prompt.stand_ins
    summaries = {s.id: _nameless(said[s.id], lexicon, s.story_id, stand_ins) for s in scenes if s.id in said}
    return collect(lines, rejected, summaries)


def _doubt(found: Mapping[str, Sequence[Line]], skimmed: Reading) -> str:
    """Why well-formed replies are not to be believed, if they are not.

    The builtin reader is right about most of its surest lines. A model that reads at all types a quarter of them alike.
    """
    usable = sorted((line for line in skimmed.lines if line.usable), key=lambda line: (-line.merit, line.id))
    surest = [line for line in usable[: max(len(usable) // 4, 2 * _FEWEST_TO_COMPARE)] if line.signal.source in found]
    typed = {(line.id, line.signal.type) for lines in found.values() for line in lines}
    alike = sum((line.id, line.signal.type) in typed for line in surest)
    if len(surest) < _FEWEST_TO_COMPARE or 4 * alike >= len(surest):
        return ""
    return (
        f"the model typed only {alike} of the {len(surest)} plainest lines as the builtin reader does, so the builtin "
        "reader's lines are used in place of its own. `stp score` tells whether another model would do better"
    )


def _agreed(
    reader: SceneReader, scene: Scene, replies: Sequence[SceneReply], samples: int
) -> tuple[list[Finding], list[Rejection]]:
    """The surest finding for each speech among those that most samples hold, and all that was turned away."""
    sifted = [reader.sift(scene, reply.signals) for reply in replies]
    opinions = [found for found, _ in sifted] + [[]] * (samples - len(replies))
    kept, unstable = stable(opinions, lambda finding: (finding.speech, finding.signal.type))
    rejected = list(dict.fromkeys(rejection for _, refused in sifted for rejection in refused))
    rejected += [Rejection(scene.id, UNSTABLE, finding.text) for finding in unstable]
    surest: dict[int, Finding] = {}
    for finding in sorted(kept, key=lambda finding: -finding.signal.confidence):
        if surest.setdefault(finding.speech, finding) is not finding:
            rejected.append(Rejection(scene.id, DUPLICATE, finding.text))
    return [surest[speech] for speech in sorted(surest)], rejected


def _line(scene: Scene, finding: Finding, builtin: Line | None) -> Line:
    """A model is about equally sure of everything, so a line that the builtin reader types alike ranks higher."""
    seconded = builtin if builtin and builtin.signal.type == finding.signal.type else None
    support = 80 + round(19 * seconded.merit) if seconded else 65
    merit = round(1000 * finding.signal.confidence) * support * (100 if finding.stands_alone else 35) // 10_000
    clear = finding.stands_alone or bool(seconded and seconded.usable)
    usable = clear and finding.signal.confidence >= _SURE and fit_to_show(finding.text)
    return make_line(scene, finding.speech, finding.signal, finding.text, merit / 1000, usable)


def _nameless(summary: str, lexicon: Lexicon, story_id: str, stand_ins: Mapping[NameKind, str]) -> str:
    """Asking again does not stop a small model from using names, which would cluster scenes by story."""
    summary = " ".join(summary.split())
    for mention in reversed(find_names(summary, lexicon, story_id)):
        summary = summary[: mention.start] + stand_ins[mention.kind] + summary[mention.end :]
    return summary[:1].upper() + summary[1:]
