"""Holds a JSON document against the pack's record types, and says what is wrong in a designer's words."""

import difflib
import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec import inspect

from stp.game.numbers import Keys
from stp.game.pack import Pack
from stp.spelling import nearest

_KINDS: dict[type, tuple[type, str]] = {
    inspect.IntType: (int, "a whole number, with no quotation marks or decimal point"),
    inspect.StrType: (str, "text in quotation marks"),
    inspect.LiteralType: (str, "text in quotation marks"),
    inspect.BoolType: (bool, "true or false"),
    inspect.ListType: (list, "a list in [ ]"),
    inspect.DictType: (dict, "an object in { }"),
    inspect.StructType: (dict, "an object in { }"),
}
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_TYPO_LIKENESS = 0.75


class Fault(NamedTuple):
    keys: Keys
    message: str


def shape_faults(document: object) -> Iterator[Fault]:
    return _faults(document, _pack_type(), ())


@cache
def _pack_type() -> inspect.Type:
    return inspect.type_info(Pack)


def _faults(value: Any, shape: inspect.Type, keys: Keys) -> Iterator[Fault]:
    if isinstance(shape, inspect.Metadata):
        shape = shape.type
    if isinstance(shape, inspect.UnionType):  # The format's only unions are "this or null".
        if value is None:
            return
        shape = shape.types[0]
    kind, wanted = _KINDS[type(shape)]
    if not _is_exactly(value, kind):
        yield Fault(keys, f"this must be {wanted}, not {_shown(value)}.")
    elif isinstance(shape, inspect.StructType):
        yield from _record_faults(value, shape, keys)
    elif isinstance(shape, inspect.DictType):
        for key, item in value.items():
            yield from _faults(key, shape.key_type, (*keys, key))
            yield from _faults(item, shape.value_type, (*keys, key))
    elif isinstance(shape, inspect.ListType):
        if len(value) < (shape.min_length or 0):
            yield Fault(keys, f"this list has {len(value)} and needs at least {shape.min_length}.")
        elif shape.max_length and len(value) > shape.max_length:
            yield Fault(keys, f"this list has {len(value):,} and the limit is {shape.max_length:,}.")
        for index, item in enumerate(value):
            yield from _faults(item, shape.item_type, (*keys, index))
    elif isinstance(shape, inspect.LiteralType):
        if value not in shape.values:
            yield Fault(
                keys, f"{_shown(value)} is not a choice. The nearest is {nearest(value, map(str, shape.values))}."
            )
    elif isinstance(shape, inspect.IntType):
        if shape.ge is not None and shape.le is not None and not shape.ge <= value <= shape.le:
            yield Fault(keys, f"{_shown(value)} is out of range. Use {shape.ge:,} to {shape.le:,}.")
    elif kind is str and _HALF_A_CHARACTER.search(value):
        yield Fault(keys, "this text holds half of a \\u pair. Type the character again.")


def _record_faults(record: dict[str, Any], shape: inspect.StructType, keys: Keys) -> Iterator[Fault]:
    """An unknown key is the designer's own, unless it is nearly the name of one that the record lacks."""
    fields = {field.name: field for field in shape.fields}
    absent = [name for name in fields if name not in record]
    for key, value in record.items():
        if key in fields:
            yield from _faults(value, fields[key].type, (*keys, key))
        elif meant := _mistyped(key, tuple(absent)):
            absent.remove(meant)
            advice = f'If "{key}" is your own, call it "_{key}".'
            yield Fault((*keys, key), f'there is no key "{key}". The nearest is "{meant}". {advice}')
    for name in absent:
        if fields[name].required:
            yield Fault(keys, f'the key "{name}" is missing. Add it.')


def _mistyped(key: str, names: tuple[str, ...]) -> str:
    close = difflib.get_close_matches(key.lower(), names, 1, _TYPO_LIKENESS) if key[:1] not in "_$" else []
    return close[0] if close else ""


def _is_exactly(value: object, kind: type) -> bool:
    """True is an int to `isinstance`."""
    return type(value) is kind


def _shown(value: object) -> str:
    text = "an object" if isinstance(value, dict) else "a list" if isinstance(value, list) else json.dumps(value)
    return text if len(text) <= 40 else f"{text[:40]}…"
