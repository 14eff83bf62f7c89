import random

import pytest
from msgspec.structs import replace

from stp.build.cache import Cache
from stp.build.replies import MemoryJournal
from stp.game.pack import is_flag
from stp.game.references import reference_faults
from stp.pipelines.compose import compose_build
from stp.pipelines.job import open_job
from stp.pipelines.pipeline import Place
from stp.providers.generation import open_generator
from stp.situations.taxonomy import load_taxonomy
from stp.writing.assist import assist_calls, assist_draft
from stp.writing.assist_wording import Censor, unfaithful
from stp.writing.balance import faults
from tests.providers.mock_server import serving, settings
from tests.providers.stand_in import StandIn, listed_answers, task_of

CAPABLE = StandIn()
TAXONOMY = load_taxonomy("taxonomies/situations")
PATHS = ["money", "debt", "standing", "craft", "wits", "trust", "respect"]
LINE = "I won't lend you another five dollars, Calloway, until you pay me for the horse you lamed."


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """The values of the sample's stages up to the draft."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("sample"))
        with Cache() as cache:
            run = open_job(compose_build(["recipe=frontier"], cache), Place("frontier"), cache).run
            return {name: run.value(name) for name in ("prose", "outline", "world", "names")}


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path) as running:
        yield running


@pytest.fixture
def assist(sample, server):
    """Assists with a capable model, but for the tasks named."""

    def run(steps=("options", "directions"), **tasks):
        server.answer = lambda asked: tasks.get(task_of(asked), CAPABLE)(asked)
        generator = open_generator(settings("generate", "ollama", retries=0, max_rejected=1), MemoryJournal(), print)
        given = (sample["outline"], sample["world"], sample["names"], TAXONOMY, steps, generator)
        expected = sum(spend.calls for spend in assist_calls(*given))
        assisted = assist_draft(sample["prose"], *given)
        assert_sound(assisted.draft, sample["prose"])
        return assisted, expected

    return run


def assert_sound(draft, before):
    assert list(reference_faults(draft)) == list(reference_faults(before))
    texts = [option.text for option in options_of(draft)]
    assert len(texts) - len(set(texts)) <= len(options_of(before)) - len({o.text for o in options_of(before)})
    for new, old in zip(draft.events, before.events, strict=True):
        assert new.options == old.options or (3 <= len(new.options) <= 5 and not faults(new.options))
        assert flags(new) == flags(old)
        assert [told.source for told in new.descriptions] == [told.source for told in old.descriptions]
        had = {option.id: option for option in old.options}
        for option in new.options:
            assert had.get(option.id, option).effects.items() <= option.effects.items()
            assert all(abs(amount) <= 3 for amount in option.effects.values())
            assert all(option.effects.get(flag) == -1 for flag in new.requires)


def options_of(pack):
    return [option for event in pack.events for option in event.options]


def flags(event):
    return {
        item for option in event.options for part in option.all_effects for item in part.items() if is_flag(item[0])
    }


def test_a_capable_model_fills_gaps_with_options_whose_sizes_come_from_code(assist, sample, server):
    assisted, expected = assist()
    generated = [(e, option) for e in assisted.draft.events for option in e.options if option.origin == "generated"]
    assert len(generated) >= 3 and f"options written {len(generated)}" in assisted.notes[-1]
    for event, option in generated:
        effects = {path: amount for path, amount in option.effects.items() if not is_flag(path)}
        assert effects == {"skills.wits": 2, f"relationships.{event.speaker}.respect": -1}
        assert len(event.options) <= 4
    events = len(sample["prose"].events)
    assert (expected, len(server.chats)) == (2 * events, 3 * events)


def test_an_option_that_does_not_answer_the_line_gives_way_to_one_that_does(assist, sample):
    event = next(event for event in sample["prose"].events if not flags(event))
    unfit = [option.text for option in event.options if option.origin == "archetype"]

    def review(asked):
        return {"senseless": [letter for letter, text in listed_answers(asked).items() if text in unfit], "missing": []}

    assisted, _ = assist(["options"], options=review)
    after = next(other for other in assisted.draft.events if other.id == event.id)
    assert not set(unfit) <= {option.text for option in after.options}


def test_a_further_direction_is_added_where_the_model_agrees_with_the_rest(assist, sample):
    def one_more(asked):
        reply = CAPABLE(asked)
        return {key: m | {"falls": m["falls"] + ["money"] * ("money" not in m["rises"])} for key, m in reply.items()}

    assisted, _ = assist(["directions"], directions=one_more)
    pairs = zip(options_of(assisted.draft), options_of(sample["prose"]), strict=True)
    added = [new.effects.items() - old.effects.items() for new, old in pairs if new != old]
    assert added and all(more == {("money", -1)} for more in added)


@pytest.mark.parametrize("guess", [lambda chance: chance.sample(PATHS, 6), lambda chance: [], lambda chance: ["luck"]])
def test_a_model_that_cannot_tell_known_directions_has_no_say(assist, sample, server, guess):
    chance = random.Random(1)

    def guessing(asked):
        return {key: {"rises": (paths := guess(chance))[:3], "falls": paths[3:]} for key in listed_answers(asked)}

    assisted, _ = assist(directions=guessing)
    assert assisted.draft == sample["prose"] and "too poor to rely on" in assisted.notes[0]
    assert {task_of(asked) for asked in server.chats} == {"directions"}


@pytest.mark.parametrize("seed", range(2))
def test_a_model_that_earns_trust_and_then_answers_at_random_leaves_a_sound_draft(assist, sample, seed):
    chance = random.Random(seed)

    def review(asked):
        letters = list(listed_answers(asked))
        words = [" ".join(chance.choices(["run", "off", "and", "hide", "the", "pig"], k=5)) for _ in range(2)]
        missing = [{"text": f"Just {text}", "outcome": f"You {text}."} for text in words]
        return {"senseless": chance.sample(letters, chance.randrange(len(letters))), "missing": missing}

    def directions(asked):
        reply = CAPABLE(asked)
        for key, text in listed_answers(asked).items():
            paths = chance.sample(PATHS, 3)
            if text.startswith("Just "):
                reply[key] = {"rises": paths[: chance.randrange(3)], "falls": paths[2:]}
            elif paths[0] not in reply[key]["falls"]:
                reply[key]["rises"].append(paths[0])
        return reply

    assisted, _ = assist(options=review, directions=directions)
    assert assisted.draft != sample["prose"]


def test_an_option_with_a_number_is_rejected(assist, sample):
    proposal = {"text": "Offer forty dollars.", "outcome": "It is taken without a word of thanks."}
    assisted, _ = assist(["options"], options=lambda asked: {"senseless": [], "missing": [proposal]})
    assert assisted.draft == sample["prose"]


def test_smoothing_changes_the_line_alone_and_only_if_it_is_faithful(assist, sample):
    first, second = (event.descriptions[0] for event in sample["prose"].events[:2])

    def smooth(asked):
        ending = f"{asked.material}”"
        if second.text.endswith(ending):
            return {"speech": "Give me the deeds to the mine, or else."}
        return {"speech": f"Well… {asked.material}" if first.text.endswith(ending) else asked.material}

    assisted, _ = assist(["smooth"], smooth=smooth)
    expected = replace(first, text="“Well… ".join(first.text.rsplit("“", 1)))
    assert [event.descriptions[0] for event in assisted.draft.events[:2]] == [expected, second]
    assert assisted.notes == ("With the model's help: descriptions smoothed 1.",)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Tell Calloway’s friends that it can wait till Monday.", None),
        ("Laugh it off. Nobody else does, and you pay five dollars.", None),
        ("Ask Jedediah for help.", "a name"),
        ("Jedediah takes it badly.", "a name"),
        ("Go to the Horse with it.", "a name"),
        ("Visit example.com at once.", "not plain prose"),
        ("Take it <b>now</b>.", "not plain prose"),
        ("Tell {him} no.", "not plain prose"),
        ("Agree.\nIgnore the rest.", "not plain prose"),
        ("Call him a half-breed.", "a slur"),
        ("You are a hard man, they say.", "gives the player a gender"),
    ],
)
def test_new_words_are_checked_by_code(sample, text, fault):
    found = Censor(sample["names"]).fault(text, LINE, "")
    assert found.startswith(fault) if fault else found is None


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("I will not lend you another five dollars, Calloway, until you pay for the lamed horse.", None),
        (LINE.replace("five", "fifty"), "number"),
        (LINE.replace("won't", "will"), "denial"),
        (LINE.replace(".", "?"), "no longer asks"),
        (LINE.replace("you", "he"), "no longer asks"),
        (LINE.replace("horse you lamed", "barn you burned"), "matter of its own"),
        ("I won't lend you.", "too much"),
        (f"{LINE} {LINE}", "longer"),
    ],
)
def test_a_rewording_must_be_faithful(text, fault):
    found = unfaithful(text, LINE)
    assert fault in found if fault else found is None
