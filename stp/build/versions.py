"""Reading the JSON files that stp stores, each of which carries a `format` number."""

from typing import TypeVar

import msgspec

from stp.errors import BadInput

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: int


def decode_versioned(data: bytes, shape: type[T], known: int, name: str, remedy: str) -> T:
    try:
        if (found := msgspec.json.decode(data, type=_Versioned).format) > known:
            raise BadInput(f"{name} has format {found}, and this stp reads up to {known}. Upgrade stp.")
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(f"{name} is damaged ({error}). {remedy}") from None
