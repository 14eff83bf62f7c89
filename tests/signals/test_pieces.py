from hypothesis import given
from hypothesis import strategies as st

from stp.signals.pieces import Numberer

PIECES = st.sampled_from(
    ["a", "12345678", "123456789", "x" * 16, "x" * 17, "x" * 16 + "y", "é" * 8, "\ud800", "", "\n"]
)


@given(st.lists(st.lists(st.lists(PIECES, max_size=5).map(" ".join), max_size=4), max_size=4), st.sampled_from([1, 12]))
def test_pieces_are_those_of_a_plain_split_even_when_slots_collide(batches, bits):
    numberer = Numberer(bits)
    for texts in batches:
        numbers, sizes = numberer.number(texts)
        assert [numberer.pieces[number] for number in numbers] == " ".join(texts).split()
        assert sizes.tolist() == [len(text.split()) for text in texts]
