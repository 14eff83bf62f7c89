"""The three stages in the pack pipeline, on the sample stories."""

import contextlib
from functools import cache

import pytest

from stp.build.cache import Cache
from stp.pipelines.compose import compose_build
from stp.pipelines.job import open_job
from stp.pipelines.pipeline import Place


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Gives how many situations are found, and the ids of each event's descriptions, under some overrides."""
    folder = tmp_path_factory.mktemp("sample")

    @cache
    def build(*words):
        with contextlib.chdir(folder), Cache() as stored:
            run = open_job(compose_build(["recipe=frontier", *words], stored), Place("frontier"), stored).run
            told = {tuple(each.id for each in event.descriptions) for event in run.value("prose").events}
            return run.value("outline").sufficiency.found, told

    return build


@pytest.mark.parametrize("word", ["k=30", "k=100", "gate=g3", "discover=open"])
def test_k_the_gate_and_the_method_each_change_which_lines_the_pack_tells(built, word):
    (_, usual), (_, other) = built(), built(word)
    assert len(usual) >= 27
    assert len(other) >= 27
    assert other != usual


def test_without_a_gate_there_are_more_situations_to_choose_from(built):
    """The pack may be the same, since the default gate drops weak clusters and a pack takes the best lines."""
    assert built("gate=none")[0] > built()[0]
