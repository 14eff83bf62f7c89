"""In brief. `python -m benchmarks.build crashes` kills cold builds at random, and fills a real disk."""

import json
import random
import shutil
import signal
import subprocess
import sys
from itertools import count

import pytest

from benchmarks.workspaces import STP, made, run
from stp.build.cache import FILE
from stp.build.lock import read_lock
from stp.pipelines.building import build_recipe

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

PACK = "packs/small/pack.json"
KILLED_AT_A_RENAME = """
import itertools, os, sys
from stp.cli.main import main
renames = itertools.count()
def watch(event, arguments):
    if event == "os.rename" and ".pyc" not in str(arguments[0]) and next(renames) == int(sys.argv[1]):
        os.kill(os.getpid(), 9)
sys.addaudithook(watch)
main(sys.argv[2:])
"""
WITH_ROOM_FOR = """
import resource, sys
from stp.cli.main import main
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture
def outcomes(built):
    """What seeds 11 and 12 make. The workspace is left at 11."""
    build_recipe("small", ["seed=12"])
    twelve = made(built)
    build_recipe("small")
    return {11: made(built), 12: twelve}


@pytest.mark.parametrize("next_seed", [11, 12])
def test_a_build_killed_before_any_one_write_damages_nothing_and_holds_no_lock(built, outcomes, next_seed):
    for moment in count():
        ran = run(built, str(moment), "recipe=small", "seed=12", program=(sys.executable, "-c", KILLED_AT_A_RENAME))
        if ran.returncode != -signal.SIGKILL:
            break
        assert made(built)[PACK] in (outcomes[11][PACK], outcomes[12][PACK])
        build_recipe("small", [f"seed={next_seed}"])
        assert made(built) == outcomes[next_seed]
        build_recipe("small")
    assert moment >= 4  # The pack, two pages and the lock.


@pytest.mark.parametrize("room", [0, 30_000, 120_000])
def test_a_full_disk_is_a_sentence_and_the_next_run_gives_the_same_bytes(built, outcomes, room):
    ran = run(built, str(room), "recipe=small", "seed=12", program=(sys.executable, "-B", "-c", WITH_ROOM_FOR))
    assert (ran.returncode, "disk has room" in ran.stderr, "Traceback" in ran.stderr) == (2, True, False)
    assert made(built)[PACK] in (outcomes[11][PACK], outcomes[12][PACK])
    build_recipe("small", ["seed=12"])
    assert made(built) == outcomes[12]


@pytest.mark.parametrize("damage", ["header", "rows"])
def test_a_corrupt_cache_gives_the_same_bytes(built, built_once, damage):
    content = bytearray((built / FILE).read_bytes())
    for at in range(100) if damage == "header" else random.Random(1).sample(range(8_192, len(content)), 60):
        content[at] ^= 0xFF
    (built / FILE).write_bytes(content)
    (built / PACK).unlink()
    assert build_recipe("small").ran
    assert made(built) == made(built_once)
    assert build_recipe("small").ran == []


def test_eight_builds_at_once_all_finish_with_every_entry_in_the_lock(built):
    names = ["small", "second", "third", "fourth"]
    for name in names[1:]:
        build_recipe("small", [f"name={name}"])
    expected = made(built)
    shutil.rmtree(built / "packs")
    (built / "stp.lock").unlink()
    commands = [[*STP, "recipe=small", f"name={name}", "--json"] for name in names * 2]
    builds = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
    assert [json.loads(build.communicate()[0]).get("name") for build in builds] == names * 2
    assert sorted(read_lock().builds) == sorted(names)
    assert made(built) == expected
