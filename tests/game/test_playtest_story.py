import pytest
from msgspec.structs import replace

from stp.game.logs.chat import chat_log
from stp.game.logs.records import PlayLog, Turn
from stp.game.logs.simulate import simulate
from stp.game.logs.story import tell_story
from stp.game.pack import Description, Event, Option
from stp.game.policy import ARCHETYPES
from stp.game.rules import compile_rules
from stp.reports.playtest_story import story_section, story_text
from stp.signals import build_story_signals
from tests.game.drafts import synthetic_draft


def event(name, speaker, line, **options):
    choices = [
        Option(
            id=key,
            text=f"{key.title()}.",
            origin="designer",
            effects={f"relationships.{who}.trust": points for who, points in moves.items()},
        )
        for key, moves in options.items()
    ]
    descriptions = [Description(text=f"He stops you. “{line}”")]
    return Event(id=name, situation=f"{name}_request", speaker=speaker, descriptions=descriptions, options=choices)


@pytest.fixture
def pack():
    events = [
        event("loan", "person1", "Lend me <ten> dollars.", lend={"person1": 6, "person2": -4}),
        event("help", "person3", "Help me.", agree={"person3": 5}, refuse={"person3": -5}),
    ]
    return replace(synthetic_draft(1, stages=2, turns_per_stage=2, characters=4), events=events)


def game(*choices):
    return PlayLog(turns=tuple(Turn(turn=n, event=e, option=o) for n, (e, o) in enumerate(choices, 1)))


LOGS = [game(("loan", "lend"), ("help", "agree"), ("help", "refuse")), game(("loan", "lend"), ("gone", "lend"))]


def test_blocs_phases_lines_and_arcs_follow_from_how_answers_moved_the_cast(pack):
    story = tell_story(pack, LOGS)
    blocs = {bloc.stance: bloc.members for bloc in story.blocs}
    assert blocs == {"opposed": ["Person2"], "supports": ["Person1"], "split": ["Person3"], "neutral": ["Person4"]}
    assert (story.cast[0].trust, story.cast[0].position, story.cast[0].games_for) == (
        [0, 6, 6, 6],
        [0, 0.55, 0.55, 0.55],
        2,
    )
    assert story.cast[2].trust == [0, 0, 2.5, 0]
    early, late = story.phases
    assert (early.turns, early.games, early.warmed, early.cooled) == ([1, 2], 2, "Person1", "Person2")
    assert [(k.line, k.answer, k.times, k.points) for k in early.key_lines] == [
        ("Lend me <ten> dollars.", "Lend.", 2, 12)
    ]
    assert (late.games, late.topics, [line.points for line in late.key_lines]) == (1, ["help request"], [-5])


def test_the_story_is_shown_with_its_lines_as_text(pack):
    story = tell_story(pack, LOGS)
    assert "For the player: Person1." in story_text(story)
    assert "Lend me &lt;ten&gt; dollars." in story_section(story)
    assert (story_text(tell_story(pack, [])), "No game" in story_section(tell_story(pack, []))) == ("", True)


def test_a_game_is_a_chat_log_that_story_signals_can_read(pack):
    records = chat_log(pack, LOGS[1])
    assert [(r["agent_name"], r["action_type"], r["action_args"].get("value")) for r in records] == [
        ("Person1", "create_post", None),
        ("The player", "reply", None),
        ("Person1", "vote", 1),
        ("Person2", "vote", -1),
    ]
    assert build_story_signals(records, {}, 30)["quotable_posts"][0]["text"] == "Lend me <ten> dollars."


def test_a_log_of_bare_choices_tells_the_same_story_as_one_with_states():
    pack = synthetic_draft(2)
    logs = simulate(compile_rules(pack), ARCHETYPES["random"], range(20))
    bare = [PlayLog(turns=tuple(replace(turn, state={}) for turn in log.turns)) for log in logs]
    assert tell_story(pack, logs) == tell_story(pack, bare)
    assert any(arc.trust[-1] for arc in tell_story(pack, logs).cast)
