"""Scratch workspaces, and stp run in them as a user would run it. The build's benchmark and its tests share these."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from stp.data import SHIPPED

STP = (sys.executable, "-m", "stp")
SMALL_RECIPE = """\
role: a greenhorn with a living to make
corpus:
  path: stories
structure: short
k: 30
"""
HASTY = "search:\n  evaluations: 0\n  polish: 0\nchecks:\n  runs: 100\n"
"""For work on the build system, to which it is all one whether the numbers are fair."""
NO_NETWORK = ("unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "-")
"""Runs a command where there is only a loopback address. Linux only."""


def make_small(folder: Path, settings: str = HASTY) -> Path:
    """Sixteen of the sample stories and `recipes/small.yaml`. The sample's record answers every model request."""
    (folder / "stories").mkdir(parents=True)
    for story in sorted((SHIPPED / "corpora" / "frontier").glob("*.txt"))[:16]:
        shutil.copy(story, folder / "stories")
    (folder / "recipes").mkdir()
    (folder / "recipes" / "small.yaml").write_text(SMALL_RECIPE + settings)
    return folder


def run(
    folder: Path, *words: str, env: Mapping[str, str] | None = None, program: Sequence[str] = STP
) -> subprocess.CompletedProcess[str]:
    environment = os.environ | dict(env or {})
    return subprocess.run([*program, *words], cwd=folder, env=environment, capture_output=True, encoding="utf-8")


def no_model(folder: Path) -> dict[str, str]:
    """An environment in which the embedding model is neither on disk nor to be fetched."""
    return {"HF_HOME": str(folder / "no-models"), "HF_HUB_CACHE": str(folder / "no-models"), "HF_HUB_OFFLINE": "1"}


def made(folder: Path) -> dict[str, str]:
    """The SHA-256 of the lock and of every file under `packs/`."""
    paths = [path for path in (folder / "stp.lock", *sorted(folder.glob("packs/**/*"))) if path.is_file()]
    return {path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in paths}


def sweep_on_ray(folder: Path, *words: str) -> subprocess.CompletedProcess[str]:
    """A sweep on a real Ray cluster of its own, cut off from the network."""
    script = Path(__file__).with_name("ray_cluster.py")
    return run(folder, *words, env={"RAY_USAGE_STATS_ENABLED": "0"}, program=(*NO_NETWORK, sys.executable, str(script)))
