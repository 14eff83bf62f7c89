"""The recipe's `corpus` group."""

import re
from typing import Annotated, ClassVar

from msgspec import Meta, Struct


class CorpusSettings(Struct, frozen=True, forbid_unknown_fields=True):
    LOCAL: ClassVar = ("path", "urls")

    path: str
    urls: tuple[str, ...]
    heading: Annotated[str, Meta(max_length=500)]

    def __post_init__(self) -> None:
        try:
            pattern = re.compile(self.heading)
        except re.error as error:
            raise ValueError(f"corpus.heading is not a regular expression ({error}). Correct or remove it.") from None
        if self.heading and pattern.match(""):
            raise ValueError("corpus.heading matches every line. Make it match the headings alone, or remove it.")
