import random

import pytest

from stp.errors import BadInput
from stp.signals import update_beliefs
from stp.signals.beliefs import BeliefState, Exposure, confidence_band, content_key, describe_beliefs, position_band
from stp.signals.chatlog import parse_log
from stp.signals.crowd import MAX_AGENTS, MAX_POINTS, Crowd, RoundOfTalk, replay, trace_beliefs
from stp.signals.trajectories import describe_arc, trace_tone


def states(agent, *records):
    return [crowd.state(agent) for _, crowd in replay(parse_log(list(records), {}), "tolls")]


def test_a_loud_crowd_brings_an_agent_to_its_view_and_no_further():
    state = BeliefState()
    for step in range(4):
        state = update_beliefs(state, "tolls", [Exposure(f"a{n}", f"{step}:{n}", 0.3) for n in range(100)])
        assert 0.3 - 1e-9 < state.positions["tolls"] <= 0.3


def test_the_history_keeps_the_last_two_thousand_keys():
    state = BeliefState()
    for first in (0, 1000, 2000):
        state = update_beliefs(state, "tolls", [Exposure("Ann", str(n), 0.1) for n in range(first, first + 1000)])
    assert state.exposure_history == tuple(map(str, range(1000, 3000)))


def test_a_repeat_in_a_later_round_is_not_news(act):
    bob = states("bob", act("Ann", "Great plan"), act("Bob", kind="do_nothing"), act("Ann", "Great plan", at=2))
    assert [state.positions["tolls"] for state in bob] == pytest.approx([0.021631, 0.028730], abs=1e-6)


def test_a_content_key_is_the_same_in_every_process():
    assert content_key("Great plan") == "cf80bfb94ee92e36"


def test_a_later_like_raises_confidence_once(act):
    like = act("Bob", kind="vote", at=2, args={"post_id": "p1"})
    ann = states("ann", act("Ann", "Great plan", post="p1"), like, act("Bob", "Well", at=3))
    assert [state.confidence.get("tolls") for state in ann] == [None, 0.505, 0.505]


def test_a_comment_is_read_like_any_statement(act):
    [ann] = states("ann", act("Ann", kind="do_nothing"), act("Bob", "Great plan", kind="create_comment"))
    assert ann.positions["tolls"] > 0


def test_silence_has_no_tone_and_a_reply_has(act):
    log = [act("Ann", "Great plan"), act("Ann", "Great plan", kind="reply", at=2), act("Ann", kind="do_nothing", at=3)]
    [ann] = trace_tone(parse_log(log, {}))
    assert [(entry.posts, entry.sentiment) for entry in ann.rounds] == [(1, 0.6249), (0, 0.6249), (0, None)]
    assert (ann.mean_sentiment, ann.arc) == (0.6249, "roughly steady around +0.62")


def test_arcs_name_their_direction():
    assert describe_arc([0.62, 0.9, -0.05]) == "moves from +0.62 to -0.05 (downward)"
    assert describe_arc([0.0, 0.15]) == "moves from +0.00 to +0.15 (upward)"
    assert describe_arc([]) == "no activity recorded"


def test_a_crowd_agrees_with_its_agents_taken_one_by_one():
    rng = random.Random(3)
    names = {name: name for name in "abcd"}
    crowd, alone = Crowd(names, "tolls"), dict.fromkeys(names, BeliefState())
    for size in (3, 1500, 0, 2500, 2500, 40, 2500):  # enough to fill the histories and to sweep them
        talk = RoundOfTalk()
        talk.posts += [
            Exposure(rng.choice("aaabc"), str(rng.randrange(9000)), rng.uniform(-1, 1), rng.randrange(3))
            for _ in range(size)
        ]
        talk.likes["a"], talk.dislikes["b"] = 30, 20
        crowd.hear(talk)
        for agent in names:
            heard = [post for post in talk.posts if post.author != agent]
            alone[agent] = update_beliefs(alone[agent], "tolls", heard, talk.likes[agent], talk.dislikes[agent])
            assert crowd.state(agent) == alone[agent]


def test_a_long_run_is_reported_at_evenly_spaced_rounds(act):
    beliefs = trace_beliefs(parse_log([act("Ann", "Good", at=n) for n in range(1, 501)], {}), "  ")
    assert (beliefs.topic, len(beliefs.rounds), beliefs.rounds[0], beliefs.rounds[-1]) == ("topic", MAX_POINTS, 1, 500)


@pytest.mark.parametrize(
    ("agents", "posts", "message"), [(MAX_AGENTS + 1, 1, "5,001 agents"), (MAX_AGENTS, 5, "25,000 statements in one")]
)
def test_too_large_a_crowd_is_refused(act, agents, posts, message):
    with pytest.raises(BadInput, match=message):
        trace_beliefs(parse_log([act(f"a{n}", "Good") for n in range(agents)] * posts, {}), "tolls")


def test_a_stance_out_of_range_is_refused_by_name():
    with pytest.raises(BadInput, match=r"posts\[0\]\.stance"):
        update_beliefs({}, "tolls", [{"author": "Ann", "content_hash": "h", "stance": 2}])


def test_bands_include_their_outer_edges():
    assert [position_band(p) for p in (0.6, 0.2, 0.19, -0.2, -0.6)] == [
        "strongly supportive",
        "leaning supportive",
        "undecided",
        "leaning opposed",
        "strongly opposed",
    ]
    assert [confidence_band(c)[0] for c in (0.75, 0.45, 0.2, 0)] == [
        "firmly held",
        "moderate",
        "tentative",
        "uncertain",
    ]


def test_beliefs_are_described_without_numbers():
    assert describe_beliefs(BeliefState()) == ""
    assert describe_beliefs(BeliefState({"tolls": -0.3})).startswith("- tolls: leaning opposed; moderate (")
