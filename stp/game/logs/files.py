"""Finds and reads play logs, in stp's format or through a mapping."""

import os
from collections.abc import Iterator
from pathlib import Path

from stp.errors import BadInput
from stp.files import decode, read_bytes
from stp.game.logs.jsonl import as_lines, decode_logs, is_own_log
from stp.game.logs.layouts import NotALog
from stp.game.logs.mapping import mapped_logs
from stp.game.logs.records import Found, Note
from stp.game.logs.settings import PlaylogSettings

MAX_LOG_BYTES = 256 * 2**20
MAX_LOG_FILES = 200_000

_SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".txt", ".log")


def log_files(path: Path) -> list[Path]:
    """The file itself, or every log at any depth of a folder."""
    if not path.exists():
        raise BadInput(f"There is no {path}. Set logs= to a play log or a folder of them.")
    if not path.is_dir():
        return [path]
    files: list[Path] = []
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        files += [Path(folder, name) for name in names if name.lower().endswith(_SUFFIXES) and name[0] not in ".~"]
        if len(files) > MAX_LOG_FILES:
            raise BadInput(f"{path} holds more than {MAX_LOG_FILES:,} logs, which is the limit. Give a part of them.")
    if not files:
        raise BadInput(
            f"{path} holds no play logs ({', '.join(_SUFFIXES)}). Save one from play.html, or run stp simulate."
        )
    return sorted(files, key=str)


def read_logs(path: Path, mapping: PlaylogSettings) -> Iterator[Found | Note]:
    """The games in a file or folder, a file at a time."""
    for file in log_files(path):
        yield from read_log(file, mapping)


def read_log(path: Path, mapping: PlaylogSettings) -> list[Found | Note]:
    """The games in a file, and notes on what was wrong with it."""
    data, file = read_bytes(path, MAX_LOG_BYTES), str(path)
    try:
        text = decode(data, file)
    except BadInput:
        return [Note("not_a_log", file, "it is not text. Save a spreadsheet as CSV")]
    try:
        return list(_entries(text, file, mapping))
    except NotALog as reason:
        return [Note("not_a_log", file, str(reason))]
    except RecursionError:
        raise BadInput(f"{file} is nested too deeply to be a play log. Move it out of the logs.") from None


def _entries(text: str, file: str, mapping: PlaylogSettings) -> Iterator[Found | Note]:
    if not text.strip():
        raise NotALog("it is empty")
    lines = as_lines(text)
    return decode_logs(lines, file) if is_own_log(lines, file) else mapped_logs(text, file, mapping)
