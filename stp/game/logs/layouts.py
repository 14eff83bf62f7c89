"""Gets plain records out of another game's log file: JSON, JSON Lines or CSV, whatever its name says."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import jiter

from stp.errors import BadInput
from stp.tables import json_lines, plain, read_table


class Records(NamedTuple):
    items: list[Any]
    cut_off: bool = False


class NotALog(Exception):
    """Says why a file holds no play log."""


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


def json_records(text: str, file: str) -> Records:
    try:
        values, cut_off = json_lines(text, file)
    except BadInput as error:
        if "was truncated" not in str(error):
            raise
        try:
            return Records([jiter.from_json(text.rstrip().encode(), partial_mode=True)], cut_off=True)
        except ValueError:
            raise error from None
    return Records([value for _, value in values], cut_off)


def table_records(text: str, file: str, needed: Sequence[str], wanted: Sequence[str]) -> Records:
    """Rows under the first line that names the `needed` columns, keyed by the `wanted` names."""
    table = read_table(text, file, lambda header: all(plain(name) in header for name in needed))
    if table is None:
        raise NotALog(
            f"it does not start as JSON does, and has no header with the columns {needed[0]!r} and {needed[1]!r}"
        )
    for name in wanted:
        if (count := table.header.count(plain(name))) != 1:
            raise BadInput(
                f"{file} has {count or 'no'} columns named {name!r}. Its header is: {table.header_line[:300]}. "
                "Correct the header or the playlog mapping."
            )
    columns = {name: table.header.index(plain(name)) for name in wanted}
    rows = [{name: cells[at] for name, at in columns.items() if at < len(cells)} for _, cells in table.rows]
    return Records(rows, table.cut_off)
