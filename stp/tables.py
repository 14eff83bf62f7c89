"""Rows out of a table or JSON Lines file, as people and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from stp.errors import BadInput

_SEPARATORS = ",;\t|"
_MOST_TITLE_LINES = 50
_LONGEST_CELL = 2**30


class Table(NamedTuple):
    header: list[str]
    """The columns' `plain` names."""
    header_line: str
    rows: list[tuple[int, list[str]]]
    """Each row's line number and cells. Empty rows and repeats of the header are left out."""
    cut_off: bool
    """Whether the file stops in the middle of one more row."""


@lru_cache(4096)
def plain(word: str) -> str:
    """A name or word as it is compared: `Event ID`, `event_id` and `eventId` are one."""
    return re.sub(r"[\s_\ufeff-]+", "", word).casefold()


def is_json(text: str) -> bool:
    """A table's title may begin with a bracket too."""
    return re.match(r'\s*(\{\s*("|\}|$)|\[\s*([\[\]{]|$))', text) is not None


def json_lines(text: str, file: str) -> tuple[list[tuple[int, Any]], bool]:
    """Each JSON value in the text with its line number, and whether a last line is cut off.

    One document counts as one value, however many lines it takes.
    """
    try:
        try:
            return [(1, msgspec.json.decode(text))], False
        except msgspec.DecodeError as error:
            return _line_by_line(text, file, _located(str(error), text))
    except RecursionError:
        raise BadInput(f"{file} is nested too deeply to be read. Export it again.") from None


def _located(problem: str, text: str) -> str:
    return re.sub(r"byte (\d+)", lambda at: f"line {text.encode()[: int(at[1])].count(10) + 1}", problem)


def _line_by_line(text: str, file: str, problem: str) -> tuple[list[tuple[int, Any]], bool]:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    values: list[tuple[int, Any]] = []
    for number, line in lines:
        try:
            values.append((number, msgspec.json.decode(line.strip().lstrip("\ufeff"))))
        except msgspec.DecodeError as error:
            if not values:
                raise BadInput(f"{file}: {problem}. Mend it, or export it again.") from None
            if number < lines[-1][0] or "truncated" not in str(error):
                fault = str(error).partition(" (byte")[0]
                raise BadInput(f"{file}, line {number}: {fault}. Mend or delete that line.") from None
    return values, len(values) < len(lines)


def read_table(text: str, file: str, is_header: Callable[[list[str]], bool]) -> Table | None:
    """The rows under the first line whose `plain` cells pass for a header, or None if no line does."""
    csv.field_size_limit(_LONGEST_CELL)
    lines = io.StringIO(text).readlines()
    for start, line in enumerate(lines[:_MOST_TITLE_LINES]):
        for separator in _SEPARATORS:
            header = [plain(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
            if is_header(header):
                rows = list(_rows(lines, start + 1, separator, header, file))
                sizes = [len(cells) for _, cells in rows]
                cut_off = len(rows) > 1 and not text.endswith("\n") and sizes[-1] < min(sizes[:-1])
                return Table(header, line.strip(), rows[: len(rows) - cut_off], cut_off)
    return None


def _rows(lines: list[str], skip: int, separator: str, header: list[str], file: str) -> Iterator[tuple[int, list[str]]]:
    # Strict, or a quotation mark left open would swallow the rows after it without a word.
    reader = csv.reader(lines[skip:], delimiter=separator, skipinitialspace=True, strict=True)
    number = skip + 1
    try:
        for cells in reader:
            # Exports that were joined repeat their header.
            repeated = len(cells) == len(header) and all(
                plain(a[:200]) == b for a, b in zip(cells, header, strict=True)
            )
            if "".join(cells[len(header) :]).strip():
                raise BadInput(
                    f"{file}, line {number} has more cells than the header has names. "
                    f"Put quotation marks around any text that holds {separator!r}."
                )
            if not repeated and any(map(str.strip, cells)):
                yield number, cells
            number = skip + reader.line_num + 1
    except csv.Error:
        raise BadInput(
            f"{file}, line {number} has a quotation mark left open or out of place. "
            'Put a whole cell in quotation marks, and write "" for one inside it.'
        ) from None
