"""Gets plain records out of another game's log file: JSON, JSON Lines or CSV, whatever its name says."""

import csv
import io
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import jiter
import msgspec

from stp.errors import BadInput

_SEPARATORS = ",;\t|"
_MOST_TITLE_LINES = 50


class Records(NamedTuple):
    items: list[Any]
    cut_off: bool = False


class NotALog(Exception):
    """Says why a file holds no play log."""


@lru_cache(4096)
def plain(word: str) -> str:
    """A name or word as it is compared: `Event ID`, `event_id` and `eventId` are one."""
    return re.sub(r"[\s_-]+", "", word).casefold()


def field(record: Any, name: str) -> Any:
    """The value at a dotted name, or None."""
    if isinstance(record, list):
        first, _, rest = name.partition(".")
        value = record[int(first)] if first.isdecimal() and int(first) < len(record) else None
        return field(value, rest) if rest else value
    if not isinstance(record, dict):
        return None
    if name in record:
        return record[name]
    first, _, rest = name.partition(".")
    if first in record:
        return field(record[first], rest)
    for key, value in record.items():
        if plain(key) == plain(name):
            return value
        if rest and plain(key) == plain(first):
            return field(value, rest)
    return None


def is_json(text: str) -> bool:
    """A table's title may begin with a bracket too."""
    return re.match(r'\s*(\{\s*("|\}|$)|\[\s*([\[\]{]|$))', text) is not None


def json_records(text: str, file: str) -> Records:
    try:
        return Records([msgspec.json.decode(text)])
    except msgspec.DecodeError as error:
        problem = str(error)
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    items = []
    for number, line in lines:
        try:
            items.append(msgspec.json.decode(line))
        except msgspec.DecodeError as error:
            if not items:
                return _cut_document(text, file, problem)
            if number < lines[-1][0]:
                raise BadInput(f"{file}, line {number}: {error}. Mend or delete that line.") from None
    return Records(items, cut_off=len(items) < len(lines))


def _cut_document(text: str, file: str, problem: str) -> Records:
    if "truncated" not in problem:
        raise BadInput(f"{file}: {problem}. Mend it, or export it again.")
    try:
        return Records([jiter.from_json(text.rstrip().encode(), partial_mode=True)], cut_off=True)
    except ValueError as error:
        raise BadInput(f"{file} is cut off and cannot be read ({error}). Export it again.") from None


def table_records(text: str, file: str, needed: Sequence[str], wanted: Sequence[str]) -> Records:
    """Rows under the first line that names the `needed` columns, keyed by the `wanted` names."""
    lines = io.StringIO(text).readlines()
    try:
        start, separator, header = _find_header(lines, needed)
        rows = [row for row in csv.reader(lines[start + 1 :], delimiter=separator, skipinitialspace=True) if any(row)]
    except csv.Error as error:
        raise BadInput(f"{file} cannot be read as a table: {error}. Look for a quotation mark left open.") from None
    if missing := [name for name in wanted if plain(name) not in header]:
        raise BadInput(
            f"{file} has no column {missing[0]!r}. Its header is: {lines[start].strip()}. Correct the playlog mapping."
        )
    columns = {name: header.index(plain(name)) for name in wanted}
    cut_off = len(rows) > 1 and not text.endswith("\n") and len(rows[-1]) < min(map(len, rows[:-1]))
    # Exports that were joined repeat their header.
    first = columns[needed[0]]
    rows = [row for row in rows[: len(rows) - cut_off] if len(row) <= first or plain(row[first]) != header[first]]
    return Records([{name: row[at] for name, at in columns.items() if at < len(row)} for row in rows], cut_off)


def _find_header(lines: list[str], needed: Sequence[str]) -> tuple[int, str, list[str]]:
    for start, line in enumerate(lines[:_MOST_TITLE_LINES]):
        for separator in _SEPARATORS:
            header = [plain(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
            if all(plain(name) in header for name in needed):
                return start, separator, header
    raise NotALog(f"it has no header with the columns {needed[0]!r} and {needed[1]!r}")
