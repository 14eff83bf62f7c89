"""Looks keys up in a recipe's typed record, and puts each fault against it in a designer's words."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from stp.build.hashing import flatten
from stp.spelling import nearest

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a group of settings",
    "null": "nothing",
}


def is_text(shape: type, key: str) -> bool:
    return any(isinstance(node, inspect.StrType) for node in _types_at(shape, key))


def is_text_list(shape: type, key: str) -> bool:
    return is_text(shape, f"{key}.0") and any(isinstance(n, inspect.CollectionType) for n in _types_at(shape, key))


def explain(error: msgspec.ValidationError, settings: dict[str, Any], shape: type) -> str:
    fault, _, path = str(error).partition(" - at `$")
    key = path.strip(".`")
    flat = flatten(settings)
    within = f"{key}." if key else ""
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", fault, re.DOTALL):
        wrong = within + unknown[1]
        typed = next((name for name in flat if name.startswith(f"{wrong}.")), wrong)
        known = {name for name in [*flat, *_fields(shape, key)] if _types_at(shape, name) and name != typed}
        meant = " or ".join(sorted(name for name in known if name.endswith(f".{typed}"))) or nearest(typed, known)
        return f"Unknown setting {typed}. The nearest is {meant}; `--cfg job` lists them all."
    if missing := re.fullmatch(r"Object missing required field `(.*)`", fault):
        return f"{within}{missing[1]} is not set. Add it to the recipe."
    given = f"{key}={flat[key]}" if key in flat else key
    if bound := re.fullmatch(r"Expected `(?:int|float)` ([<>]=?) (\S+)", fault):
        if bound[1].endswith("="):
            return f"{given} is impossible. The nearest valid value is {bound[2]}."
        return f"{given} is impossible. It must be {'above' if bound[1] == '>' else 'below'} {bound[2]}."
    nodes = _types_at(shape, key, unwrap=False)
    if options := [str(value) for node in nodes if isinstance(node, inspect.LiteralType) for value in node.values]:
        return (
            f"{given} is not a choice. The nearest is {nearest(str(flat.get(key)), options)}, of {', '.join(options)}."
        )
    if wrong_kind := re.fullmatch(r"Expected `(.*)`, got `.*`", fault):
        return f"{given}: it must be {' or '.join(_KINDS.get(kind, kind) for kind in wrong_kind[1].split(' | '))}."
    for node in nodes:
        if isinstance(node, inspect.Metadata) and (advice := (node.extra_json_schema or {}).get("description")):
            return f"{given} will not do. {advice}"
    return f"{given}: {fault}" if given else fault


def _fields(shape: type, key: str) -> list[str]:
    structs = [node for node in _types_at(shape, key) if isinstance(node, inspect.StructType)]
    return [f"{key}.{field.encode_name}".lstrip(".") for node in structs for field in node.fields]


def _types_at(shape: type, key: str, unwrap: bool = True) -> list[inspect.Type]:
    """The types that a dotted key can have: none if it is unknown, and several under a union."""
    nodes = [_type_info(shape)]
    for part in key.split(".") if key else ():
        nodes = [child for node in _plain(nodes) for child in _children(node, part)]
    return list(_plain(nodes)) if unwrap else nodes


@cache
def _type_info(shape: type) -> inspect.Type:
    return inspect.type_info(shape)


def _plain(nodes: Iterable[inspect.Type]) -> Iterator[inspect.Type]:
    for node in nodes:
        if isinstance(node, inspect.Metadata):
            yield from _plain([node.type])
        elif isinstance(node, inspect.UnionType):
            yield from _plain(node.types)
        else:
            yield node


def _children(node: inspect.Type, part: str) -> list[inspect.Type]:
    if isinstance(node, inspect.StructType):
        return [field.type for field in node.fields if field.encode_name == part]
    if isinstance(node, inspect.DictType):
        return [node.value_type]
    if isinstance(node, inspect.CollectionType):
        return [node.item_type]
    return [node] if isinstance(node, inspect.AnyType) else []
