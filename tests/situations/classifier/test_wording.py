from hypothesis import given
from hypothesis import strategies as st

from stp.situations.classifier.wording import FEWEST_WORDS, MOST_WORDS, excerpts, masked, passages, plain

speeches = st.lists(
    st.sampled_from(["Pay me now.", "Mr. J. Orme owes it!", "Will you?", "and so on " * 9, "Well—", "“No.”", "…", ""]),
    max_size=20,
).map(lambda parts: " ".join(parts).strip())


def test_plain_text_levels_names_numbers_and_contractions():
    assert plain("I won’t lend Ada Pruitt twenty-five dollars. Ye're jokin'!") == (
        "i will not lend sam ten dollars.\nyou are joking!"
    )


def test_typography_does_not_change_what_the_encoder_reads():
    assert masked("Don’t—_ever_  ask “why”.") == masked('Don\'t--ever ask "why".')


def test_a_long_speech_is_judged_by_its_two_ends():
    text = "Sit down there. " + "The wind blew hard all that night and the next day too. " * 9 + "Will you come?"
    opening, close = (text[start:end] for start, end in passages(text))
    assert opening.startswith("Sit down") and close.endswith("you come?")
    assert len(opening.split()) == len(close.split()) == 39


@given(speeches)
def test_passages_are_readable_and_excerpts_lie_within_them(text):
    for start, end in passages(text):
        assert FEWEST_WORDS <= len(text[start:end].split()) <= 2 * MOST_WORDS
        for inner in excerpts(text, (start, end)):
            assert start <= inner[0] < inner[1] <= end and inner != (start, end)
