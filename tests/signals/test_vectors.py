import copy
import json
from pathlib import Path

import pytest

from stp.signals import build_story_signals, update_beliefs
from stp.signals.beliefs import BeliefState, confidence_band, position_band
from stp.signals.chatlog import parse_log
from stp.signals.crowd import replay

VECTORS = {path.stem: json.loads(path.read_bytes()) for path in (Path(__file__).parent / "vectors").glob("*.json")}


def assert_same_numbers(state, expected):
    for field in ("positions", "confidence", "trust"):
        assert getattr(state, field) == pytest.approx(expected[field], abs=1e-12, rel=0)


def test_all_sixteen_vectors_are_present():
    assert len(VECTORS) == 16


@pytest.mark.parametrize("name", sorted(name for name in VECTORS if name.startswith("signals")))
def test_story_signals_match_the_reference(name):
    given = copy.deepcopy(VECTORS[name]["input"])
    signals = build_story_signals(**given)
    assert signals == VECTORS[name]["expected"]
    assert list(signals) == list(VECTORS[name]["expected"])
    assert given == VECTORS[name]["input"]


@pytest.mark.parametrize("name", ["belief_01_novelty_and_proof", "belief_02_trust_and_clamps"])
def test_one_agents_beliefs_match_the_reference(name):
    given = VECTORS[name]["input"]
    state, topic = given["state"], given["topic"]
    for step, expected in zip(given["rounds"], VECTORS[name]["expected"], strict=True):
        state = update_beliefs(state, topic, **step)
        assert_same_numbers(state, expected["state"])
        assert sorted(state.exposure_history) == expected["state"]["exposure_history"]
        assert position_band(state.positions[topic]) == expected["bands"]["position"]
        assert confidence_band(state.confidence[topic])[0] == expected["bands"]["confidence"]


def test_a_crowds_beliefs_match_the_reference():
    vector = VECTORS["belief_03_population"]
    given = vector["input"]
    log = parse_log([record for step in given["rounds"] for record in step["records"]], {})
    start = {agent["id"]: BeliefState(**agent["state"]) for agent in given["agents"]}
    for (_, crowd), expected in zip(replay(log, given["topic"], start), vector["expected"], strict=True):
        for agent, state in expected["states"].items():
            assert_same_numbers(crowd.state(agent), state)
            assert len(crowd.state(agent).exposure_history) == state["exposure_count"]
