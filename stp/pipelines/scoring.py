"""Tries a generation model on a small labelled set, with the questions that a build would ask."""

import statistics
import time
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from stp import data
from stp.build.replies import MemoryJournal
from stp.corpus.records import Corpus, Scene, Story
from stp.corpus.scenes import cut_scenes
from stp.errors import BadInput
from stp.pipelines.compose import compose
from stp.pipelines.consent import Asker
from stp.providers.generation import RecordedGenerator
from stp.providers.rates import Rate
from stp.providers.settings import Builtin, SharedPace
from stp.providers.slots import Answer
from stp.situations.lines import REPLY
from stp.situations.modelled import READ
from stp.situations.scene_question import SceneReader, SceneReply
from stp.situations.taxonomy import load_taxonomy
from stp.writing import assist_directions
from stp.writing.assist_briefs import load_prompts
from stp.writing.assist_directions import Agreement, Signs, directions_question, signs_given
from stp.writing.vocabulary import words_of


class Share(Struct, frozen=True):
    count: int
    of: int

    def __str__(self) -> str:
        return f"{self.count:>2} of {self.of:<2}" + (f" {self.count / self.of:4.0%}" if self.of else "")


class Score(Struct, frozen=True):
    model: str
    ok: bool
    """Whether the model is worth a build."""
    advice: str
    valid: Share
    """At the first try."""
    rejections: dict[str, int]
    right_type: Share
    false_signals: int
    """Situations found in speeches that are none."""
    right_direction: Share
    opposite_directions: int
    names_left: Share
    """Summaries with a name in them. Code takes names out, so this is no bar."""
    seconds_a_call: float


class LabelledScene(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    names: tuple[str, ...]
    type: str = ""
    cue: str = ""

    @property
    def scene(self) -> Scene:
        story = Story("score", "score", tuple(self.text.splitlines()), len(self.text.split()))
        return cut_scenes(Corpus((story,)))[0]


class LabelledOption(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    outcome: str
    signs: Signs


class LabelledMoment(Struct, frozen=True, forbid_unknown_fields=True):
    speaker: str
    line: str
    options: tuple[LabelledOption, ...]


class Marks(Struct, frozen=True, forbid_unknown_fields=True):
    valid: float
    type: float
    direction: float


class LabelledSet(Struct, frozen=True, forbid_unknown_fields=True):
    marks: Marks
    scenes: tuple[LabelledScene, ...]
    moments: tuple[LabelledMoment, ...]


class _Stopwatch(MemoryJournal):
    def __init__(self) -> None:
        super().__init__()
        self.arrivals: list[float] = []

    def record(self, task: str, model: str, replies: Sequence[tuple[object, bytes]]) -> None:
        self.arrivals.append(time.monotonic())
        super().record(task, model, replies)


def load_labelled() -> LabelledSet:
    return data.load("providers/score", LabelledSet)


def score_model(recipe: str = "frontier", overrides: Sequence[str] = (), *, yes: bool = False) -> Score:
    """Score the recipe's generation model. Every call is made afresh, once, and nothing is written.

    `yes` agrees to the calls.
    """
    settings = getattr(compose([f"recipe={recipe}", *overrides]), "generate", Builtin())
    if isinstance(settings, Builtin):
        raise BadInput("There is no model to score. Name one, as in `stp score generate=ollama generate.model=NAME`.")
    labelled, prompts = load_labelled(), load_prompts()
    reader = SceneReader(load_taxonomy("taxonomies/situations"))
    scenes = [reader.question(item.scene) for item in labelled.scenes]
    moments = [
        directions_question(prompts, item.speaker, [item.line], [(o.text, o.outcome) for o in item.options])
        for item in labelled.moments
    ]

    def preview() -> str:
        return f"{generator.estimate(READ, scenes)}\n{generator.estimate(assist_directions.TASK, moments)}"

    clock = _Stopwatch()
    generator = RecordedGenerator(replace(settings, retries=0, max_rejected=1), clock, Asker(yes, preview))
    read, classified = generator.ask(READ, scenes), generator.ask(assist_directions.TASK, moments)

    rate = Rate.of("score", [answer.rejected for answer in (*read, *classified)])
    valid = Share(rate.total - rate.rejected, rate.total)
    typed, false_signals, named = _reading_marks(reader, labelled.scenes, read)
    agreement = Agreement.between(
        (option.signs, given)
        for item, answer in zip(labelled.moments, classified, strict=True)
        for option, given in zip(item.options, signs_given(answer, len(item.options)), strict=True)
    )
    pause = settings.pace.pause if isinstance(settings.pace, SharedPace) else 0
    seconds = statistics.median([later - earlier - pause for earlier, later in pairwise(clock.arrivals)] or [0])
    marks = labelled.marks
    reliable = valid.count >= marks.valid * valid.of
    reads = reliable and typed.count >= marks.type * typed.of and false_signals <= typed.count
    directs = agreement.trusted and agreement.right >= marks.direction * agreement.known
    return Score(
        model=settings.model,
        ok=reads and directs,
        advice=_ADVICE[reads, directs],
        valid=valid,
        rejections=rate.reasons,
        right_type=typed,
        false_signals=false_signals,
        right_direction=Share(agreement.right, agreement.known),
        opposite_directions=agreement.opposite,
        names_left=named,
        seconds_a_call=round(max(seconds, 0), 2),
    )


_ADVICE = {
    (True, True): "This model will do.",
    (True, False): "This model reads scenes well enough, but not options. Build with 'generate.steps=[read]'.",
    (False, True): "This model does not read scenes well enough. Build with 'generate.steps=[options,directions]'.",
    (False, False): "This model will not do. Try a larger one, or build with generate=builtin.",
}


def _reading_marks(
    reader: SceneReader, items: Sequence[LabelledScene], answers: Sequence[Answer[SceneReply]]
) -> tuple[Share, int, Share]:
    """Right types, false signals, and summaries with names."""
    right = false = named = 0
    replies = [(item, answer.value) for item, answer in zip(items, answers, strict=True) if answer.value]
    for item, reply in replies:
        scene = item.scene
        findings, _ = reader.sift(scene, reply.signals)
        types = {found.speech: found.signal.type for found in sorted(findings, key=lambda f: f.signal.confidence)}
        for speech, found in types.items():
            if item.cue and item.cue in scene.speeches[speech].text:
                right += found == item.type
            else:
                false += not found.startswith(REPLY)
        words = {word.partition("'")[0] for word in words_of(reply.summary)}
        named += any(name.lower() in words and name in reply.summary for name in item.names)
    return Share(right, sum(bool(item.type) for item in items)), false, Share(named, len(replies))
