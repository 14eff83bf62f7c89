"""The one encoding and the one hash that the cache, the record and the lock share."""

import hashlib
from typing import Any

import msgspec


def digest(data: bytes) -> str:
    """Plain SHA-256, so that `sha256sum` confirms any file that the lock names."""
    return hashlib.sha256(data).hexdigest()


def encode(value: object) -> bytes:
    """The stored form of a value. Maps and sets are sorted, so that no hash seed shows through."""
    return msgspec.msgpack.encode(value, order="deterministic")


def digest_of(value: object) -> str:
    return digest(encode(value))


def pretty_json(value: object) -> bytes:
    """Sorted and one entry a line, which is what git can show and merge."""
    return msgspec.json.format(msgspec.json.encode(value, order="sorted"), indent=1) + b"\n"


def unix_lines(data: bytes) -> bytes:
    """Undo what git may do to a text file on Windows. Like git, take a zero byte as the mark of a binary file."""
    if b"\0" in data:
        return data
    # A lone carriage return goes too, or a second pass over "\r\r\n" would give other bytes than the first.
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def identity(setting: object) -> Any:
    """A setting as plain data, less the keys that its record lists as `LOCAL`.

    Those say where a thing is or how fast to go. They differ between machines that build the same bytes.
    """
    if isinstance(setting, msgspec.Struct):
        local = getattr(setting, "LOCAL", ())
        config = setting.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        names = zip(setting.__struct_fields__, setting.__struct_encode_fields__, strict=True)
        return tag | {key: identity(getattr(setting, field)) for field, key in names if field not in local}
    if isinstance(setting, list | tuple):
        return [identity(item) for item in setting]
    if isinstance(setting, dict):
        return {str(key): identity(item) for key, item in setting.items()}
    return msgspec.to_builtins(setting, order="deterministic")


def flatten(tree: object, prefix: str = "") -> dict[str, Any]:
    """Nested settings by dotted key."""
    if not isinstance(tree, dict):
        return {prefix: tree}
    flat: dict[str, Any] = {}
    for key, branch in tree.items():
        flat |= flatten(branch, f"{prefix}.{key}" if prefix else str(key))
    return flat
