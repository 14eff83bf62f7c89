import json
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from vaderSentiment import vaderSentiment as vader

from stp.signals import score_stance
from stp.signals.tone import score_keywords

LIBRARY = vader.SentimentIntensityAnalyzer()
RULE_WORDS = [*vader.SPECIAL_CASES, "kind of", "sort of", "just enough", "no", "or", "nor", "least", "at", "very"]
RULE_WORDS += ["never", "so", "this", "without", "doubt", "but", "BUT", "isn't", "not", "barely", "VERY", "the", "levy"]
RULE_WORDS += ["good", "GOOD", "bad", "great!", "awful??", "love,", ":)", ":D", "no,", "kind", "😀", "x💔y", "❤️", "I"]


def library_score(text):
    return LIBRARY.polarity_scores(text.replace("’", "'").replace("‘", "'"))["compound"]


@pytest.mark.parametrize(
    ("text", "score"),
    [("", 0), (" ", 0), ("Great plan", 0.6249), ("Great progress!", 0.8016), ("I do not support the levy", -0.3089)],
)
def test_tone_is_vaders_compound_score(text, score):
    assert score_stance(text) == score


def test_a_curly_apostrophe_does_not_flip_the_sign():
    assert score_stance("He wasn’t happy.") == score_stance("He wasn't happy.") < 0


def test_tone_equals_the_library_wherever_its_rules_meet():
    rng = random.Random(1)
    for _ in range(4000):
        text = " ".join(rng.choices(RULE_WORDS, k=rng.randint(1, 14)))
        assert score_stance(text) == library_score(text), text


def test_tone_equals_the_library_when_a_scaled_valence_equals_a_later_one():
    rng = random.Random(2)
    words = [next(w for w, v in LIBRARY.lexicon.items() if v == x and w.isalpha()) for x in (1, 2, 3, 1.5, -1, -2, -3)]
    for length in [*range(2, 12)] * 100 + [600]:
        text = " ".join(rng.choices([*words, "but"], k=length))
        assert score_stance(text) == library_score(text), text


@given(st.text())
def test_tone_equals_the_library_on_any_text(text):
    assert score_stance(text) == library_score(text)


def test_tone_equals_the_library_on_real_posts(real_data):
    log = json.loads((real_data / "signals/real-logs/simswarm_demo_social_media_trial.json").read_bytes())["chat_log"]
    for text in filter(None, (record["action_args"].get("text") for record in log)):
        assert score_stance(text) == library_score(text)


@pytest.mark.parametrize(
    ("text", "score"),
    [("", 0), ("Great progress!", 0.5), ("I oppose the levy", -0.25), ("support (progress) growth.", 2 / 3)],
)
def test_the_keyword_bag_counts_listed_words_among_all_words(text, score):
    assert score_keywords(text) == score


def test_the_validator_is_imported_without_the_scorers():
    code = "import sys, stp.signals.evidence; assert not {'numpy', 'vaderSentiment'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
