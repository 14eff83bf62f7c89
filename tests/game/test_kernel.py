"""Each rule on a pack small enough to work by hand. The player's tests hold the kernel to the JavaScript engine."""

import numpy as np
import pytest
from msgspec.structs import replace

from stp.game.games import follow, replay, tally, trace
from stp.game.pack import Description, Economy, Event, Option, Rank, Result, SkillCheck, Stage
from stp.game.policy import ARCHETYPES
from stp.game.rules import compile_rules
from stp.game.tables import ENDINGS, LANES, TOP
from tests.game.drafts import synthetic_draft
from tests.game.viable import viable_pack


def option(effects, **more):
    return Option(id=str(effects), text="", origin="designer", effects=effects, **more)


def event(*options, name="only", **more):
    lines = [Description(text="one"), Description(text="two")]
    return Event(id=name, situation="order", descriptions=lines, options=list(options), **more)


def rules_of(*events, turns=4, upkeep=0, requires=({"standing": 101},), **economy):
    economy = {"start": {}, "pay_every": 2, "interest_percent": 0, "debt_limit": 100} | economy
    ranks = [Rank(id=str(at), title="", income=10 * at, requires=asked) for at, asked in enumerate([{}, *requires])]
    stages = [Stage(id="all", name="", turns=turns, upkeep=upkeep)]
    return compile_rules(
        replace(synthetic_draft(0), events=list(events), stages=stages, ranks=ranks, economy=Economy(**economy))
    )


def history(rules, path, player="random"):
    game = trace(rules, ARCHETYPES[player], [0])
    return game.state[0, : game.turns[0], rules.paths.index(path)].tolist(), ENDINGS[game.ending[0]]


def test_a_shortfall_becomes_debt_with_interest_rounded_up_and_ends_in_ruin():
    rules = rules_of(
        event(option({"money": -10})), turns=9, upkeep=6, start={"money": 15}, interest_percent=10, debt_limit=43
    )
    assert history(rules, "money")[0] == [5, 0, 0, 0]
    assert history(rules, "debt") == ([0, 13, 23, 43], "ruin")


def test_one_promotion_a_turn_and_the_new_rank_pays():
    rules = rules_of(event(option({"standing": 60})), requires=[{"standing": 5}, {"standing": 10}])
    assert history(rules, "standing") == ([60, 100, 100, 100], "top")
    assert history(rules, "money")[0] == [0, 10, 10, 30]


def test_cooldowns_and_one_offs_leave_quiet_turns_and_descriptions_rotate():
    cooling = trace(rules_of(event(option({}), cooldown=1), turns=5), ARCHETYPES["random"], [3])
    assert cooling.event.tolist() == [[0, -1, 0, -1, 0]]
    assert cooling.description[0, ::2].tolist() == [0, 1, 0]
    assert trace(rules_of(event(option({}), once=True)), ARCHETYPES["random"], [3]).event.tolist() == [[0, -1, -1, -1]]


def test_a_flag_brings_its_sequel_and_a_requirement_opens_an_option():
    cause = event(option({"flags.seen": 1}), name="cause", below={"flags.seen": 1})
    sequel = event(option({"money": 1}), option({"standing": 1}, requires={"money": 2}), requires={"flags.seen": 1})
    game = replay(rules_of(cause, sequel), [0], [[0, 0, 0, 1]])
    assert (game.event.tolist(), game.offered.tolist()) == ([[0, 1, 1, 1]], [[1, 1, 1, 3]])
    early = replay(rules_of(cause, sequel), [0], [[0, 1, 0, 0]])
    assert (early.turns[0], ENDINGS[early.ending[0]]) == (1, "unfinished")


@pytest.mark.parametrize(("skill", "percent"), [(0, 5), (40, 30), (50, 50), (100, 95)])
def test_a_checks_chance_rises_with_skill(skill, percent):
    check = SkillCheck(skill="skills.wits", difficulty=50, success=Result(), failure=Result())
    games = tally(rules_of(event(option({}, check=check)), start={"skills.wits": skill}), ARCHETYPES["random"], 5000, 0)
    assert games.counts.taken[0, 0, 1] / games.turns == pytest.approx(percent / 100, abs=0.012)


def test_events_are_drawn_by_weight():
    rules = rules_of(event(option({}), weight=30), event(option({}), name="rare", weight=10))
    games = tally(rules, ARCHETYPES["random"], 5000, 0)
    assert games.taken[0] / games.turns == pytest.approx(0.75, abs=0.012)


def test_each_archetype_pursues_its_goal_and_slips_15_times_in_100():
    paths = ["money", "standing", "relationships.person1.trust", "skills.wits", "skills.craft"]
    rules = rules_of(event(*(option({path: 2 - (path == paths[-1])}) for path in paths)), requires=[{paths[-1]: 99}])
    for slot, player in enumerate(["miser", "climber", "diplomat", "scholar", "planner"]):
        games = tally(rules, ARCHETYPES[player], 4000, 0)
        assert games.taken[slot] / games.turns == pytest.approx(0.85 + 0.15 / 5, abs=0.012)


def test_the_planner_turns_to_money_when_deep_in_debt():
    choice = event(option({"money": 1}), option({"standing": 1}))
    for debt, slot in ((0, 1), (80, 0)):
        games = tally(
            rules_of(choice, requires=[{"standing": 20}], start={"debt": debt}), ARCHETYPES["planner"], 500, 0
        )
        assert games.taken.argmax() == slot


@pytest.mark.parametrize("player", ARCHETYPES)
def test_counted_traced_and_replayed_games_agree_whatever_their_lane(player):
    rules, seeds = compile_rules(viable_pack()), np.arange(LANES + 7)
    games, traces = tally(rules, ARCHETYPES[player], len(seeds), 0), trace(rules, ARCHETYPES[player], seeds)
    assert (games.top, games.turns) == ((traces.ending == TOP).sum(), traces.turns.sum())
    again = replay(rules, seeds[::-1], traces.choice[::-1])
    assert np.array_equal(again.state[::-1], traces.state)
    retold = follow(rules, seeds + 999, traces.event, traces.choice, traces.check)
    assert np.array_equal(retold.state, traces.state)
