"""The three stages in the pack pipeline, on the sample stories."""

import contextlib
from functools import cache

import pytest

from stp.build.cache import Cache
from stp.pipelines.compose import compose_build
from stp.pipelines.job import open_job
from stp.pipelines.pipeline import Place


@pytest.fixture(scope="module")
def descriptions(tmp_path_factory):
    """Gives the ids of each event's descriptions in the draft, under some overrides."""
    folder = tmp_path_factory.mktemp("sample")

    @cache
    def build(*words):
        with contextlib.chdir(folder), Cache() as stored:
            run = open_job(compose_build(["recipe=frontier", *words], stored), Place("frontier"), stored).run
            return {tuple(each.id for each in event.descriptions) for event in run.value("prose").events}

    return build


@pytest.mark.parametrize("word", ["k=30", "k=100", "gate=none", "gate=g3", "discover=open"])
def test_k_the_gate_and_the_method_each_change_which_lines_the_pack_tells(descriptions, word):
    assert len(descriptions()) >= 27
    assert len(descriptions(word)) >= 27
    assert descriptions(word) != descriptions()
