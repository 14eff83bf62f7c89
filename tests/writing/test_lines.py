import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.writing.excerpt import Excerpter
from stp.writing.recast import Recaster, Unfit
from stp.writing.slurs import has_slur, mask
from stp.writing.voice import typeset
from stp.writing.wording import speech_rules
from tests.writing.harbour import TAXONOMY, Harbour

STORY = "0.txt#Voyage 0"


@pytest.fixture(scope="module")
def recaster(harbour):
    return Recaster(harbour.lexicon, harbour.world, speech_rules())


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Rose, fetch the rope.", "{player}, fetch the rope."),
        ("Fetch the rope, Miss Tarrant.", "Fetch the rope, {player}."),
        ("Fetch the rope, my boy, and be quick.", "Fetch the rope, and be quick."),
        ("Sir, you owe me a pound.", "You owe me a pound."),
        ("The sun rose and I hope it stays up.", "The sun rose and I hope it stays up."),
        ("My name is Hope, and I want a berth.", "My name is {{speaker}}, and I want a berth."),
        ("Will you be my wife?", "Will you marry me?"),
        ("Yes, and you can take the rope to Port Ennis.", "You can take the rope to Port Ennis."),
        ("Give me the rope!'", "Give me the rope!"),
    ],
)
def test_a_line_is_turned_towards_the_player(recaster, harbour, line, said):
    assert recaster.recast(line, STORY)[0] == said.format(player=harbour.world.player)


def test_an_absent_person_keeps_their_title_and_gets_one_new_name(recaster, harbour):
    said, strangers = recaster.recast("Tell Captain Hope that Captain Hope's boat is in.", STORY)
    name = said.split()[2]
    assert said == f"Tell Captain {name} that Captain {name}'s boat is in."
    assert name in harbour.world.extras.family and strangers == 1


@pytest.mark.parametrize(
    "line",
    [
        "You are a fine young man.",
        "Why, you naughty girl!",
        "How is your wife?",
        "Take it to the Zorblat.",
        "I thank your Grace for it.",
        "I will build you a house in Captain Hope.",
        "Port Ennis, I love you.",
        "Call me 'Rose,' and say that you will be mine.",
        "You must come and see me—and, and—Rose.",
        "Yo-hanny, take a drink.",
        "Go away, T. A., and stop pestering me!",
    ],
)
def test_a_line_that_cannot_be_turned_is_refused(recaster, line):
    with pytest.raises(Unfit):
        recaster.recast(line, STORY)


@pytest.mark.parametrize(
    ("situation", "line", "kept"),
    [
        ("interrogation", "Nine hundred and fifty. Where were you last night?", "Where were you last night?"),
        ("order", "He never came back. Fetch the rope from the hold.", "Fetch the rope from the hold."),
        ("order", "The Zorblat is in. Fetch the rope from the hold.", "Fetch the rope from the hold."),
        ("confession", "I lied to you. I never had a ship of my own.", "I lied to you. I never had a ship of my own."),
        ("order", "The rope. The hold. Quickly now.", "The rope. The hold. Quickly now."),
    ],
)
def test_a_line_is_cut_to_its_act_and_the_sentences_that_help(recaster, situation, line, kept):
    assert Excerpter(recaster, TAXONOMY, speech_rules()).clearest(line, STORY, situation).text == kept


@pytest.mark.parametrize(
    ("clear", "puzzling"),
    [
        ("Take the rope and give it to me.", "Go along now and give it to me."),
        ("Go to the far end and use this rope.", "Go to the far end and then use this."),
        ("Stand up out here in the light.", "Stand up. Out here. In the light."),
    ],
)
def test_a_line_that_leans_on_its_story_ranks_lower(recaster, clear, puzzling):
    excerpter = Excerpter(recaster, TAXONOMY, speech_rules())
    assert excerpter.clearest(clear, STORY, "order").clarity > excerpter.clearest(puzzling, STORY, "order").clarity


def test_a_line_with_a_slur_is_passed_over_and_masked():
    harbour = Harbour(extra=[("Fetch the rope from that half-breed at the wharf.", "order")])
    assert not any("breed" in said for said in harbour.said())
    assert [(p.text, p.reason) for p in harbour.outline.passed_over] == [
        ("Fetch the rope from that [slur] at the wharf.", "the speech holds a slur")
    ]


@given(st.sampled_from(["redskin", "white  trash", "White\ntrash", "that’s white of"]), st.sampled_from(["", "_", "'"]))
def test_whatever_counts_as_a_slur_is_masked(slur, mark):
    text = f"A {mark}{slur}{mark} here"
    assert has_slur(text) and mask(text) == f"A {mark}[slur]{mark} here"


def test_typesetting():
    assert typeset("""Say "no" -- it's 'final', I tell 'em""") == "Say “no”—it’s ‘final’, I tell ’em"
