"""The designer's corrections to the reading."""

import difflib
from collections.abc import Sequence

from msgspec.structs import replace

from stp.errors import BadInput
from stp.situations.records import Line, Reading
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing.settings import WritingSettings
from stp.writing.vocabulary import words_of


def named_line(name: str, lines: Sequence[Line], key: str) -> Line:
    """The one line that a recipe means, by its id or by some of its words."""
    words = f" {' '.join(words_of(name))} "
    found = [line for line in lines if line.id == name] or [
        line
        for line in lines
        if words in f" {' '.join(words_of(line.signal.evidence))} {' '.join(words_of(line.text))} "
    ]
    if len(found) != 1:
        raise BadInput(f"{key}: '{name}' matches {len(found) or 'no'} lines. Give the line's id from report.html.")
    return found[0]


def retype_lines(reading: Reading, taxonomy: SituationTaxonomy, writing: WritingSettings) -> Reading:
    """A retyped line is taken on the designer's word, as sure and fit to use."""
    retyped = {}
    for name, situation in writing.retype.items():
        if situation not in taxonomy.types:
            nearest = difflib.get_close_matches(situation, taxonomy.types, n=1, cutoff=0)[0]
            raise BadInput(f"writing.retype: there is no situation type '{situation}'. Did you mean {nearest}?")
        line = named_line(name, reading.lines, "writing.retype")
        signal = replace(line.signal, type=situation, confidence=1.0)
        retyped[line.id] = replace(line, signal=signal, merit=1.0, usable=True, vouched=True)
    return replace(reading, lines=tuple(retyped.get(line.id, line) for line in reading.lines))
