"""What the situation stages hand on."""

from msgspec import Struct

from stp.signals.evidence import Rejection, Signal


class Line(Struct, frozen=True):
    """A speech with a type: a situation, or one of the `reply_*` kinds."""

    id: str
    """A short digest of the quote: stable under edits elsewhere, and what a recipe names to drop or retype it."""
    signal: Signal
    """`source` is the scene's id and `confidence` the chance that the type is right."""
    speech: int
    """Index in the scene's speeches."""
    text: str
    """The spoken words, trimmed to the sentences that perform the act."""
    merit: float
    """The chance that the type is right and that `text` stands alone. Ranks lines as descriptions."""
    usable: bool
    """Whether it is sure enough to be shown to a player."""


class Reading(Struct, frozen=True):
    lines: tuple[Line, ...]
    """Situations."""
    replies: tuple[Line, ...] = ()
    summaries: dict[str, str] = {}
    """Scene id to one generic sentence. Empty without a generation model."""
    rejected: tuple[Rejection, ...] = ()


class Cluster(Struct, frozen=True):
    id: int
    situation: str
    """The commonest type among its lines, or empty when it has none."""
    lines: tuple[str, ...]
    """Ids of its lines, the most central first. Under `discover=open`, the lines of its scenes."""
    stories: int
    kept: bool = True
    why: str = ""
    """The gate's reason, in a designer's words."""
