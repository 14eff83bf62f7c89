import csv
import json
import os
import shlex
import shutil
import subprocess
from collections import Counter
from contextlib import chdir
from importlib.util import find_spec
from pathlib import Path

import pytest

from benchmarks.workspaces import NO_NETWORK, made, run, sweep_on_ray
from stp.build.lock import read_lock
from stp.pipelines.ranking import Outcome, rank, write_tables
from stp.pipelines.sweeping import sweep

WORDS = ("seed=13,14", "k=25,35")


@pytest.fixture(scope="module")
def serial(built_once, tmp_path_factory):
    folder = shutil.copytree(built_once, tmp_path_factory.mktemp("serial"), dirs_exist_ok=True)
    with chdir(folder):
        return folder, sweep("small", WORDS)


def require(extra, available):
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {extra}")


def test_each_job_has_its_own_pack_and_entry_and_the_main_pack_is_untouched(serial, built_once):
    folder, swept = serial
    jobs = [f"small/sweep/k={k},seed={seed}" for k in (25, 35) for seed in (13, 14)]
    builds = read_lock(folder / "stp.lock").builds
    assert sorted(builds) == ["small", *jobs]
    assert builds["small"] == read_lock(built_once / "stp.lock").builds["small"]
    assert all(made(folder)[f"packs/{job}/pack.json"] == builds[job].files["pack.json"] for job in jobs)
    assert {name for name, _ in made(built_once).items() - made(folder).items()} == {"stp.lock"}
    assert [(row.settings, row.seeds) for row in swept.medians] == [({"k": "25"}, 2), ({"k": "35"}, 2)]
    assert sorted(path.name for path in folder.iterdir()) == ["cache", "packs", "recipes", "stories", "stp.lock"]


def test_the_printed_command_adopts_the_best_without_a_new_search(serial, workspace, stp):
    folder, swept = serial
    shutil.copytree(folder, workspace, dirs_exist_ok=True)
    assert swept.adopt in swept.text
    assert set(stp(*shlex.split(swept.adopt)[1:], "--json").json["ran"]) <= {"player", "report"}
    assert made(workspace)["packs/small/pack.json"] == swept.jobs[0].files["pack.json"]
    assert [job.ran for job in sweep("small", WORDS, locked=True).jobs] == [[]] * 4
    assert stp("verify", f"pack={swept.jobs[0].folder}").code == 0


def test_jobs_share_every_stage_that_they_can_and_a_failed_one_is_listed(clone, stp):
    ran = stp(
        "structure.turns_per_stage=10,60,0", "-m", "recipe=small", "checks.runs=100,101", "role=poor, proud", "--json"
    )
    computed = Counter(stage for job in ran.json["jobs"] for stage in job["ran"])
    assert (computed["split"], computed["read"], computed["prose"], computed["search"]) == (1, 1, 1, 2)
    errors = [job["error"] for job in ran.json["failed"]]
    assert ["the pack needs 72" in error for error in errors] == [True, True, False, False]
    assert "turns_per_stage=0 is impossible" in errors[2]
    assert (ran.code, len(read_lock().builds)) == (1, 3)


def test_joblib_gives_the_same_bytes(serial, built):
    require("the joblib extra", find_spec("hydra_plugins") and find_spec("hydra_plugins.hydra_joblib_launcher"))
    ran = run(built, "-m", "recipe=small", *WORDS, "hydra/launcher=joblib", "hydra.launcher.n_jobs=2", "--json")
    assert "search: 4 jobs sent to workers" in ran.stderr
    assert json.loads(ran.stdout)["failed"] == []
    assert made(built) == made(serial[0])
    assert sorted(path.name for path in built.iterdir()) == sorted(path.name for path in serial[0].iterdir())


def test_a_ray_cluster_whose_workers_have_their_own_folders_gives_the_same_bytes(serial, built):
    require("the ray extra, unshare and ip", find_spec("ray") and shutil.which("unshare") and shutil.which("ip"))
    if subprocess.run([*NO_NETWORK, "true"], capture_output=True).returncode:
        pytest.skip("this system does not allow a private network")
    ran = sweep_on_ray(built, "-m", "recipe=small", *WORDS)
    assert "search: 4 jobs sent to workers" in ran.stderr
    assert "left files" not in ran.stderr
    assert made(built) == made(serial[0]), ran.stderr


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("hydra/launcher=nowhere", "not an option"),
        ("hydra.launcher._target_=os.system", "no effect here"),
        ("hydra.sweep.dir=elsewhere", "no effect here"),
        ("seed=range(0,1000000000)", "to 1,000 jobs"),
        ("sede=1,2", "Unknown setting sede"),
    ],
)
def test_a_sweep_that_cannot_start_is_bad_input(workspace, stp, word, message):
    ran = stp("-m", "recipe=frontier", word)
    assert (ran.code, message in ran.err) == (2, True)


def test_the_table_ranks_and_takes_medians_and_its_text_stays_text(workspace):
    figures = [(1, 30, 120, True), (2, 33, 90, False), (3, 31, 105, True), (4, 31, 110, True)]
    jobs = [
        Outcome({"gate": "=<b>", "seed": str(seed)}, (f"seed={seed}", "role=a b"), "", ok, situations, score)
        for seed, situations, score, ok in figures
    ]
    swept = rank([*jobs, Outcome({"gate": "g1", "seed": "5"}, (), error="thin")], Path())
    assert [job.settings["seed"] for job in swept.jobs] == ["4", "3", "1", "2"]
    assert [(row.situations, row.score, row.viable) for row in swept.medians] == [(31, 107.5, 3)]
    assert (swept.adopt, swept.ok) == ("stp seed=4 'role=a b'", False)
    write_tables(swept)
    rows = list(csv.DictReader(Path("sweep.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[0]["gate"], rows[0]["score"], rows[-1]["error"]) == ("'=<b>", "110", "thin")
    page = Path("sweep.html").read_text("utf-8")
    assert "<svg" in page and "=<b>" not in page
