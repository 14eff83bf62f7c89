from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from stp.game.logs.analysis import analyze_playtest
from stp.game.logs.decisions import best_choices, decisions
from stp.game.logs.playtest import gather
from stp.game.logs.simulate import simulate
from stp.game.policy import ARCHETYPES, Policy
from stp.game.rules import compile_rules
from tests.game.logs.mappings import found, ids_alone
from tests.game.playable import wild_pack


def analyzed(rules, logs):
    return analyze_playtest(rules, gather(rules, found(logs)))


@pytest.mark.parametrize("seed", range(8))
def test_choices_are_weighed_exactly_as_the_kernel_weighs_them(seed):
    rules = compile_rules(wild_pack(seed))
    policy = Policy(money=7, standing=11, relationships=5, skills=13, focus=29, asked=17)
    seen = decisions(rules, gather(rules, found(simulate(rules, policy, range(12)))).games)
    assert len(seen.choice) > 0 and np.array_equal(best_choices(seen, policy), seen.choice)


@pytest.mark.parametrize("archetype", ARCHETYPES)
@pytest.mark.parametrize("form", [lambda log: log, ids_alone])
def test_an_archetypes_games_are_nearest_to_it(rules, played, archetype, form):
    assert analyzed(rules, map(form, played(archetype, range(20)))).archetypes[archetype] >= 18


def test_the_figures_are_those_of_a_plain_count(rules, played):
    logs = played("random", range(20)) + played("climber", range(20, 40))
    analysis, turns = analyzed(rules, logs), [turn for log in logs for turn in log.turns]

    assert +Counter(analysis.endings) == Counter(log.ending for log in logs)
    assert +Counter(analysis.ranks) == Counter(log.turns[-1].rank for log in logs)
    taken = Counter((turn.event, turn.option) for turn in turns)
    offered = Counter((turn.event, option) for turn in turns for option in turn.offered)
    assert [(use.taken, use.offered) for use in analysis.options] == [
        (taken[ids], offered[ids]) for ids in rules.options
    ]

    firsts = [first for log in logs if (first := next((turn for turn in log.turns if "debt" in turn.state), None))]
    assert analysis.debt.games == len(firsts) > 0
    assert analysis.debt.by_turn == [sum(first.turn == turn for first in firsts) for turn in range(1, 46)]
    spots = {(spot.event, spot.option): spot.games for spot in analysis.debt.spots}
    assert spots == Counter((first.event, first.option) for first in firsts)

    fresh = sum(len({(turn.event, turn.description) for turn in log.turns}) for log in logs)
    assert analysis.repetition.reread_percent == round(100 * (len(turns) - fresh) / len(turns))
    assert {use.event: use.times for use in analysis.repetition.events if use.times} == Counter(t.event for t in turns)


def test_a_quit_is_placed_at_the_last_choice(rules, played):
    whole, cut = played("planner", [1, 2])
    quits = analyzed(rules, [whole, replace(cut, turns=cut.turns[:17], ending="abandoned")]).quits
    assert (quits.games, quits.of, quits.by_turn[16], list(quits.by_stage.values())) == (1, 2, 1, [0, 1, 0])
    assert [(spot.event, spot.option) for spot in quits.spots] == [(cut.turns[16].event, cut.turns[16].option)]


def test_options_are_always_or_never_taken_only_on_enough_offers(rules):
    first = Policy(preferences={ids: 1 for ids in rules.options if ids[1] == "option1"})
    uses = analyzed(rules, simulate(rules, first, range(12))).options
    assert {(use.option == "option1", use.habit) for use in uses if use.offered >= 10} == {
        (True, "always"),
        (False, "never"),
    }
    assert {use.habit for use in uses if use.offered < 10} == {""}


def test_ids_alone_give_the_choices_and_claim_nothing_that_was_not_logged(rules, played):
    logs = played("diplomat", range(10))
    full, bare = analyzed(rules, logs), analyzed(rules, map(ids_alone, logs))
    assert [use.taken for use in bare.options] == [use.taken for use in full.options]
    assert (bare.replayed, bare.endings["unknown"], bare.debt.of, bare.quits.of) == (0, 10, 0, 0)
