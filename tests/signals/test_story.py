import json
from collections import Counter

import pytest

from stp.errors import BadInput
from stp.signals import SLOT_COLORS, build_story_signals
from stp.signals.records import slot_color


def signals(*log, nodes=(), days=30):
    return build_story_signals(list(log), {"nodes": list(nodes)}, days)


def blocs(result):
    return {position["stance"]: position["members"] for position in result["stakeholder_positions"]}


def quotes(result):
    return [(quote["agent_name"], quote["engagement"]) for quote in result["quotable_posts"]]


def test_votes_and_reposts_are_joined_on_the_posts_id(act):
    result = signals(
        act("Ann", "Trams first", post="p1"),
        act("Bob", "Buses first", post="p2"),
        act("Cy", kind="vote", args={"post_id": "p2", "value": 1}, post="p2"),
        act("Cy", kind="repost", args={"post_id": "p2"}, post="p2"),
        act("Cy", kind="vote", args={"post_id": "p2", "value": 1}, success=False),
        act("Di", kind="vote", args={"post_id": "p2", "value": -1}, post="p2"),
    )
    assert quotes(result) == [("Bob", 2)]


def test_a_marker_names_one_author_and_round_exactly(act):
    likes = [act("Bob", kind="like_post", args={"target_post": target}) for target in ("ann_r12", "joann_r1")]
    assert quotes(signals(act("Ann", "Trams"), *likes)) == [("Ann", 0)]


def test_a_native_node_gives_a_role(act):
    result = signals(act("Ann", "Trams"), nodes=[{"id": "ann", "label": "Ann", "group": "person"}])
    assert result["quotable_posts"][0]["agent_role"] == "person"


def test_a_reply_is_a_statement(act):
    result = signals(act("Ann", "We support trams"), act("Bob", "We oppose tolls", kind="reply"))
    assert blocs(result) == {"opposed": ["Bob"], "supports": ["Ann"]}
    assert result["disagreement_axis"] == "trams vs tolls"


def test_a_refused_post_was_never_said(act):
    result = signals(act("Ann", "We oppose tolls", success=False))
    assert (blocs(result), quotes(result), result["phase_boundaries"][0]["dominant_topic"]) == ({}, [], "")
    assert result["sim_scale"]["participants"] == 1


@pytest.mark.parametrize(
    ("text", "keywords"),
    [
        ("régulation économique", ["régulation", "économique"]),
        ("Zürich, Zu\u0308rich", ["zürich"]),
        ("Налог вырос", ["налог", "вырос"]),
        ("they have their doubts about levies", ["doubts", "levies"]),
        ("see https://example.com/x (www.example.org) or write to clerk@example.org", ["write"]),
        ("The children’s ferry doesn't sail", ["children", "ferry", "sail"]),
        ("--post-war pre- costs--really", ["post-war", "pre-", "costs--really"]),
    ],
)
def test_keywords_are_whole_content_words(act, text, keywords):
    assert signals(act("Ann", text))["stakeholder_positions"][0]["rationale_keywords"] == keywords


def test_no_form_of_a_stance_word_is_a_keyword(act):
    result = signals(act("Ann", "Ann opposes tolls"), act("Bob", "Bob opposes fares"), act("Cy", "Cy supports trams"))
    assert result["named_coalitions"][0]["name"] == "Tolls-focused opposed group"
    assert result["disagreement_axis"] == "trams vs tolls"


def test_a_stance_word_is_not_a_topic(act):
    assert signals(act("Ann", "We oppose tolls"))["phase_boundaries"][0]["dominant_topic"] == "tolls"


@pytest.mark.parametrize(
    ("against", "in_favour", "axis"),
    [
        ("tolls", "tolls", "tolls"),
        ("tolls", "the toll", "toll"),
        ("tolls, tolls on drivers", "tolls, tolls for trams", "trams vs drivers"),
    ],
)
def test_the_axis_never_sets_a_word_against_itself(act, against, in_favour, axis):
    result = signals(act("Ann", f"We oppose {against}"), act("Bob", f"We support {in_favour}"))
    assert result["disagreement_axis"] == axis


def test_namesakes_are_two_people(act):
    result = signals(act("Ann", "We oppose it"), act("Ann", "We support it", agent_id="ann2"))
    assert blocs(result) == {"opposed": ["Ann"], "supports": ["Ann"]}
    assert result["sim_scale"]["participants"] == 2


def test_round_zero_belongs_to_the_first_phase(act):
    result = signals(act("Ann", "Tolls", at=0), act("Ann", kind="do_nothing", at=3))
    assert result["quotable_posts"][0]["phase"] == "Early"
    assert result["phase_boundaries"][0]["dominant_topic"] == "tolls"


@pytest.mark.parametrize(
    ("log", "graph", "days", "field"),
    [
        ([{"action_type": None}], {}, 30, r"chat_log\[0\]\.action_type"),
        ([{}, {"round_num": None}], {}, 30, r"chat_log\[1\]\.round_num"),
        ([], None, 30, "graph_data"),
        ([], {}, 0, "forecast_days"),
    ],
)
def test_bad_input_is_refused_by_name(log, graph, days, field):
    with pytest.raises(BadInput, match=field):
        build_story_signals(log, graph, days)


def test_a_record_without_success_succeeded():
    assert signals({"agent_name": "Ann", "action_type": "buy_shares"})["sim_scale"]["market_stress"] == "present"


def test_an_unknown_slot_takes_the_regulators_colour():
    assert slot_color("weather") == SLOT_COLORS["regulator"] == "#22D3EE"


@pytest.mark.parametrize("name", ["simswarm_demo_box_office", "simswarm_demo_social_media_trial"])
def test_real_runs_have_roles_engagement_and_a_real_axis(real_data, name):
    run = json.loads((real_data / f"signals/real-logs/{name}.json").read_bytes())
    result = build_story_signals(run["chat_log"], run["graph"], 30)
    assert all(quote["agent_role"] for quote in result["quotable_posts"])
    assert any(quote["engagement"] for quote in result["quotable_posts"])
    done = [record for record in run["chat_log"] if record["success"]]
    texts = {r["action_result"]["post_id"]: r["action_args"]["text"] for r in done if r["action_type"] == "create_post"}
    backing = [r["action_args"] for r in done if r["action_type"] in ("vote", "repost")]
    backed = Counter(texts.get(args["post_id"]) for args in backing if int(args.get("value", 1)) > 0)
    assert all(quote["engagement"] == backed[quote["text"]] for quote in result["quotable_posts"])
    sides = result["disagreement_axis"].split(" vs ")
    assert len(set(sides)) == len(sides)
    replies = [record for record in run["chat_log"] if record["action_type"] == "reply" and record["success"]]
    in_blocs = {name for members in blocs(signals(*replies)).values() for name in members}
    assert in_blocs == {record["agent_name"] for record in replies}


def test_an_older_run_takes_its_roles_from_a_separate_graph(real_data):
    log, graph = (
        json.loads((real_data / f"signals/real-logs/job_109_{part}.json").read_bytes())
        for part in ("chat_log", "graph")
    )
    result = build_story_signals(log, graph, 30)
    assert {quote["agent_role"] for quote in result["quotable_posts"]} == {"organization", "person", "faction"}
    assert result["disagreement_axis"] == "investor vs governance"


@pytest.mark.parametrize("size", [999, 1000, 2001])
def test_a_long_log_is_read_to_its_last_word(act, size):
    log = [act("Ann", "We do not support tolls")] * (size - 1) + [act("Bob", "We support trams")]
    assert blocs(signals(*log)) == {"opposed": ["Ann"], "supports": ["Bob"]}
    assert signals(*log)["disagreement_axis"] == "trams vs tolls"
