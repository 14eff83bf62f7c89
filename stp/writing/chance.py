"""Choices that look arbitrary and are the same on every machine."""

import hashlib
from collections.abc import Iterable


def lot(*keys: object) -> int:
    """A number drawn for these keys."""
    return int.from_bytes(hashlib.sha256("\0".join(map(str, keys)).encode()).digest()[:6])


def shuffled(words: Iterable[str], *keys: object) -> list[str]:
    """Each word draws its own lot, so that adding or removing one leaves the others in order."""
    return sorted(words, key=lambda word: lot(word, *keys))
