"""Numbers the blank-separated pieces of many texts, without making a Python string of each."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_KEY_BYTES = 16
_MASKS = np.array([256**length - 1 for length in range(9)], np.uint64)
_SCRAMBLERS = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xC2B2AE3D27D4EB4F)
_SPACE = ord(" ")


class Numberer:
    """Gives each distinct piece a number, from 0.

    A dict holds the truth. In front of it is a table of recent short pieces, keyed by their very bytes, which numpy can
    look up for thousands of pieces at once. A piece that is long, or has lost its slot, is only slower.
    """

    def __init__(self, slot_bits: int = 20) -> None:
        self._shift = np.uint64(64 - slot_bits)
        self._numbers: dict[bytes, int] = {}
        self._heads, self._tails = np.zeros((2, 2**slot_bits), np.uint64)
        self._held = np.zeros(2**slot_bits, np.int32)

    @property
    def pieces(self) -> list[str]:
        return [piece.decode(errors="surrogatepass") for piece in self._numbers]

    def number(self, texts: Sequence[str]) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
        """The number of every piece, and how many pieces each text has. Blanks are the bytes up to a space."""
        encoded = [text.encode(errors="surrogatepass") for text in texts]
        joined = b" ".join([b"", *encoded, b" " * _KEY_BYTES])
        blank = np.frombuffer(joined, np.uint8) <= _SPACE
        starts, ends = (np.flatnonzero(blank[1:] != blank[:-1]) + 1).reshape(-1, 2).T.copy()
        lengths = ends - starts
        eights = np.ndarray(len(joined) - 7, "<u8", joined, strides=1)  # the eight bytes from each place on
        heads = eights[starts] & _MASKS.take(lengths, mode="clip")
        tails = eights[starts + 8] & _MASKS.take(lengths - 8, mode="clip")
        slots = ((heads * _SCRAMBLERS[0] + tails * _SCRAMBLERS[1]) >> self._shift).astype(np.intp)
        numbers = self._held[slots]
        missed = np.flatnonzero((self._heads[slots] != heads) | (self._tails[slots] != tails) | (lengths > _KEY_BYTES))
        known, spans = self._numbers, zip(starts[missed].tolist(), ends[missed].tolist(), strict=True)
        numbers[missed] = [known.setdefault(joined[start:end], len(known)) for start, end in spans]
        short = missed[lengths[missed] <= _KEY_BYTES]
        short = short[np.unique(slots[short], return_index=True)[1]]
        self._heads[slots[short]], self._tails[slots[short]] = heads[short], tails[short]
        self._held[slots[short]] = numbers[short]
        text_starts = np.cumsum([0, *(len(text) + 1 for text in encoded)])
        return numbers, np.diff(np.searchsorted(starts, text_starts, "right"))
