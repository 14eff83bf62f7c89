"""The settings of the story-signal and resilience recipes."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Days = Annotated[int, Meta(ge=1, le=36_500)]
DateOrder = Literal["detect", "day_first", "month_first"]
DataFile = Annotated[
    str, Meta(pattern=r"^[\w-]+(/[\w-]+)*\Z", description="Name a file under conf/data/, without its .yaml.")
]


class TaxonomySettings(Struct, frozen=True, forbid_unknown_fields=True):
    file: DataFile


class LexiconSettings(Struct, frozen=True, forbid_unknown_fields=True):
    file: DataFile
    opposed: tuple[str, ...]
    supports: tuple[str, ...]
    """Entries to add to the file's. One that the file has on the other side changes sides."""
