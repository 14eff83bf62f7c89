"""Finds where each value stands in a JSON text, so that a fault can be pointed at and a number replaced in place."""

import json
import re
from typing import NamedTuple

from stp.game.numbers import Keys

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}\[\]]|[-\w.+]+', re.DOTALL | re.ASCII)


class Spot(NamedTuple):
    """Positions among the text's tokens, which are the same however the text is encoded."""

    key: int
    """For an item of a list, the same as `value`."""
    value: int


def tokens(text: str) -> list[re.Match[str]]:
    return list(_TOKEN.finditer(text))


def too_deep(text: str, limit: int) -> int | None:
    """Where the nesting first passes the limit."""
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "{[") - (token[0] in "}]")
        if depth > limit:
            return token.start()
    return None


def spots(text: str) -> tuple[dict[Keys, Spot], list[Keys]]:
    """The spot of every value in a valid text, and the keys that are given twice. The later of two counts."""
    found: dict[Keys, Spot] = {}
    repeated: list[Keys] = []
    open_holders: list[Keys] = []
    lengths: list[int | None] = []  # None for an object
    key: tuple[str, int] | None = None
    for index, token in enumerate(match[0] for match in tokens(text)):
        if token in "}]":
            open_holders.pop()
            lengths.pop()
            continue
        keys: Keys = ()
        if lengths and lengths[-1] is not None:
            keys = (*open_holders[-1], lengths[-1])
            lengths[-1] += 1
        elif key:
            keys = (*open_holders[-1], key[0])
        elif lengths:
            key = json.loads(token) if "\\" in token else token[1:-1], index
            continue
        if keys in found:
            repeated.append(keys)
        found[keys], key = Spot(key[1] if key else index, index), None
        if token in "{[":
            open_holders.append(keys)
            lengths.append(0 if token == "[" else None)
    return found, repeated


def line_and_column(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
