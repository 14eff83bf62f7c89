"""Finds a record's fields under the names that people give them."""

from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import normalize

from stp import data
from stp.errors import BadInput
from stp.tables import plain, read_table

Rows = list[tuple[int, Any]]
"""Records with their line numbers."""


class Fields:
    def __init__(self, kind: str) -> None:
        self._names = data.load("signals/fields", dict[str, dict[str, list[str]]])[kind]
        self._layouts: dict[tuple[str, ...], list[tuple[str, str]]] = {}

    def pick(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """The fields that have a value, by their own names. Of two names for one field, the first listed wins."""
        keys = tuple(record)
        if keys not in self._layouts:
            given = {plain(key): key for key in keys}
            self._layouts[keys] = [
                (field, given[plain(name)])
                for field, names in self._names.items()
                for name in reversed([field, *names])
                if plain(name) in given
            ]
        values = ((field, _tidy(record[key])) for field, key in self._layouts[keys])
        return {field: value for field, value in values if value is not None and value != ""}

    def table(self, text: str, file: str, needed: Sequence[Sequence[str]]) -> tuple[Rows, bool]:
        """The rows, and whether one more is cut off. The header must have one field from each group of `needed`."""

        def is_header(cells: list[str]) -> bool:
            found = self.pick(dict.fromkeys(cells, True))
            return all(found.keys() & set(group) for group in needed)

        table = read_table(text, file, is_header)
        if table is None:
            wanted = ", and ".join(" or ".join(f"`{field}`" for field in group) for group in needed)
            raise BadInput(f"{file} is neither JSON nor a table whose header has {wanted}. Add or rename the columns.")
        if twice := [name for name in table.header if table.header.count(name) > 1 and self.pick({name: True})]:
            raise BadInput(f"{file} has two columns named {twice[0]!r}. Rename or remove one.")
        return [(line, dict(zip(table.header, cells, strict=False))) for line, cells in table.rows], table.cut_off


def _tidy(value: Any) -> Any:
    return normalize("NFC", value.strip()) if isinstance(value, str) else value
