"""Says in a designer's words how a build differs from the one before."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from stp.build.fingerprint import Footprint
from stp.build.hashing import flatten

Noun = tuple[str, str]
"""Singular and plural."""

_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_MAX_LISTED = 3


def count(number: int, noun: Noun) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else f'{number:,}'} {noun[number != 1]}"


def differing(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    return sorted(key for key in old.keys() | new.keys() if old.get(key, ...) != new.get(key, ...))


def setting_changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, str]:
    """Dotted key to `k: 60 → 100`."""
    before, after = flatten(dict(old)), flatten(dict(new))
    return {key: f"{key}: {_show(before, key)} → {_show(after, key)}" for key in differing(before, after)}


def file_changes(old: Mapping[str, str], new: Mapping[str, str], noun: Noun) -> list[str]:
    """Such as `two stories changed (a.txt, b.txt)`."""
    names = differing(old, new)
    kinds = {
        "changed": [name for name in names if name in old and name in new],
        "added": [name for name in names if name not in old],
        "removed": [name for name in names if name not in new],
    }
    return [f"{count(len(names), noun)} {verb} ({_some(names)})" for verb, names in kinds.items() if names]


def footprint_changes(old: Footprint, new: Footprint) -> list[str]:
    changes = [f"conf/data/{name} changed" for name in differing(old.data, new.data)]
    changes += setting_changes(old.libraries, new.libraries).values()
    if modules := differing(old.code, new.code):
        changes.append(f"stp's code changed ({_some(modules)})")
    return changes


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:_MAX_LISTED]) + (", …" if len(names) > _MAX_LISTED else "")


def _show(settings: Mapping[str, Any], key: str) -> str:
    value = settings.get(key, "not set")
    text = value if isinstance(value, str) and value else msgspec.json.encode(value).decode()
    return text if len(text) <= 80 else text[:79] + "…"
