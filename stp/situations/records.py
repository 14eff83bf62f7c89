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
    vouched: bool = False
    """Whether the designer gave it its type, so that no gate can drop it."""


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
    """The type that best names its lines, or empty when it has none."""
    lines: tuple[str, ...]
    """Ids of its lines, the most central first. Under `discover=open`, the lines of its scenes."""
    stories: int
    kept: bool = True
    why: str = ""
    """The gate's reason, in a designer's words."""
    members: tuple[int, ...] = ()
    """Indices in `Members.members`, the most central first."""


class Member(Struct, frozen=True):
    """What is clustered: a line under `discover=typed`, a scene under `discover=open`."""

    story: str
    text: str
    lines: tuple[str, ...] = ()
    acts: dict[str, int] = {}
    """Each type that the reader found in it, with the chance in thousandths that the type is right."""
    shown: tuple[str, ...] = ()
    """The types of those of its lines that could be shown to a player."""


class Members(Struct, frozen=True):
    members: tuple[Member, ...]
    vectors: bytes
    """A row of int8 for each member."""
    typed: bool

    @property
    def noun(self) -> str:
        return "line" if self.typed else "scene"


class Clustering(Struct, frozen=True):
    clusters: tuple[Cluster, ...]
    note: str = ""
    """Why there are not as many clusters as the recipe asks for, if there are not."""

    @property
    def k(self) -> int:
        return len(self.clusters)


class Gated(Clustering, frozen=True):
    gate: str = ""
