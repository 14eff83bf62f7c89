"""Collects the story files at a path."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from msgspec import Struct

from stp.corpus.records import Notice
from stp.errors import BadInput
from stp.files import decode, read_bytes

MAX_FILES = 5_000
MAX_FILE_BYTES = 64 * 2**20
MAX_CORPUS_BYTES = 512 * 2**20

FORMATS = {
    ".txt": "text",
    ".text": "text",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".epub": "epub",
    ".docx": "docx",
}
ARCHIVES = ("epub", "docx")
_READABLE = ".txt, .md, .html, .epub or .docx"
_PAPERWORK = ("readme", "license", "licence", "changelog")


class Gathered(Struct, frozen=True):
    files: dict[str, bytes]
    """Canonical bytes, by name within the folder."""
    skipped: tuple[Notice, ...]


def format_of(name: str) -> str:
    return FORMATS.get(PurePosixPath(name).suffix.lower(), "text")


def canonical(name: str, data: bytes) -> bytes:
    """The same bytes whatever the encoding and line ends, so that a Windows checkout changes no digest."""
    return data if format_of(name) in ARCHIVES else decode(data, name).encode()


def gather(path: Path) -> Gathered:
    """The story files of a folder and its subfolders, or one file."""
    if not path.exists():
        raise BadInput(f"{path} does not exist. Set corpus.path to a story file or a folder of them.")
    folder, found = (path, list(_walk(path))) if path.is_dir() else (path.parent, [path])
    files: dict[str, bytes] = {}
    skipped = []
    size = 0
    for file in found:
        # macOS writes accents in names as separate marks; the lock must not depend on that.
        name = unicodedata.normalize("NFC", os.fsencode(file.relative_to(folder).as_posix()).decode(errors="replace"))
        if reason := _reason_to_skip(file, chosen=file == path):
            skipped.append(Notice(name, "skipped file", f"skipped, {reason}"))
            continue
        data = read_bytes(file, MAX_FILE_BYTES)
        if (size := size + len(data)) > MAX_CORPUS_BYTES:
            raise BadInput(f"{path} holds more than the limit of {MAX_CORPUS_BYTES >> 20} MB. Use fewer files.")
        files[name] = canonical(str(file), data)
    if not found:
        raise BadInput(f"{path} is an empty folder. Put your stories in it as {_READABLE} files.")
    if not files:
        raise BadInput(f"{path} has no story that stp can read ({skipped[0]}). Save your stories as {_READABLE}.")
    return Gathered(dict(sorted(files.items())), tuple(sorted(skipped, key=str)))


def _walk(root: Path) -> Iterator[Path]:
    """Every file under a folder, and every folder that is not entered."""

    def refuse(error: OSError) -> None:
        raise BadInput(f"Cannot read {error.filename}: {error.strerror}. Check its permissions.")

    count = 0
    for parent, folders, files in os.walk(root, onerror=refuse):
        if (count := count + len(folders) + len(files)) > MAX_FILES:
            raise BadInput(f"{root} holds more than {MAX_FILES:,} files. Set corpus.path to the stories' own folder.")
        closed = [name for name in folders if _is_hidden(name) or Path(parent, name).is_symlink()]
        folders[:] = sorted(set(folders) - set(closed))
        yield from (Path(parent, name) for name in sorted(files + closed))


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX"))


def _reason_to_skip(file: Path, chosen: bool) -> str:
    """Empty for a story file. One `chosen` by name is read whatever it is called, unless its suffix rules it out."""
    if not chosen and _is_hidden(file.name):
        return "it is hidden or temporary"
    if not file.is_file():
        return "it is a link or a device, not a file"
    if file.suffix.lower() not in FORMATS and (file.suffix or not chosen):
        return f"it is not {_READABLE}"
    if not chosen and file.stem.lower() in _PAPERWORK:
        return "it is about the folder, not a story"
    return ""
