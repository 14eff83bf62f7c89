import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stp.errors import AnswerIsNo, BadInput
from stp.game.pack import is_flag
from stp.game.packfile import decode_pack, encode_pack
from stp.writing.balance import unfair
from stp.writing.settings import Casting
from tests.writing.harbour import Harbour

structures = st.fixed_dictionaries(
    {
        "stages": st.integers(2, 5),
        "turns_per_stage": st.integers(8, 15),
        "promotions": st.integers(1, 5),
        "characters": st.integers(3, 8),
    }
)


def shown(pack):
    """Every word that a player can be shown."""
    texts = [pack.title, pack.opening, pack.endings.top, pack.endings.got_by, pack.endings.ruin]
    texts += [stage.intro for stage in pack.stages] + [f"{member.name} {member.about}" for member in pack.cast]
    for event in pack.events:
        texts += [description.text for description in event.descriptions]
        for option in event.options:
            results = [option.check.success, option.check.failure] if option.check else [option]
            texts += [option.text, *(f"{result.outcome} {result.deed}" for result in results)]
    return "\n".join(texts)


@settings(max_examples=10)
@given(structures, st.integers(0, 1000))
def test_any_structure_gives_a_whole_and_level_draft(structure, seed):
    harbour = Harbour(structure=structure)
    pack = harbour.draft(seed)
    assert decode_pack(encode_pack(pack), "pack.json") == pack
    assert len(pack.events) >= harbour.structure.events_needed
    assert (len(pack.ranks), len(pack.cast)) == (structure["promotions"] + 1, structure["characters"])
    sizes = Counter(event.stages[0] for event in pack.events)
    assert len(sizes) == structure["stages"] and max(sizes.values()) - min(sizes.values()) <= 2
    assert not re.search(r"[{}]|Rose|Tarrant|Hope", shown(pack))
    for event in pack.events:
        assert 3 <= len(event.options) <= 5 and not unfair(event.options)
        assert len({option.id for option in event.options}) == len(event.options)
    set_flags = {
        path
        for event in pack.events
        for option in event.options
        for effects in option.all_effects
        for path, amount in effects.items()
        if is_flag(path) and amount > 0
    }
    assert set_flags == {path for event in pack.events for path in event.requires}


def test_the_default_pack_has_variety_replies_and_sequels(harbour):
    events = harbour.draft().events
    assert len(events) == 30
    assert sum(len({d.source.story for d in event.descriptions}) > 1 for event in events) >= 15
    assert sum(any(option.origin == "corpus" for option in event.options) for event in events) >= 10
    assert sum(bool(event.requires) for event in events) >= 3
    texts = [option.text for event in events for option in event.options]
    assert len(set(texts)) == len(texts)


def test_every_quote_stands_unaltered_in_its_story(harbour):
    stories = {story.title: "\n\n".join(story.paragraphs) for story in harbour.corpus.stories}
    sources = [part.source for e in harbour.draft().events for part in (*e.descriptions, *e.options) if part.source]
    assert sources and all(source.quote in stories[source.story] for source in sources)


def test_the_authority_gives_orders_and_the_creditor_duns(harbour):
    events = harbour.draft().events
    assert {event.speaker for event in events if event.situation == "order"} == {"authority"}
    assert "creditor" in {event.speaker for event in events if event.situation == "debt_demand"}


def test_a_sequel_recalls_the_choice_that_brought_it(harbour):
    events = harbour.draft().events
    for sequel in (event for event in events if event.requires):
        (flag,) = sequel.requires
        (cause,) = [e for e in events for o in e.options if any(effects.get(flag) == 1 for effects in o.all_effects)]
        assert cause.stages[0] <= sequel.stages[0]
        assert all(re.search(r"\b[Yy]ou \w+", d.text.partition("“")[0]) for d in sequel.descriptions)
        assert all(option.effects[flag] == -1 for option in sequel.options)


def test_a_seed_changes_the_wording_and_keeps_the_cast(harbour):
    one, other = harbour.draft(11), harbour.draft(12)
    assert one == harbour.draft(11) and one.events != other.events and one.cast == other.cast


def test_a_thin_corpus_is_told_what_would_close_the_gap():
    with pytest.raises(AnswerIsNo, match=r"yields 24 situations; the pack needs 27.*more stories.*turns_per_stage=13"):
        Harbour(stories=4).draft()


def test_a_situation_must_recur_in_three_stories():
    assert Harbour(stories=2).outline.situations == ()


def test_a_recipe_drops_a_line_by_its_words_or_its_id(harbour):
    line = next(situation.lines[0] for situation in harbour.outline.situations if situation.type == "plea")
    for name in (line.source.line, line.text[5:-1].upper()):
        assert line.text not in Harbour(drop=(name,)).said()


@pytest.mark.parametrize("kept", [True, False])
def test_a_recipe_retypes_a_line_whatever_the_gate_says(kept):
    situations = Harbour(kept=kept, retype={"help me with this rope": "order"}).outline.situations
    assert [s.type for s in situations for line in s.lines if "with this rope" in line.text] == ["order"]


def test_a_recipe_fixes_a_stage_and_a_member_of_the_cast():
    pack = Harbour(stage={"order": 3}, cast={"rival": Casting(name="Ann Pike", title="the pilot", gender="f")}).draft()
    assert {event.stages[0] for event in pack.events if event.situation == "order"} == {"stage3"}
    assert "Ann Pike, the pilot," in shown(pack)


@pytest.mark.parametrize(
    ("writing", "message"),
    [
        ({"drop": ("no such words",)}, "writing.drop: 'no such words' matches no lines"),
        ({"drop": ("fetch the",)}, "matches 10 lines"),
        ({"retype": {"fetch the rope": "ordre"}}, "Did you mean order"),
        ({"stage": {"order": 4}}, "from 1 to 3"),
        ({"cast": {"villain": Casting()}}, "no villain"),
    ],
)
def test_a_correction_that_cannot_be_made_is_named(writing, message):
    with pytest.raises(BadInput, match=message):
        Harbour(**writing).draft()
