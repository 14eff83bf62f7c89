"""The read stage without a generation model: a small classifier types each speech."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from stp.build.journal import Journal
from stp.corpus.records import Scene
from stp.errors import BadInput
from stp.files import read_bytes
from stp.providers.onnx import REVISION
from stp.signals.evidence import Rejection, Signal, check
from stp.situations.classifier.verdict import Verdict
from stp.situations.classifier.wording import MOST_WORDS
from stp.situations.lines import collect, make_line
from stp.situations.records import Reading
from stp.situations.taxonomy import SituationTaxonomy

WEIGHTS_VARIABLE = "STP_READER_WEIGHTS"
USABLE_MERIT = 0.12
FEWEST_EXAMPLES = 3

_TASK = "read"
_METHOD = 1
"""Raise this when a change to the classifier's code alters its verdicts, so that recorded ones are not reused."""
_MAX_WEIGHTS_BYTES = 64 * 2**20
_SCENES_A_CHECKPOINT = 128

_Verdicts = dict[int, Verdict]
"""By index of speech within a scene."""


def weights_path() -> Path:
    """The shipped weights, unless the environment names others."""
    return Path(os.environ.get(WEIGHTS_VARIABLE) or Path(__file__).parent / "classifier" / "weights.npz")


def weights_digest() -> str:
    return hashlib.sha256(read_bytes(weights_path(), _MAX_WEIGHTS_BYTES)).hexdigest()


def read_builtin(scenes: Sequence[Scene], taxonomy: SituationTaxonomy, journal: Journal) -> Reading:
    """Every speech that plausibly performs an act. Only scenes that the journal lacks go to the classifier."""
    examples = {name: entry.examples for name, entry in taxonomy.types.items()} | dict.fromkeys(taxonomy.replies, ())
    spoken = [scene for scene in scenes if scene.speeches]
    lines, rejected = [], []
    for scene, verdicts in zip(spoken, _recorded_verdicts(spoken, examples, journal), strict=True):
        for index, verdict in sorted(verdicts.items()):
            speech = scene.speeches[index]
            text = speech.text[verdict.start : verdict.end]
            signal = Signal(verdict.type, speech.quote, _intensity(text), verdict.confidence / 1000, scene.id)
            if isinstance(checked := check(signal, examples, scene.text), Rejection):
                rejected.append(checked)
                continue
            merit = verdict.merit / 1000
            lines.append(make_line(scene, index, checked, text, merit, merit >= USABLE_MERIT and _fit_to_show(text)))
    return collect(lines, rejected)


def _intensity(text: str) -> float:
    """How heated the line is, going by its exclamation marks."""
    return min(4 + 2 * text.count("!"), 10) / 10


def _fit_to_show(text: str) -> bool:
    """Whether the line is short enough, and is not cut off at either end."""
    words = text.strip("'\"‘’“”_ ")
    return len(text.split()) <= MOST_WORDS and not words[:1].islower() and not words.endswith(("-", "—", "–", ":"))


def _recorded_verdicts(scenes: list[Scene], examples: dict[str, tuple[str, ...]], journal: Journal) -> list[_Verdicts]:
    identity = msgspec.json.encode([_METHOD, REVISION, weights_digest(), examples], order="sorted")
    model = f"builtin/{hashlib.sha256(identity).hexdigest()[:16]}"
    requests = [[speech.text for speech in scene.speeches] for scene in scenes]
    replies = journal.recall(_TASK, model, requests)
    if missing := [index for index, reply in enumerate(replies) if reply is None]:
        fresh: list[bytes] = []
        for batch in _classify([requests[index] for index in missing], examples):
            journal.record(_TASK, model, batch)
            fresh += [reply for _, reply in batch]
        for index, reply in zip(missing, fresh, strict=True):
            replies[index] = reply
    return [msgspec.json.decode(reply, type=_Verdicts) for reply in replies if reply is not None]


def _classify(scenes: list[list[str]], examples: dict[str, tuple[str, ...]]) -> Iterator[list[tuple[list[str], bytes]]]:
    """Batches of scenes, each given as its speeches, with the verdicts as they are recorded."""
    from tqdm import tqdm

    from stp.situations.classifier.features import StateReader
    from stp.situations.classifier.judge import Judge
    from stp.situations.classifier.model import load

    model = load(weights_path())
    for name in sorted(examples.keys() - set(model.header.types)):
        if len(examples[name]) < FEWEST_EXAMPLES:
            raise BadInput(
                f"The builtin reader was not trained on the type `{name}`. List it under `types` in the taxonomy with "
                f"{FEWEST_EXAMPLES} or more `examples` (lines of dialogue), or read with a generation model."
            )
    judge = Judge(model, StateReader(), examples)
    with tqdm(total=len(scenes), desc="Reading", unit=" scenes", leave=False, disable=None) as bar:
        for start in range(0, len(scenes), _SCENES_A_CHECKPOINT):
            batch = scenes[start : start + _SCENES_A_CHECKPOINT]
            verdicts = iter(judge.verdicts([speech for scene in batch for speech in scene]))
            found = [{index: verdict for index in range(len(scene)) if (verdict := next(verdicts))} for scene in batch]
            yield list(zip(batch, map(msgspec.json.encode, found), strict=True))
            bar.update(len(batch))
