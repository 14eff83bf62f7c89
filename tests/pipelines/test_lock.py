import json
import shutil
import subprocess

import pytest

from benchmarks.workspaces import made, make_small, no_model, run
from stp.build.lock import read_lock
from stp.pipelines.building import build_recipe
from stp.pipelines.history import earlier_inputs, earlier_packs, open_pack, save_step, undo

PACK = "packs/small/pack.json"


def git(*words):
    who = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *who, *words], check=True, capture_output=True, text=True).stdout


def test_the_pack_and_the_lock_of_a_small_corpus_are_pinned(workspace, file_regression):
    """After a deliberate change, rebuild the sample pack and then run this file with --force-regen (or --regen-all)."""
    make_small(workspace, "search: quick\n")
    assert build_recipe("small").ok
    for name, path in {"pinned_pack": PACK, "pinned_lock": "stp.lock"}.items():
        file_regression.check((workspace / path).read_text("utf-8"), basename=name, extension=".json", encoding="utf-8")


def test_another_machine_reproduces_a_clone_with_no_cache_and_no_model(clone, built_once):
    for name in ("pack.json", "play.html", "report.html"):
        (clone / "packs/small" / name).unlink()
    for path in [*clone.glob("stories/*"), *clone.glob("recipes/*"), *clone.glob("packs/small/record/*")]:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"), "3")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "TZ": "Pacific/Chatham"}
    other = no_model(clone) | threads | locale | {"PYTHONHASHSEED": "77", "OPENBLAS_CORETYPE": "Nehalem"}
    ran = run(clone, "recipe=small", "--locked", "--json", env=other)
    assert "split" in json.loads(ran.stdout)["ran"], ran.stderr
    assert made(clone) == made(built_once)


def test_another_checkout_with_windows_line_ends_gives_the_same_lock(built, built_once):
    shutil.rmtree(built / "packs")
    (built / "stp.lock").unlink()
    (built / "stories").rename(built / "Zoë's tales, vol. 1")
    for path in built.glob("Zo*/*"):
        path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert build_recipe("small", [f"corpus.path={built}/Zoë's tales, vol. 1"]).ran == []
    assert made(built) == made(built_once)
    assert str(built.parent) not in (built / "stp.lock").read_text("utf-8")


@pytest.mark.parametrize("words", [(), ("seed=12",), ("playlog=csv",), ("checks.pacing.low=61",)])
def test_a_locked_build_passes_after_any_build(built, words):
    build_recipe("small", words)
    assert build_recipe("small", words, locked=True).ran == []


@pytest.mark.parametrize("command", [("--locked",), ("verify",)])
def test_a_difference_is_named_with_its_first_stage(built, stp, edit, command):
    before = made(built)
    ran = stp(*command, "recipe=small", "k=40")
    assert (ran.code, "at stage cluster: k: 30 → 40" in ran.err) == (1, True)
    for story in sorted(built.glob("stories/*"))[:2]:
        edit(story, " the ", " a ")
    assert "at stage split: two story files changed (01-" in stp(*command, "recipe=small").err
    assert "no build named other" in stp(*command, "recipe=small", "name=other").err
    assert made(built) == before


def test_a_changed_word_list_is_named(clone, stp):
    from stp.data import locate

    text = locate("taxonomies/situations").read_text("utf-8")
    (clone / "conf/data/taxonomies").mkdir(parents=True)
    (clone / "conf/data/taxonomies/situations.yaml").write_text(text.replace("\nversion: ", "\nversion: 9"), "utf-8")
    ran = stp("recipe=small", "--locked")
    assert (ran.code, "conf/data/taxonomies/situations.yaml" in ran.err) == (1, True)


def test_verify_names_a_record_that_was_tampered_with_or_lost(built, stp):
    path = built / "packs/small/record/embed.json"
    record = json.loads(path.read_bytes())
    vectors = record["replies"][0]["base64"]
    first, second, *_ = vectors
    vectors[first] = vectors[second]
    path.write_text(json.dumps(record))
    for command in ("verify", "--locked"):
        assert "stage embed: its model replies are not the pinned ones" in stp(command, "recipe=small").err
    path.unlink()
    assert "packs/small/record lacks a reply" in stp("verify", "recipe=small").err


def test_verify_recomputes_a_pack_from_what_is_kept_beside_it_and_sees_an_edit(built, stp, edit):
    shutil.rmtree(built / "stories")
    assert {"split", "search"} <= set(stp("verify", "pack=small", "--json").json["stages"])
    edit(built / PACK, '"title": "', '"title": "My ')
    assert "pack.json has been edited since" in stp("verify", "pack=small").err


def test_builds_of_two_recipes_merge_cleanly_and_git_is_never_touched(built):
    build_recipe("small", ["name=other"])
    git("init", "--quiet", "--initial-branch=main")
    git("add", "packs", "stp.lock")
    git("commit", "--quiet", "--message=both")
    for branch, name in (("first", "small"), ("second", "other")):
        git("switch", "--quiet", "--create", branch, "main")
        repository = {path: path.read_bytes() for path in (built / ".git").rglob("*") if path.is_file()}
        build_recipe("small", [f"name={name}", "seed=12"])
        assert {path: path.read_bytes() for path in (built / ".git").rglob("*") if path.is_file()} == repository
        git("commit", "--quiet", "--all", f"--message={name}")
    git("merge", "--quiet", "--no-edit", "first")
    assert [entry.settings["seed"] for entry in read_lock().builds.values()] == [12, 12]
    assert build_recipe("small", ["seed=12"], locked=True).ran == []


def test_edits_and_steps_are_pinned_restored_and_undone(built, stp, edit):
    pack = built / PACK
    original = pack.read_bytes()
    edit(pack, '"title": "', '"title": "My ')
    edited = pack.read_bytes()
    save_step(open_pack("small"), "retune", stepped := edited.replace(b"My ", b"Our ", 1), inputs=b"[]")
    assert [step.kind for step in read_lock().builds["small"].history] == ["edit", "retune"]
    assert earlier_inputs(open_pack("small"), "retune") == [b"[]"]
    assert earlier_packs(open_pack("small"))[-2:] == [edited, stepped]
    pack.unlink()
    build_recipe("small", locked=True)
    assert pack.read_bytes() == stepped
    assert (stp("undo", "pack=small").code, pack.read_bytes()) == (0, edited)
    assert "My " in (built / "packs/small/play.html").read_text("utf-8")
    kept = undo("small").kept
    assert (pack.read_bytes(), (built / kept).read_bytes()) == (original, edited)
    assert stp("undo", "pack=small").code == 1


def test_verify_replays_an_edit_and_a_tune(built, stp):
    pack = json.loads((built / PACK).read_bytes())
    pack["stages"][0]["upkeep"] *= 5
    (built / PACK).write_text(json.dumps(pack))
    stp("tune", "pack=small", "search.evaluations=400")
    assert stp("verify", "recipe=small", "--json").json["steps"] == ["edit", "tune"]


def test_a_loose_pack_keeps_its_earlier_states_beside_it(built):
    loose = shutil.copy(built / PACK, built / "mine.json")
    original = loose.read_bytes()
    save_step(open_pack(loose), "retune", b"second", inputs=b"logs")
    save_step(open_pack(loose), "tune", b"third")
    assert earlier_packs(open_pack(loose)) == [original, b"second"]
    assert earlier_inputs(open_pack(loose), "retune") == [b"logs"]
