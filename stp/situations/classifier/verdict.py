"""What the classifier says of one speech. This is what a pack's record keeps, so it is small and has no floats."""

from msgspec import Struct


class Verdict(Struct, frozen=True, array_like=True):
    type: str
    start: int
    end: int
    """The part of the speech's text that performs the act."""
    confidence: int
    """The chance that the type is right, in thousandths."""
    merit: int
    """The chance that it is right and that the part stands alone, in thousandths."""
