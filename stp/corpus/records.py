"""What the corpus stages hand on."""

from typing import Literal

from msgspec import Struct

Gender = Literal["m", "f", ""]
NameKind = Literal["person", "place", "organisation", "other"]
NamePart = Literal["given", "surname", "full", ""]
NoticeKind = Literal[
    "skipped file", "skipped story", "left out", "missing story", "unlisted story", "odd length", "no dialogue", "novel"
]


class Story(Struct, frozen=True):
    file: str
    """Relative to the corpus folder, with forward slashes."""
    title: str
    paragraphs: tuple[str, ...]
    """Unwrapped: one line each."""
    words: int

    @property
    def id(self) -> str:
        return f"{self.file}#{self.title}"


class Notice(Struct, frozen=True):
    """A line of the split report: something that was skipped or looks odd."""

    file: str
    kind: NoticeKind
    detail: str

    @property
    def odd(self) -> bool:
        """Whether the designer may want to act. Leaving out a preface or a licence is routine."""
        return self.kind != "left out"

    def __str__(self) -> str:
        return f"{self.file}: {self.detail}"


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
    continues: bool = False
    """Whether this is a later paragraph of the previous speech."""
    nested: bool = False
    """Whether this is dialogue inside a story that a character tells."""
    paragraph: int = 0
    """From 0 within its story."""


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


class Name(Struct, frozen=True, array_like=True):
    """What one story shows about a name."""

    kind: NameKind
    gender: Gender = ""
    part: NamePart = ""
    alone: bool = False
    """Whether the story calls someone by this one word, with no title or article."""


class Lexicon(Struct, frozen=True):
    """The proper nouns of a corpus. The lists of names give the ids of the stories that each occurs in."""

    stories: dict[str, dict[str, Name]]
    """For each story id, its names and their separate words, in lower case."""
    plain_words: frozenset[str]
    """Dialect and rare words that the corpus writes in lower case, so that a capital alone makes no name of them."""
    given_names: dict[str, dict[str, tuple[str, ...]]]
    """Under "m" and "f"."""
    surnames: dict[str, tuple[str, ...]]
    places: dict[str, tuple[str, ...]]
    real_places: dict[str, tuple[str, ...]]
    organisations: dict[str, tuple[str, ...]]


class Mention(Struct, frozen=True):
    """A name in a text, with its article and title and without its possessive."""

    start: int
    end: int
    text: str
    kind: NameKind
    gender: Gender = ""
    title: str = ""
    """As written: `Mr.`, `Aunt`, `old man`."""
    name: str = ""
    """The text less its article and title."""
    part: NamePart = ""
    vocative: bool = False
    """Whether the sentence addresses this person."""
    article: bool = False
    """Whether the text begins with `the`."""
    plural: bool = False
    """Whether this is a family: `the Hendersons`."""
