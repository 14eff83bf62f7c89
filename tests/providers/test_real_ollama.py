"""Against the real Ollama that `.ci/ollama` starts. Its models are tiny: they prove the protocol, not the quality."""

import json
import os
import shutil
from pathlib import Path

import httpx
import pytest
from msgspec import Struct

from stp.build.cache import Cache
from stp.build.replies import MemoryJournal
from stp.cli.main import main
from stp.pipelines.compose import compose_build
from stp.pipelines.job import open_job
from stp.pipelines.pipeline import Place
from stp.providers.generation import open_generator
from stp.providers.slots import Question
from tests.providers.mock_server import settings

MODEL = "smollm2-135m"
STORIES = 6
RECIPE = f"""
name: small
role: a newcomer with a living to make
defaults: [override /generate: ollama, override /embed: ollama, override /search: quick, override /gate: none]
corpus: {{path: stories}}
k: 12
structure: {{stages: 2, turns_per_stage: 7, promotions: 2, characters: 4}}
embed: {{model: minilm, pace: {{pause: 0}}}}
generate: {{model: {MODEL}, context: 4096, max_tokens: 160, retries: 0, max_rejected: 1, pace: {{pause: 0}}}}
"""


class Word(Struct):
    word: str


@pytest.fixture
def ollama(monkeypatch):
    if not (address := os.environ.get("STP_TEST_OLLAMA")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("run this under .ci/ollama")
    monkeypatch.setenv("STP_OLLAMA", address)
    return address


def write_digest_of_the_sample():
    """Stories made of the sample's best speeches alone, so that a model has few scenes to read."""
    with Cache() as cache:
        lines = open_job(compose_build(["recipe=frontier"], cache), Place("frontier"), cache).run.value("read").lines
    by_type = {}
    for line in sorted(lines, key=lambda line: -line.merit):
        if line.usable:
            by_type.setdefault(line.signal.type, []).append(line.text)
    speeches = [text for texts in by_type.values() if len(texts) >= 4 for text in texts[:STORIES]]
    Path("stories").mkdir()
    for story in range(STORIES):
        paragraphs = (f"“{text}”\n\nThe day wore on." for text in speeches[story::STORIES])
        Path("stories", f"{story}.txt").write_text("\n\n".join(paragraphs), "utf-8")


def test_a_small_pack_is_built_through_it_and_replayed_without_it(ollama, workspace, monkeypatch, capsys):
    write_digest_of_the_sample()
    Path("recipes").mkdir()
    Path("recipes/small.yaml").write_text(RECIPE)
    assert main(["recipe=small", "--yes"]) == 0
    assert main(["check", "pack=small"]) == 0
    said = capsys.readouterr().out
    assert "read: " in said and "directions: " in said

    digests = {model["name"]: model["digest"] for model in httpx.get(f"{ollama}/api/tags").json()["models"]}
    pinned = json.loads(Path("stp.lock").read_text())["builds"]["small"]["models"]
    assert pinned[f"ollama_chat/{MODEL}"] == digests[f"{MODEL}:latest"]
    assert pinned["ollama/minilm"] == digests["minilm:latest"]

    pack = Path("packs/small/pack.json").read_bytes()
    Path("packs/small/pack.json").unlink()
    shutil.rmtree("cache")
    monkeypatch.delenv("STP_OLLAMA")
    assert main(["recipe=small", "--locked"]) == 0
    assert Path("packs/small/pack.json").read_bytes() == pack


@pytest.mark.parametrize(
    ("material", "changes", "reason"),
    [
        ("oats", {}, ""),
        ("oats and rye " * 20, {"max_tokens": 16}, "cut off"),
        # A token a character, where stp's own estimate allows for a token every three.
        ("1 2 3 4 5 6 7 8 9 " * 400, {}, "too long for the context"),
    ],
    ids=["complete", "cut off", "too long"],
)
def test_it_keeps_to_the_schema_and_owns_up_to_a_short_reply_or_a_long_prompt(ollama, material, changes, reason):
    class Many(Struct):
        one: Word
        two: Word
        three: Word
        four: Word

    chosen = settings("generate", "ollama", model=MODEL, context=4096, retries=0, **{"max_tokens": 160} | changes)
    question = Question("Name one grain.", material, Many if changes else Word)
    [answer] = open_generator(chosen, MemoryJournal(), print).ask("echo", [question])
    assert answer.rejected == reason
