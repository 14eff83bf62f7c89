"""Mends the numbers of a pack file, and nothing else in it."""

from stp.game.packfile import decode_pack, with_numbers
from stp.game.settings import ChecksSettings
from stp.tuning.records import Tuned
from stp.tuning.search import revise_numbers
from stp.tuning.settings import SearchSettings


def tune_pack(data: bytes, name: str, checks: ChecksSettings, search: SearchSettings, seed: int) -> tuple[bytes, Tuned]:
    """The file as it should be, and what was done to it. `name` is for errors."""
    tuned = revise_numbers(decode_pack(data, name), checks, search, seed)
    return with_numbers(data, tuned.pack), tuned
