"""The course of a debate: how its balance moved from phase to phase, and who changed sides."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from stp.signals.records import Stance, Story, Voice
from stp.signals.story import leading_stance

_SWING = Fraction(1, 10)
"""The least change in the supporters' share of statements that is worth telling."""
_ENOUGH = 3
"""The statements that must take a side for a phase to have a balance."""


class Swing(NamedTuple):
    before: int
    after: int
    """Places among the phases."""
    toward: Stance


class Convert(NamedTuple):
    name: str
    phase: int
    to: Stance


def statements_by_phase(story: Story) -> list[Counter[Stance]]:
    tallies: list[Counter[Stance]] = [Counter() for _ in story.signals.phase_boundaries]
    for voice in story.voices:
        for tally, counts in zip(tallies, voice.by_phase, strict=True):
            tally.update(counts)
    return tallies


def taking_sides(tally: Counter[Stance]) -> int:
    return tally.total() - tally["neutral"]


def swings(story: Story) -> list[Swing]:
    """Each marked change of balance, greatest first."""
    shares = {
        phase: Fraction(2 * tally["supports"] + tally["split"], 2 * sided)
        for phase, tally in enumerate(statements_by_phase(story))
        if (sided := taking_sides(tally)) >= _ENOUGH
    }
    changes = sorted(pairwise(shares), key=lambda pair: -abs(shares[pair[1]] - shares[pair[0]]))
    return [
        Swing(before, after, "supports" if shares[after] > shares[before] else "opposed")
        for before, after in changes
        if abs(shares[after] - shares[before]) >= _SWING
    ]


def converts(story: Story) -> list[Convert]:
    """Those who ended on the other side from the one on which they began."""
    return [convert for voice in story.voices if (convert := _convert(voice))]


def _convert(voice: Voice) -> Convert | None:
    stances = [leading_stance(counts) for counts in voice.by_phase]
    sides = [stance for stance in stances if stance in ("supports", "opposed")]
    if not sides or sides[0] == sides[-1]:
        return None
    return Convert(voice.name, stances.index(sides[-1]), sides[-1])
