import pytest

from stp.game.logs.simulate import simulate
from stp.game.policy import ARCHETYPES
from stp.game.rules import compile_rules
from tests.game.playable import plain_pack


@pytest.fixture
def rules():
    return compile_rules(plain_pack())


@pytest.fixture
def played(rules):
    return lambda archetype, seeds: simulate(rules, ARCHETYPES[archetype], seeds, archetype)
