"""What the corpus stages hand on."""

from typing import Literal

from msgspec import Struct

Gender = Literal["m", "f", ""]


class Story(Struct, frozen=True):
    file: str
    """Relative to the corpus folder, with forward slashes."""
    title: str
    paragraphs: tuple[str, ...]
    """Unwrapped: one line each."""
    words: int


class Notice(Struct, frozen=True):
    """A line of the split report: something that was skipped or looks odd."""

    file: str
    kind: str
    detail: str


class Corpus(Struct, frozen=True):
    stories: tuple[Story, ...]
    notices: tuple[Notice, ...] = ()


class Speech(Struct, frozen=True):
    """One turn of dialogue."""

    text: str
    """The spoken words alone, with narration and outer quotation marks removed."""
    quote: str
    """The span of the scene's text that holds the speech, unaltered."""
    tag: str = ""
    """The narration of the same paragraph, such as `she pleaded, taking his arm`."""
    verb: str = ""
    """The verb of speaking in the tag, in lower case."""
    speaker: str = ""
    """Who the tag says is speaking, as written: `Mrs. Peters`, `the foreman`, `she`, `I`."""
    gender: Gender = ""
    """The speaker's, where the tag shows it."""
    answers: bool = False
    """Whether this follows the scene's previous speech directly and seems to come from someone else."""


class Scene(Struct, frozen=True):
    file: str
    story: str
    index: int
    """From 0 within its story."""
    text: str
    """Paragraphs joined by blank lines."""
    speeches: tuple[Speech, ...] = ()

    @property
    def story_id(self) -> str:
        return f"{self.file}#{self.story}"

    @property
    def id(self) -> str:
        return f"{self.story_id}#{self.index}"
