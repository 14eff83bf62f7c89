import numpy as np
import pytest

from stp.corpus.records import Scene
from stp.signals.evidence import Signal
from stp.situations.embed import embed_members, less_story_mean
from stp.situations.records import Line, Reading
from stp.situations.settings import Open, Typed
from tests.situations.members import WordEmbedder

SCENES = [Scene("a.txt", "Rent", 0, "The landlady knocked."), Scene("b.txt", "Loan", 0, "The clerk was short.")]


def said(text, situation, scene, confidence, usable):
    return Line(text, Signal(situation, text, 0.5, confidence, SCENES[scene].id), 0, text, confidence, usable)


LINES = (
    said("Pay the rent.", "debt_demand", 0, 0.9, True),
    said("Pay up.", "debt_demand", 0, 0.2, False),
    said("Get out.", "dismissal", 0, 0.3, False),
)


def test_typed_members_are_all_the_lines_usable_or_not():
    members = embed_members(Reading(LINES), SCENES, Typed(), WordEmbedder())
    assert [(member.text, member.story, member.acts, member.shown) for member in members.members] == [
        ("Get out.", "a.txt#Rent", {"dismissal": 300}, ()),
        ("Pay the rent.", "a.txt#Rent", {"debt_demand": 900}, ("debt_demand",)),
        ("Pay up.", "a.txt#Rent", {"debt_demand": 200}, ()),
    ]
    assert members.vectors == WordEmbedder().embed(["Get out.", "Pay the rent.", "Pay up."]).tobytes()


@pytest.mark.parametrize(("text", "expected"), [("summary", "A tenant is dunned."), ("prose", "The landlady knocked.")])
def test_open_members_are_scenes_with_all_that_was_read_in_them(text, expected):
    reading = Reading(LINES, summaries={SCENES[0].id: "A tenant is dunned."})
    members = embed_members(reading, SCENES, Open(text, less_story_mean=False), WordEmbedder()).members
    assert {member.text: member.acts for member in members} == {
        expected: {"debt_demand": 900, "dismissal": 300},
        "The clerk was short.": {},
    }


@pytest.mark.parametrize("discover", [Typed(), Open("prose", less_story_mean=True)])
def test_the_order_of_the_corpus_changes_nothing(discover):
    forwards = embed_members(Reading(LINES[1:]), SCENES, discover, WordEmbedder())
    backwards = embed_members(Reading(LINES[1:]), SCENES[::-1], discover, WordEmbedder())
    assert forwards == backwards


def test_a_scene_without_a_summary_is_known_by_its_best_line():
    members = embed_members(Reading(LINES), SCENES, Open("summary", less_story_mean=False), WordEmbedder()).members
    assert [member.text for member in members] == ["Pay the rent.", "The clerk was short."]


def test_less_story_mean_leaves_what_sets_a_scene_apart():
    vectors = np.array([[100, 0, 50], [100, 0, -50], [0, 100, 50], [0, 100, -50], [9, 9, 9]], np.int8)
    apart = less_story_mean(vectors, ["a", "a", "b", "b", "alone"])
    assert apart.tolist() == [[0, 0, 127], [0, 0, -127], [0, 0, 127], [0, 0, -127], [0, 0, 0]]
