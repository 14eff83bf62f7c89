import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.signals.lexicon import FICTION_LEXICON, StanceLexicon, StanceWords, default_lexicon, load_lexicon
from stp.signals.stance import classify_stances


def stance(text, lexicon=None):
    return classify_stances([text], lexicon)[0]


@pytest.mark.parametrize("text", ["Blockchain pilots start Monday", "A summer blockbuster", "see x.org/support"])
def test_a_hit_inside_another_word_or_a_link_is_no_hit(text):
    assert stance(text) == "neutral"


@pytest.mark.parametrize("text", ["That claim is unsupported", "I disapprove", "This is unwelcome"])
def test_a_negating_prefix_turns_support_to_opposition(text):
    assert stance(text) == "opposed"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We do not support the levy", "opposed"),
        ("We can’t in conscience endorse it", "opposed"),
        ("We do not oppose the levy", "neutral"),
        ("It passed unopposed", "neutral"),
        ("It is not unwelcome", "supports"),
        ("We not only support it, we need it", "supports"),
        ("No doubt we support it", "supports"),
        ("No, we support it", "supports"),
        ("It isn't cheap but we support it", "supports"),
    ],
)
def test_negation_reaches_as_far_as_its_clause(text, expected):
    assert stance(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "It hinders us, though we welcome it",
        "An undue compliance cost, though we welcome it",
        "We oppose, oppose and are opposing it, though we welcome it",
        "Regulatory clarity is a burden",
    ],
)
def test_the_longest_entry_counts_and_counts_once(text):
    assert stance(text) == "split"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We are opposing it", "opposed"),
        ("More mandates", "opposed"),
        ("Rules must be enforceable", "supports"),
        ("She backed the act", "supports"),
        ("#AccountabilityNow", "supports"),
        ("An industry-led plan", "opposed"),
        ("We hung back. The rest went on", "neutral"),
    ],
)
def test_inflections_hashtags_and_phrases_match(text, expected):
    assert stance(text) == expected


@pytest.mark.parametrize("lexicon", [default_lexicon(), load_lexicon(FICTION_LEXICON)])
def test_every_entry_takes_its_own_side(lexicon):
    assert set(classify_stances(lexicon.words.opposed, lexicon)) == {"opposed"}
    assert set(classify_stances(lexicon.words.supports, lexicon)) == {"supports"}


def test_the_default_lists_are_whole():
    assert (len(default_lexicon().words.opposed), len(default_lexicon().words.supports)) == (52, 27)


def test_the_fiction_list_hears_what_the_policy_list_does_not():
    lines = ["You robbed me, you liar!", "I'm much obliged, friend.", "I don't trust you.", "He was robed in grey."]
    assert classify_stances(lines, load_lexicon(FICTION_LEXICON)) == ["opposed", "supports", "opposed", "neutral"]
    assert set(classify_stances(lines)) == {"neutral"}


def test_an_empty_lexicon_finds_everything_neutral():
    assert stance("We oppose it", StanceLexicon(StanceWords((), ()), default_lexicon().english)) == "neutral"


PIECES = st.sampled_from(["not", "support", "back", "the", "undue", "burden", "un-", ",", "only", "#", "é", "--"])


@given(st.lists(st.lists(PIECES, max_size=5).map(" ".join) | st.text(max_size=8), max_size=6))
def test_a_texts_stance_does_not_depend_on_its_neighbours(texts):
    assert classify_stances(texts) == [stance(text) for text in texts]
