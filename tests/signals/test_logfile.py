import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.errors import BadInput
from stp.signals.lexicon import default_lexicon
from stp.signals.logfile import read_talk
from stp.signals.story import find_story

NODES = {"nodes": [{"id": "ann", "label": "Ann", "group": "person"}]}
MIROFISH = [
    {"event_type": "simulation_start", "platform": "twitter"},
    {
        "round": 1,
        "agent_id": 0,
        "agent_name": "Ann",
        "action_type": "CREATE_POST",
        "action_args": {"content": "We oppose tolls"},
        "result": {"post_id": 1},
    },
    {
        "round": 2,
        "agent_id": 1,
        "agent_name": "Bob",
        "action_type": "LIKE_POST",
        "action_args": {"post_id": 1},
        "result": None,
    },
    {
        "round": 3,
        "agent_id": 1,
        "agent_name": "Bob",
        "action_type": "CREATE_COMMENT",
        "action_args": {"post_id": 1, "content": "We support trams"},
    },
    {"round": 3, "event_type": "round_end"},
]
TABLE = """round,speaker,action,text,id,reply to
1,Ann,post,We oppose tolls,p1,
2,Bob,like,,,p1
3,Bob,reply,We support trams,p2,p1
"""


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def read(text, graph=None, goal="", days=None):
    files = {"log/run.txt": text.encode()} | ({"graph/graph.json": json.dumps(graph).encode()} if graph else {})
    return read_talk(files, goal, days)


def signals(text, graph=None):
    return find_story(read(text, graph).log, 30, default_lexicon()).signals


@pytest.fixture
def native(act):
    return [
        act("Ann", "We oppose tolls", post="p1"),
        act("Bob", kind="vote", at=2, args={"post_id": "p1", "value": 1}, post="p1"),
        act("Bob", "We support trams", kind="reply", at=3, args={"post_id": "p1"}, post="p2"),
    ]


def test_a_result_gives_its_goal_horizon_and_roles_unless_the_recipe_does(native):
    structured = {"sim_scale": {"horizon_days": 90}}
    text = json.dumps({"goal": "Tolls?", "chat_log": native, "graph": NODES, "structured": structured})
    talk = read(text)
    assert (talk.setting.goal, talk.setting.days, talk.setting.notes) == ("Tolls?", 90, [])
    assert talk.log.roles == {"ann": "person", "bob": ""}
    assert (read(text, goal="Trams?", days=7).setting.goal, read(text, days=7).setting.days) == ("Trams?", 7)


@pytest.mark.parametrize(
    "text",
    [
        lines(MIROFISH),
        TABLE,
        "Toll debate\n\n" + TABLE.replace(",", ";").replace("round;speaker", "Round; Agent Name") + ";;;;;\n",
        TABLE.replace(",", "\t").replace("3\tBob", "3.0\t bob "),
        lines(
            [
                {"turn": 1, "Speaker": "Ann", "message": "We oppose tolls", "id": 7},
                {"turn": 2, "Speaker": "Bob", "type": "Like", "replyTo": 7},
                {"turn": 3, "Speaker": "Bob", "message": "We support trams", "replyTo": 7},
            ]
        ),
    ],
)
def test_every_layout_gives_the_signals_of_the_native_log(native, text):
    expected = signals(json.dumps(native), NODES)
    assert (expected.disagreement_axis, expected.quotable_posts[0].engagement) == ("trams vs tolls", 1)
    assert signals(text, NODES) == expected == signals(lines(native), NODES)


def test_mirofishs_two_platforms_keep_their_posts_apart():
    records = [MIROFISH[1] | {"platform": "twitter"}, MIROFISH[2] | {"platform": "reddit"}]
    assert signals(lines(records)).quotable_posts[0].engagement == 0


def test_a_blank_round_is_that_of_the_row_above():
    assert [action.round for action in read("round,name,text\n2,Ann,a\n,Bob,b\n3,Ann,c\n").log.actions] == [2, 2, 3]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("name,text\nAnn,a\nBob,b\n", "gives no rounds"),
        (TABLE, "gives no horizon"),
        (TABLE.replace("post", "tweet"), "'tweet' is no type of post"),
        (lines(MIROFISH)[:-9], "stops in the middle"),
    ],
)
def test_what_is_assumed_or_left_out_is_said(text, note):
    assert any(note in each for each in read(text).setting.notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "neither JSON nor a table"),
        ('{"format": 1}', "no record of an agent"),
        ('{"chat_log": 3}', "run.txt, chat_log: Expected `array`"),
        ('[\n{"round_num": 1,}\n]', r"trailing comma.*line 2"),
        (TABLE.replace("2,Bob", "soon,Bob"), "line 3, round_num"),
        (lines([MIROFISH[0], MIROFISH[1] | {"action_type": None}]), "line 2, action_type"),
        ("name,text,Text\nAnn,a,b\n", "two columns named"),
    ],
)
def test_a_bad_log_is_refused_with_its_place(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


def test_a_graph_without_nodes_is_refused():
    with pytest.raises(BadInput, match=r"graph\.json is not a graph"):
        read(TABLE, {"edges": []})


KEYS = st.sampled_from(
    [*MIROFISH[1], "round_num", "chat_log", "graph", "nodes", "text", "post_id", "event_type", "value"]
)
JUNK = st.recursive(
    st.sampled_from([None, True, 0, 2, -1, 1.5, 10**30, "", "Ann", "vote", "reply", "{}"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=5),
)


@given(st.lists(st.dictionaries(KEYS, JUNK, max_size=2).map(MIROFISH[1].__or__) | JUNK, min_size=1, max_size=3))
def test_any_json_is_read_or_refused_and_never_crashes(records):
    try:
        assert signals(lines(records)).sim_scale.horizon_days == 30
    except BadInput as error:
        assert "run.txt" in str(error)
