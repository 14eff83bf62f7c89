import shutil

from benchmarks.workspaces import made
from stp.build.cache import Cache
from stp.pipelines.building import build_recipe
from stp.pipelines.collection import gc


def rows():
    with Cache() as cache:
        return cache.rows()


def test_a_dry_run_lists_by_stage_and_size_what_a_real_one_frees(built, stp):
    before, files = rows(), made(built)
    listed = stp("gc", "--dry-run", "--json").json["freed"]
    assert {"prose", "search", "pack"} <= {row["stage"] for row in listed if row["bytes"] > 1_000}
    assert rows() == before
    assert stp("gc", "--json").json["freed"] == listed
    assert (gc(), made(built)) == ([], files)
    assert build_recipe("small").ran == []
    assert "search" in build_recipe("small", ["seed=12"]).ran


def test_what_any_lock_in_the_workspace_names_is_kept(built):
    build_recipe("small", ["seed=12"])
    (built / "old").mkdir()
    shutil.copy(built / "stp.lock", built / "old")
    build_recipe("small")
    gc()
    assert set(build_recipe("small", ["seed=12"]).ran) <= {"player", "report", "summary"}


def test_model_replies_are_kept_unless_told_otherwise(built):
    with Cache() as cache:
        cache.put("reply", "read", {"unused": b"dear"})
    gc()
    assert "unused" in {row.key for row in rows()}
    assert [(freed.kind, freed.stage, freed.bytes) for freed in gc(replies=True)] == [("reply", "read", 4)]


def test_an_empty_folder_is_left_empty(workspace, stp):
    assert stp("gc").out == "Nothing to free.\n"
    assert list(workspace.iterdir()) == []
