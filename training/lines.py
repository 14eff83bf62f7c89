"""The labelled lines that the reader learns from."""

import hashlib
import re
from pathlib import Path

import msgspec

from stp.corpus.speeches import find_speeches

HERE = Path(__file__).parent
MODEL_WRITTEN = "model-written"


class Labelled(msgspec.Struct, frozen=True):
    author: str
    text: str
    type: str
    grade: int
    """2 stands alone, 1 needs its context, 0 performs no act."""


def shared_lines(data: Path) -> list[Labelled]:
    return msgspec.json.Decoder(Labelled).decode_lines((data / "situations" / "lines.jsonl").read_bytes())


def labelled_lines(data: Path) -> list[Labelled]:
    own = [line for path in sorted((HERE / "labelled").glob("*.yaml")) for line in _look_up(path, data)]
    return [*shared_lines(data), *own, *written_lines()]


def surname(author: str) -> str:
    return author.split()[-1].lower()


class _Labels(msgspec.Struct):
    author: str
    volume: str
    speeches: dict[str, str]


def _look_up(path: Path, data: Path) -> list[Labelled]:
    """The lines of a file that holds labels without their text."""
    labels = msgspec.yaml.decode(path.read_bytes(), type=_Labels)
    volume = (data / "corpora" / labels.volume).read_text("utf-8-sig")
    paragraphs = [" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", volume)]
    texts = {_digest(speech.text): speech.text for spoken in find_speeches(paragraphs) for speech in spoken}
    return [
        Labelled(labels.author, texts[digest], label.split()[0], int(label.split()[1]))
        for label, digests in labels.speeches.items()
        for digest in digests.split()
        if digest in texts
    ]


def _digest(text: str) -> str:
    return hashlib.sha256(re.sub("[^a-z]", "", text.lower()).encode()).hexdigest()[:8]


def written_lines() -> list[Labelled]:
    lines = []
    for path in sorted((HERE / "written").glob("*.txt")):
        for name, grade, body in re.findall(r"^\[(\w+) (\d)\]\n([^\[]*)", path.read_text("utf-8"), re.MULTILINE):
            lines += [Labelled(MODEL_WRITTEN, text, name, int(grade)) for text in body.splitlines() if text]
    return lines


class _CueFile(msgspec.Struct):
    macros: dict[str, str]
    cues: dict[str, list[str]]


def cue_groups() -> dict[str, list[str]]:
    file = msgspec.yaml.decode((HERE / "cues.yaml").read_bytes(), type=_CueFile)
    macro = re.compile("|".join(file.macros))
    return {name: [macro.sub(lambda m: file.macros[m[0]], cue) for cue in cues] for name, cues in file.cues.items()}
