import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.corpus.names import build_lexicon, find_names
from stp.corpus.records import Corpus, Story

STORY = Story(
    "a.txt",
    "A",
    (
        '"Come in," said Hope. She had known Will Sparrow for years, and Will knew it.',
        '"No," said May. They lived in Tolliver, near Cold Creek, and banked with the Drovers Bank.',
        "The boys called him Dutch, and old man Okonkwo said that Dutch was a fool. Mrs. Hill agreed with Santa.",
        '"Wait," said Santa. It was Santa Reyes who had come from Denver, and the lads said "wot" to her.',
        '"Hush," said Dutch.',
    ),
    80,
)
LEXICON = build_lexicon(Corpus((STORY,)))


def found(text):
    return find_names(text, LEXICON, STORY.id)


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Hope is late. Hope you are well.", ["Hope"]),
        ("Will you pay the bill? Will won't.", ["Will"]),
        ("Will Sparrow is here. Tell Sparrow so.", ["Will Sparrow", "Sparrow"]),
        ("Bill, shut the door. Mark my words.", ["Bill"]),
        ("Rose's horse is lame.", ["Rose"]),
        ("May came in May. May I sit?", ["May"]),
        ("Ask Dutch. Ask the French.", ["Dutch"]),
        ("It was old man Okonkwo's, not Gen. T. A. de Vries’s.", ["old man Okonkwo", "Gen. T. A. de Vries"]),
        ("HOPE! I said NEVER.", ["HOPE"]),
        ("Fetch Mrs. Hill and Santa Reyes.", ["Mrs. Hill", "Santa Reyes"]),
        ("Poor Mr. O'Dowd-Smith. Ask Dr. Émile.", ["Poor Mr. O'Dowd-Smith", "Dr. Émile"]),
        ("Wot a day. Thanks, Captain. Sleeping on Monday, I'm told.", []),
    ],
)
def test_people_are_found_even_under_everyday_words(text, people):
    assert [(mention.text, mention.kind) for mention in found(text)] == [(name, "person") for name in people]


def test_places_and_firms_are_not_people():
    text = "From Tolliver to Cold Creek, King Street, St. Louis and Denver for the Drovers Bank."
    assert [mention.kind for mention in found(text)] == ["place"] * 5 + ["organisation"]


def test_a_capital_that_nothing_explains_is_still_found():
    assert [(each.text, each.kind) for each in found("Zorbek. I saw Quill.")] == [
        ("Zorbek", "other"),
        ("Quill", "other"),
    ]


@pytest.mark.parametrize(
    ("text", "vocative"),
    [
        ("Come here, Hope.", True),
        ("Hope, the door is open.", True),
        ("Now, Will, my boy, sit down.", True),
        ("Oh Hope! How could you?", True),
        ("I told Hope, and she left.", False),
        ("This is my sister, Hope.", False),
        ("Hope, the cook, has left.", False),
        ("Well, Hope's gone.", False),
    ],
)
def test_a_name_called_is_told_from_one_spoken_of(text, vocative):
    assert [mention.vocative for mention in found(text)] == [vocative]


def test_a_mention_has_its_parts():
    aunt, family, full = found("Ask Aunt Hope or the Sparrows or Will Sparrow.")
    assert (aunt.title, aunt.name, aunt.gender, aunt.part) == ("Aunt", "Hope", "f", "given")
    assert (family.text, family.kind, family.article, family.plural) == ("the Sparrows", "person", True, True)
    assert (full.gender, full.part) == ("m", "full")


def test_the_lexicon_lists_names_by_kind():
    assert LEXICON.given_names["f"]["Hope"] == LEXICON.given_names["m"]["Will"] == (STORY.id,)
    assert {"Sparrow", "Hill", "Okonkwo"} <= LEXICON.surnames.keys()
    assert set(LEXICON.places) == {"Tolliver", "Cold Creek"}
    assert (set(LEXICON.real_places), set(LEXICON.organisations)) == ({"Denver"}, {"Drovers Bank"})


WORDS = [
    "Hope",
    "the",
    "The",
    "Mr.",
    "old",
    "man",
    "Sparrow's",
    "J.",
    "de",
    "İ",
    "&",
    ",",
    "!",
    "“",
    "--",
    "OK",
    "Creek",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=20).map(" ".join))
def test_mentions_are_slices_in_order_that_never_overlap(text):
    at = 0
    for mention in found(text):
        assert at <= mention.start < mention.end
        assert text[mention.start : mention.end] == mention.text
        assert mention.name and mention.text.endswith(mention.name)
        at = mention.end
