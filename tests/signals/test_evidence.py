import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from stp.signals.evidence import Signal, check, locate_quote

TEXT = "The ferry didn’t sail.\nNeighbours were unable to   cross the river."
SOUND = Signal("outage", "The ferry didn’t sail.", 0.5, 1.0, "gazette")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"type": "weather"}, "unknown type"),
        ({"intensity": 1.2}, "out of range"),
        ({"confidence": -0.1}, "out of range"),
        ({"confidence": math.nan}, "out of range"),
        ({"source": " "}, "no source"),
        ({"evidence": " . "}, "no quote"),
        ({"evidence": "The ferry sailed."}, "quote not in the source"),
        ({"evidence": "able to cross"}, "quote not in the source"),
    ],
)
def test_an_invalid_signal_is_rejected_with_its_reason(change, reason):
    assert check(SOUND, {"outage"}, TEXT) == SOUND
    assert check(structs.replace(SOUND, **change), {"outage"}, TEXT).reason == reason


def test_a_quote_is_returned_as_the_source_spells_it():
    assert locate_quote("didn't sail. Neighbours", TEXT) == "didn’t sail.\nNeighbours"


@given(st.text("ab “”'\n.", max_size=8), st.text("ab “”'\n.", max_size=30))
def test_a_located_quote_is_always_verbatim(quote, text):
    found = locate_quote(quote, text)
    assert found is None or (found and found in text)
