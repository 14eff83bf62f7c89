import json
import shutil
import sys

import pytest

from benchmarks.workspaces import made, run
from stp.build.cache import Cache
from stp.build.lock import read_lock
from stp.pipelines.building import build_recipe
from stp.pipelines.planning import plan

BEFORE_CLUSTERING = {"split", "chunk", "names", "read", "curate", "embed", "world"}


def replies(task):
    with Cache() as cache:
        return {row.key for row in cache.rows() if (row.kind, row.label) == ("reply", task)}


def why(*overrides):
    return {stage.name: stage.why for stage in plan("small", overrides).stages if not stage.cached}


def test_a_build_says_what_it_made_and_how_to_play(built, stp):
    ran = stp("recipe=small")
    events = len(json.loads((built / "packs/small/pack.json").read_bytes())["events"])
    assert f"from 16 stories: packs/small/pack.json\n  {events} events" in ran.out
    assert ("It is viable" if ran.code == 0 else "It is not viable") in ran.out
    assert "stp play pack=small" in ran.out
    assert sorted(path.name for path in built.iterdir()) == ["cache", "packs", "recipes", "stories", "stp.lock"]
    kept = sorted(path.name for path in (built / "packs/small").iterdir())
    assert kept == ["corpus", "pack.json", "play.html", "record", "report.html"]


def test_a_second_run_computes_nothing_touches_nothing_and_imports_nothing_heavy(built):
    stamps = {path: path.stat().st_mtime_ns for path in built.rglob("*") if path.is_file()}
    ran = run(built, "recipe=small", "--json", program=(sys.executable, "-X", "importtime", "-m", "stp"))
    assert json.loads(ran.stdout)["ran"] == []
    assert {path: path.stat().st_mtime_ns for path in built.rglob("*") if path.is_file()} == stamps
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "msgspec" in imported
    assert not imported & {"litellm", "sklearn", "numba", "onnxruntime", "numpy", "hydra"}


@pytest.mark.parametrize("word", ["seed=13", "k=25", "gate=none"])
def test_the_seed_k_and_the_gate_repeat_no_reading_or_embedding(built, word):
    ran = build_recipe("small", [word]).ran
    assert "gate" in ran
    assert not BEFORE_CLUSTERING & set(ran)


def test_editing_one_story_reads_only_its_changed_scene(built):
    before = replies("read")
    with next(built.glob("stories/03*")).open("a") as story:
        story.write('\n"You owe me nine dollars, and I want it by Saturday," said the smith.\n')
    assert "one story file changed (03-" in why()["split"]
    assert 1 <= len(replies("read") - before) <= 2  # The last cut may move.


def test_a_plan_says_why_in_a_designers_words_and_changes_nothing(built):
    before = made(built)
    assert why() == {}
    reasons = why("k=25")
    assert reasons["cluster"] == "k: 30 → 25"
    assert not BEFORE_CLUSTERING & reasons.keys()
    assert made(built) == before


def test_a_plan_for_a_script_has_stories_sufficiency_and_stages(built, stp):
    planned = stp("plan", "recipe=small", "--json").json
    assert [set(story) for story in planned["stories"]] == [{"file", "title", "words"}] * 16
    assert planned["sufficiency"]["found"] >= planned["sufficiency"]["needed"] == 13
    assert planned["stages"][0] == {"name": "split", "cached": True, "why": ""}


def test_too_small_a_corpus_is_a_no_and_leaves_the_pack_as_it_was(built, stp):
    before = made(built)
    ran = stp("recipe=small", "structure.stages=6", "structure.turns_per_stage=60")
    assert (ran.code, "the pack needs 216" in ran.err) == (1, True)
    assert made(built) == before


def test_a_hand_edit_is_left_alone(built, stp, edit):
    edit(built / "packs/small/pack.json", '"title": "', '"title": "My ')
    before = made(built)
    same, other = stp("recipe=small"), stp("recipe=small", "seed=12")
    assert (same.code, "left alone" in same.out) == (0, True)
    assert (other.code, "add name=small-2" in other.err) == (1, True)
    assert made(built) == before


def test_a_pack_that_the_lock_does_not_know_is_left_alone(clone, stp):
    (clone / "stp.lock").unlink()
    before = made(clone)
    assert "left alone" in stp("recipe=small", "seed=12").err
    assert made(clone) == before


def test_an_edit_to_the_kept_copy_of_a_story_is_left_alone(built, stp, edit):
    edit(next(built.glob("packs/small/corpus/01*")), " the ", " my ")
    before = made(built)
    assert "it is only a copy" in stp("recipe=small").err
    assert made(built) == before


def test_every_skipped_file_is_reported_and_none_moves_the_lock(built, stp):
    for name in ("notes.pdf", ".draft.txt"):
        (built / "stories" / name).write_text("A story.")
    lock = (built / "stp.lock").read_bytes()
    told = [
        stp("recipe=small").err,
        stp("plan", "recipe=small").out,
        (built / "packs/small/report.html").read_text("utf-8"),
    ]
    assert all("notes.pdf" in text and ".draft.txt" in text for text in told)
    assert (built / "stp.lock").read_bytes() == lock


def test_a_workspace_among_its_stories_does_not_take_its_own_files_for_more(built, stp):
    for story in built.glob("stories/*"):
        story.rename(built / story.name)
    ran = stp("recipe=small", "corpus.path=.", "--json")
    assert (ran.json["ran"], ran.err) == ([], "")


def test_stories_that_have_gone_are_kept_beside_the_pack(built, stp):
    before = made(built)
    shutil.rmtree(built / "stories")
    assert "kept in packs/small/corpus" in stp("recipe=small").err
    assert stp("recipe=small", "--locked", "--json").json["ran"] == []
    assert stp("recipe=small", "corpus.path=packs/small/corpus", "--json").json["ran"] == []
    assert made(built) == before


def test_a_story_edited_during_the_build_is_locked_as_it_was_read(clone, monkeypatch):
    story = next(clone.glob("stories/01*"))
    before = made(clone)

    class EditingAtFirstWord:
        """Stands for stderr, where a build names each stage as it starts."""

        def write(self, text):
            story.write_text("Changed.")

        def flush(self):
            pass

        def isatty(self):
            return False

    monkeypatch.setattr(sys, "stderr", EditingAtFirstWord())
    build_recipe("small")
    assert story.read_text() == "Changed."
    assert made(clone) == before
    assert len(read_lock().builds["small"].inputs) == 16
