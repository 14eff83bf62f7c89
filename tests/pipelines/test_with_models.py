"""Whole builds against the mock server."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from stp.build.cache import Cache
from stp.cli.main import main
from stp.data import SHIPPED
from stp.pipelines.compose import compose_build
from stp.pipelines.job import open_job
from stp.pipelines.pipeline import Place
from tests.providers.mock_server import KEY, serving
from tests.providers.stand_in import StandIn, task_of

OLLAMA = ["generate=ollama", "generate.pace.pause=0", "generate.pace.backoff=0"]
SMALL = ["recipe=frontier", "name=small", "structure=short", "structure.stages=2", "structure.turns_per_stage=10"]
SMALL += ["structure.promotions=2", "search=quick", "embed=openai"]


@pytest.fixture
def server(monkeypatch, tmp_path_factory, workspace):
    with serving(monkeypatch, tmp_path_factory.mktemp("turns")) as running:
        yield running


@pytest.fixture(scope="module")
def echo(tmp_path_factory):
    """A model that finds in the sample what the builtin reader does."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("sample"))
        with Cache() as cache:
            run = open_job(compose_build(["recipe=frontier"], cache), Place("frontier"), cache).run
            scenes = {scene.id: scene for scene in run.value("chunk")}
            lines = [(scenes[line.signal.source].speeches[line.speech], line) for line in run.value("read").lines]
    return StandIn([(speech.text, line.signal.type, line.usable) for speech, line in lines])


def run_json(capsys, *words):
    capsys.readouterr()
    code = main([*words, "--json"])
    return code, json.loads(capsys.readouterr().out)


def repeats(server):
    return len(server.chats) - len({(asked.system, asked.user) for asked in server.chats})


def test_a_killed_build_repeats_one_call_and_its_record_then_needs_no_server(server, echo, monkeypatch, capsys):
    words = [*SMALL, *OLLAMA, "gate=g4"]

    def answer(asked):
        if len(server.chats) == 30:
            doomed.kill()
        return echo(asked)

    server.answer = answer
    doomed = subprocess.Popen([sys.executable, "-m", "stp", *words, "--yes"], stderr=subprocess.DEVNULL)
    assert doomed.wait() != 0 and len(server.chats) == 30

    assert main([*words, "--yes"]) == 0
    assert repeats(server) == 1
    assert {task_of(asked) for asked in server.chats} >= {"read", "judge", "directions", "options"}
    assert "read: 0 of" in capsys.readouterr().out
    pack, lock = Path("packs/small/pack.json").read_bytes(), Path("stp.lock").read_text()
    assert b'"generated"' in pack
    assert json.loads(lock)["builds"]["small"]["models"]["ollama_chat/qwen2.5:3b"] == server.digest
    for path in filter(Path.is_file, Path().rglob("*")):
        assert not any(secret.encode() in path.read_bytes() for secret in (server.address, KEY)), path

    # A changed model is noticed before its first reply.
    server.digest, calls = "b" * 64, len(server.chats)
    assert main([*words, "name=other", "generate.steps=[read,smooth]", "--yes"]) == 2
    assert "has changed" in capsys.readouterr().err and len(server.chats) == calls

    server.paths.clear()
    assert run_json(capsys, "plan", *words)[1]["model_calls"] == []
    shutil.rmtree("cache")
    Path("packs/small/pack.json").unlink()
    for name in server.environment:
        monkeypatch.delenv(name)
    assert main([*words, "--locked"]) == 0
    assert (Path("packs/small/pack.json").read_bytes(), Path("stp.lock").read_text()) == (pack, lock)

    for name, value in server.environment.items():
        monkeypatch.setenv(name, value)
    assert main([*words, "search.evaluations=4001"]) == 0
    assert main(["tune", "pack=small"]) == 0
    assert main(["simulate", "pack=small", "archetype=miser", "runs=40", "out=logs"]) == 0
    assert main(["retune", "pack=small", "logs=logs"]) == 0
    assert server.paths == []


def test_a_build_shows_sufficiency_and_cost_and_spends_nothing_unagreed(server, capsys):
    assert main([*SMALL, "generate=anthropic"]) == 2
    said = capsys.readouterr().err
    assert (
        said.index("This corpus yields")
        < said.index("calls to anthropic/")
        < said.index("about $")
        < said.index("--yes")
    )
    assert server.paths == []


def test_a_plan_needs_no_address_and_a_build_names_the_missing_one_before_any_call(server, monkeypatch, capsys):
    monkeypatch.delenv("STP_OLLAMA")
    words = [*SMALL, "generate=openai", "embed=ollama", "gate=g4"]
    code, plan = run_json(capsys, "plan", *words)
    rough = {spend["task"]: spend["rough"] for spend in plan["model_calls"]}
    assert code == 0
    assert rough.items() >= {"read": False, "embed": True, "judge": True, "directions": True, "options": True}.items()
    assert main([*words, "--yes"]) == 2
    assert "STP_OLLAMA is not set" in capsys.readouterr().err
    assert server.paths == []


def test_nothing_is_spent_on_a_corpus_far_too_thin(server, capsys):
    Path("stories").mkdir()
    for story in sorted((SHIPPED / "corpora" / "frontier").glob("*.txt"))[:3]:
        shutil.copy(story, "stories")
    assert main(["recipe=frontier", "name=thin", "corpus.path=stories", *OLLAMA, "--yes"]) == 1
    assert "the pack needs" in capsys.readouterr().err
    assert server.paths == []


def test_anthropic_is_refused_as_an_embedder(workspace, capsys):
    assert main(["recipe=frontier", "embed=anthropic"]) == 2
    assert "Anthropic has no embeddings" in capsys.readouterr().err


def test_the_labelled_data_takes_four_million_to_a_viable_pack_both_ways(server, real_data, capsys):
    server.answer = StandIn.from_labelled_data(real_data)
    words = ["recipe=frontier", f"corpus.path={real_data / 'corpora' / 'four-million'}", "search=quick", *OLLAMA]
    for discover in ("typed", "open"):
        code, built = run_json(capsys, *words, f"name={discover}", f"discover={discover}", "--yes")
        assert (code, built["viable"]) == (0, True) and built["events"] >= 27
    assert repeats(server) == 0
    assert Counter(map(task_of, server.chats))["read"] > 500
