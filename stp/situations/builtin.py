"""The read stage without a generation model: a small classifier types each speech."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from stp.build.journal import Journal
from stp.corpus.records import Scene
from stp.errors import BadInput
from stp.files import read_bytes
from stp.providers.onnx import REVISION
from stp.signals.evidence import Rejection, Signal, check
from stp.situations.classifier.verdict import Verdict
from stp.situations.classifier.wording import plain
from stp.situations.lines import REPLY, collect, fit_to_show, make_line
from stp.situations.records import Reading
from stp.situations.taxonomy import SituationTaxonomy

WEIGHTS_VARIABLE = "STP_READER_WEIGHTS"
USABLE_MERIT = 0.09
FEWEST_EXAMPLES = 3

_TASK = "read"
_METHOD = 2
"""Raise this when a change to the classifier's code alters its verdicts, so that recorded ones are not reused."""
_MAX_WEIGHTS_BYTES = 64 * 2**20
_SCENES_A_CHECKPOINT = 128
_LONGEST_REPLY = 14
_PARTICULAR = re.compile(r"\b(?:sam|ten|he|him|his|she|her|they|them|their|sir|madam|ma'am|miss|mister)\b")
"""What ties a reply to its own scene. In plain text every name is `sam` and every number `ten`."""

_Examples = dict[str, tuple[str, ...]]
"""Each type to look for, with the lines by which to find it if the classifier was not trained on it."""
_Verdicts = dict[int, Verdict]
"""By index of speech within a scene."""


def weights_path() -> Path:
    """The shipped weights, unless the environment names others."""
    return Path(os.environ.get(WEIGHTS_VARIABLE) or Path(__file__).parent / "classifier" / "weights.npz")


def weights_digest() -> str:
    return hashlib.sha256(read_bytes(weights_path(), _MAX_WEIGHTS_BYTES)).hexdigest()


def read_builtin(scenes: Sequence[Scene], taxonomy: SituationTaxonomy, journal: Journal) -> Reading:
    """Every speech that plausibly performs an act. Only scenes that the journal lacks go to the classifier."""
    examples, unknown = _findable(taxonomy)
    if unknown:
        raise BadInput(
            f"The builtin reader was not trained on the type `{unknown[0]}`. List it under `types` in the taxonomy "
            f"with {FEWEST_EXAMPLES} or more `examples` (lines of dialogue), or read with a generation model."
        )
    return _read(scenes, examples, journal)


def skim(scenes: Sequence[Scene], taxonomy: SituationTaxonomy, journal: Journal) -> Reading:
    """The reading that goes before a generation model's. It leaves to that model any type that it cannot find."""
    return _read(scenes, _findable(taxonomy)[0], journal)


def _findable(taxonomy: SituationTaxonomy) -> tuple[_Examples, list[str]]:
    """The types that the classifier can find, and the names of the rest."""
    from stp.situations.classifier.model import load

    trained = load(weights_path()).header.types
    listed = {name: entry.examples for name, entry in taxonomy.types.items()} | dict.fromkeys(taxonomy.replies, ())
    findable = {name: lines for name, lines in listed.items() if len(lines) >= FEWEST_EXAMPLES}
    findable |= {name: () for name in listed if name in trained}
    return findable, sorted(listed.keys() - findable.keys())


def _read(scenes: Sequence[Scene], examples: _Examples, journal: Journal) -> Reading:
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
            fits = fit_to_show(text) and (not verdict.type.startswith(REPLY) or _anyone_could_say(text))
            lines.append(make_line(scene, index, checked, text, merit, merit >= USABLE_MERIT and fits))
    return collect(lines, rejected)


def _intensity(text: str) -> float:
    """How heated the line is, going by its exclamation marks."""
    return min(4 + 2 * text.count("!"), 10) / 10


def _anyone_could_say(reply: str) -> bool:
    return len(reply.split()) <= _LONGEST_REPLY and not _PARTICULAR.search(plain(reply))


def _recorded_verdicts(scenes: list[Scene], examples: _Examples, journal: Journal) -> list[_Verdicts]:
    identity = msgspec.json.encode([_METHOD, REVISION, weights_digest(), examples], order="sorted")
    model = f"builtin/{hashlib.sha256(identity).hexdigest()[:16]}"
    requests = [[speech.text for speech in scene.speeches] for scene in scenes]
    replies = journal.recall(_TASK, model, requests)
    if missing := [request for request, reply in zip(requests, replies, strict=True) if reply is None]:
        for batch in _classify(missing, examples):
            journal.record(_TASK, model, batch)
        replies = journal.recall(_TASK, model, requests)
    return [_decode(reply or b"", scene) for reply, scene in zip(replies, scenes, strict=True)]


def _decode(reply: bytes, scene: Scene) -> _Verdicts:
    with suppress(msgspec.DecodeError):
        verdicts = msgspec.json.decode(reply, type=_Verdicts)
        if all(0 <= index < len(scene.speeches) for index in verdicts):
            return verdicts
    raise BadInput(
        f"The recorded reading of {scene.id} is damaged. Restore the pack's record folder from version control, "
        "or delete it to have the stories read again."
    )


def _classify(scenes: list[list[str]], examples: _Examples) -> Iterator[list[tuple[list[str], bytes]]]:
    """Batches of scenes, each given as its speeches, with the verdicts as they are recorded."""
    from tqdm import tqdm

    from stp.situations.classifier.features import StateReader
    from stp.situations.classifier.judge import Judge
    from stp.situations.classifier.model import load

    model = load(weights_path())
    judge = Judge(model, StateReader(model.down, model.up), examples)
    with tqdm(total=len(scenes), desc="Reading", unit=" scenes", leave=False, disable=None) as bar:
        for start in range(0, len(scenes), _SCENES_A_CHECKPOINT):
            batch = scenes[start : start + _SCENES_A_CHECKPOINT]
            verdicts = iter(judge.verdicts([speech for scene in batch for speech in scene]))
            found = [{index: verdict for index in range(len(scene)) if (verdict := next(verdicts))} for scene in batch]
            yield list(zip(batch, map(msgspec.json.encode, found), strict=True))
            bar.update(len(batch))
