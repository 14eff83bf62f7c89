import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.corpus.records import Corpus, Story
from stp.corpus.scenes import LONGEST, cut_scenes
from stp.corpus.sentences import sentences
from stp.corpus.speeches import find_speeches


def speeches(*paragraphs):
    return [speech for paragraph in find_speeches(paragraphs) for speech in paragraph]


def said(*paragraphs):
    return [speech.text for speech in speeches(*paragraphs)]


@pytest.mark.parametrize(
    "paragraph",
    [
        '"I don\'t know," said Mrs. Hale. "Ask the boys\' mother."',
        "“I don’t know,” said Mrs. Hale. “Ask the boys’ mother.”",
        "'I don't know,' said Mrs. Hale. 'Ask the boys' mother.'",
        "‘I don’t know,’ said Mrs. Hale. ‘Ask the boys’ mother.’",
        "«I don’t know,» said Mrs. Hale. «Ask the boys’ mother.»",
        "“I don’t know”, said Mrs. Hale. “Ask the boys’ mother”.",
        "—I don’t know, said Mrs. Hale. Ask the boys’ mother.",
        "- I don’t know - said Mrs. Hale. - Ask the boys’ mother.",
        "--I don't know, said Mrs. Hale. Ask the boys' mother.",
        "I don't know, said Mrs. Hale. Ask the boys' mother.",
    ],
)
def test_every_way_of_marking_speech_reads_alike(paragraph):
    [speech] = speeches(paragraph)
    assert speech.text == "I don't know. Ask the boys' mother."
    assert (speech.verb, speech.speaker, speech.gender) == ("said", "Mrs. Hale", "f")


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        ('"What I want," he said, "is cash."', ["What I want is cash."]),
        ('"That, sir," he said, "is mine."', ["That, sir, is mine."]),
        ('"Well," he said, "pay up--or go."', ["Well, pay up—or go."]),
        ('They boarded the "Mary Deare" at noon.', []),
        ("'Give 'em what they're askin' for,' he said.", ["Give 'em what they're askin' for."]),
        ('"Go," said Ann. "No," said Tom.', ["Go.", "No."]),
        ('"Go." "No."', ["Go.", "No."]),
        ("\"He called it 'a trifle,' and left.\"", ["He called it 'a trifle,' and left."]),
    ],
)
def test_the_words_are_those_spoken(paragraph, expected):
    assert said(paragraph) == expected


@pytest.mark.parametrize(
    ("paragraphs", "speaker", "gender"),
    [
        (['"Sit," the foreman growled.'], "the foreman", "m"),
        (['"Sit," proffered the clerk, wiping her hands.'], "the clerk", "f"),
        (['Ann shut the door. "Sit."'], "Ann", "f"),
        (["Then the queen turned and said:", '"Sit."'], "the queen", "f"),
        (
            ["It fell to Okonkwo. Okonkwo took off his hat. Okonkwo knew he was late.", '"Sit," said Okonkwo.'],
            "Okonkwo",
            "m",
        ),
        (['The girl begged and prayed; but the king said, "Sit."'], "the king", "m"),
        (['All was still. "Sit."'], "", ""),
    ],
)
def test_the_speaker_is_read_from_the_tag_and_the_story(paragraphs, speaker, gender):
    assert [(speech.speaker, speech.gender) for speech in speeches(*paragraphs)] == [(speaker, gender)]


@pytest.mark.parametrize(
    ("rest", "answers"),
    [
        (['"Never."'], True),
        (['"Never," he answered.'], True),
        (['"Today," he added.'], False),
        (["Nobody stirred.", '"Today," said Tom.'], False),
        (["Tom leaned on the counter.", '"Today."'], False),
        (["Ann leaned on the counter.", '"Never."'], True),
        (["The rain went on and on. " * 20, '"Never," said Ann.'], False),
    ],
)
def test_a_reply_comes_soon_and_from_someone_else(rest, answers):
    assert speeches('"Pay me," said Tom.', *rest)[-1].answers is answers


def test_a_speech_may_span_paragraphs():
    found = speeches('"Listen," said Ann. "It began in March.', '"By May we were ruined."', '"I see."')
    assert [(each.speaker, each.continues, each.answers) for each in found[1:]] == [
        ("Ann", True, False),
        ("", False, True),
    ]


def test_a_lost_closing_mark_joins_no_speakers():
    assert speeches('"Are you coming?', '"No," said Ann.')[1].answers


def test_dialogue_inside_a_tale_is_found():
    found = speeches('"So I went to the bank.', "\"'Pay me,' says the banker.", "\"'Never,' says I.\"")
    assert [(each.text, each.nested, each.answers) for each in found[1:]] == [
        ("Pay me.", True, False),
        ("Never.", True, True),
    ]


@pytest.mark.parametrize("marks", ["“”", "‘’", "''"])
def test_other_marks_give_the_same_speeches_in_whole_stories(sample, marks):
    for story in sample.stories:
        plain = [
            text for text in story.paragraphs if text.count('"') % 2 == 0 and not re.search(r"(?<!\w)'|'(?!\w)", text)
        ]
        assert said(*(re.sub('"([^"]*)"', rf"{marks[0]}\1{marks[1]}", text) for text in plain)) == said(*plain)


PIECES = [*"\"\"''“”‘’«»—-_,.?!:;   ", "said Ann", "he said", " said Tom, ", "Go", "no", "'em", "Mr. ", "I", "..."]
PARAGRAPH = st.lists(st.sampled_from(PIECES), min_size=1, max_size=25).map(lambda each: " ".join("".join(each).split()))


@given(st.lists(PARAGRAPH.filter(bool), min_size=1, max_size=12))
def test_any_speech_is_quoted_from_its_own_paragraph_in_order(paragraphs):
    for paragraph, found in zip(paragraphs, find_speeches(paragraphs), strict=True):
        at = 0
        for speech in found:
            at = paragraph.index(speech.quote, at) + len(speech.quote)
            assert re.search(r"\w", speech.text)
            assert not (speech.answers and speech.continues)


@given(st.lists(st.integers(1, 500), min_size=1, max_size=40))
def test_scenes_hold_every_paragraph_once_and_are_long_only_by_need(lengths):
    paragraphs = tuple(" ".join([f"w{at}"] * length) for at, length in enumerate(lengths))
    scenes = cut_scenes(Corpus((Story("a.txt", "A", paragraphs, sum(lengths)),)))
    assert "\n\n".join(scene.text for scene in scenes) == "\n\n".join(paragraphs)
    assert all(len(scene.text.split()) <= LONGEST + 100 + max(lengths) for scene in scenes)


def test_no_scene_opens_with_an_answer_and_each_holds_its_quotes(sample):
    for scene in cut_scenes(sample):
        assert not any(speech.answers for speech in scene.speeches[:1])
        assert all(speech.quote in scene.text for speech in scene.speeches)


@pytest.mark.parametrize(
    "expected",
    [
        ["Gen. Pinkney met Mr. T. A. Buck at 9 a.m. on St. Mark's Day.", "It rained."],
        ["She worked for Hale & Co.", "Then she left."],
        ['"Who?" asked Ann.', '"Not I."', "He lived at No. 7."],
        ["So did I.", "Tom paid $1.50... and left!"],
    ],
)
def test_sentences_survive_initials_and_abbreviations(expected):
    assert sentences(" ".join(expected)) == expected


@given(PARAGRAPH)
def test_sentences_lose_nothing(text):
    assert " ".join(sentences(text)) == text
