import numpy as np
import pytest

from stp.game.concerns import CONCERNS
from stp.game.games import tally
from stp.game.logs.decisions import concern_gains, decisions
from stp.game.logs.playtest import gather
from stp.game.logs.simulate import simulate
from stp.game.policy import ARCHETYPES, Policy
from stp.game.rules import compile_rules
from stp.tuning.crowd import stepped, top_percent
from stp.tuning.fit import fit_players
from tests.game.logs.mappings import found, ids_alone
from tests.game.playable import plain_pack, wild_pack

RULES = compile_rules(plain_pack())


def fitted(logs):
    return fit_players(RULES, [(RULES, gather(RULES, found(logs)).games)])


@pytest.mark.parametrize("seed", range(6))
def test_concerns_are_measured_exactly_as_the_kernel_feels_them(seed):
    rules, weights = compile_rules(wild_pack(seed)), np.random.default_rng(seed).integers(-99, 99, (len(CONCERNS), 3))
    policy = Policy(concerns=dict(zip(CONCERNS, map(tuple, weights.tolist()), strict=True)))
    seen = decisions(rules, gather(rules, found(simulate(rules, policy, range(12)))).games)
    best = np.where(seen.offered, concern_gains(rules, seen) @ weights.ravel(), -(2**62)).argmax(axis=1)
    assert len(best) > 0 and np.array_equal(best, seen.choice)


@pytest.mark.parametrize("form", [lambda log: log, ids_alone])
def test_the_fit_finds_a_players_weights_and_top_rate(form):
    player = Policy(money=150, standing=250, skills=80, noise=1000)
    (kind,) = fitted(map(form, simulate(RULES, player, range(40))))
    assert kind.policy.standing == pytest.approx(250, rel=0.35)
    assert top_percent(RULES, [kind]) == pytest.approx(tally(RULES, player, 2000, 100).top / 20, abs=10)


def test_a_mixed_crowd_is_parted_into_its_kinds():
    kinds = fitted(
        simulate(RULES, ARCHETYPES["miser"], range(18)) + simulate(RULES, ARCHETYPES["diplomat"], range(20, 32))
    )
    assert {kind.archetype: kind.games for kind in kinds} == {"miser": 18, "diplomat": 12}


def test_a_liking_that_no_number_explains_is_found():
    likes = {ids: 3000 * (at % 5 == 0) for at, ids in enumerate(RULES.options)}
    (kind,) = fitted(simulate(RULES, Policy(preferences=likes, noise=1000), range(30)))
    assert np.corrcoef(list(likes.values()), list(kind.policy.preferences.values()))[0, 1] > 0.7


def test_a_thin_log_leans_on_its_archetype():
    (kind,) = fitted(simulate(RULES, ARCHETYPES["scholar"], [3]))
    assert (kind.archetype, kind.policy.skills > 0) == ("scholar", True)


@pytest.mark.parametrize(
    ("value", "steps", "moved"), [(10, 1, 12), (13, 1, 15), (13, -1, 12), (-10, -2, -15), (-2, 5, -1)]
)
def test_steps_land_on_round_numbers_of_the_same_sign(value, steps, moved):
    assert stepped(value, steps) == moved
