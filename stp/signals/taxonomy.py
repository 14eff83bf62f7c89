"""A taxonomy: the closed, versioned list of types that a signal may have."""

from typing import Annotated

from msgspec import Meta, Struct

from stp import data


class SignalType(Struct, frozen=True):
    definition: Annotated[str, Meta(min_length=1)]


class Taxonomy(Struct, frozen=True):
    """What every taxonomy file has. Its other keys belong to the pipeline that uses it."""

    name: Annotated[str, Meta(min_length=1)]
    version: Annotated[int, Meta(ge=1)]
    """Raised by hand whenever a type is added, removed or redefined."""
    types: Annotated[dict[str, SignalType], Meta(min_length=1)]


def load_taxonomy(file: str) -> Taxonomy:
    return data.load(file, Taxonomy)
