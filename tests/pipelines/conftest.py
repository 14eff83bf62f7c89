import contextlib
import json
import shutil
from typing import NamedTuple

import pytest

from benchmarks.workspaces import make_small
from stp.cli.main import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def stp(capsys):
    """Runs a command line in this process."""

    def call(*words):
        capsys.readouterr()
        code = main(words)
        return Ran(code, *capsys.readouterr())

    return call


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """The small workspace with seed=12 in its cache, and its own recipe built. Tests copy it."""
    folder = make_small(tmp_path_factory.mktemp("built"))
    with contextlib.chdir(folder):
        assert main(["recipe=small", "seed=12"]) in (0, 1)
        assert main(["recipe=small"]) in (0, 1)
    assert (folder / "packs/small/pack.json").is_file()
    return folder


@pytest.fixture
def built(built_once, workspace):
    shutil.copytree(built_once, workspace, dirs_exist_ok=True)
    return workspace


@pytest.fixture
def clone(built):
    """What git would give a colleague."""
    shutil.rmtree(built / "cache")
    return built


@pytest.fixture
def edit():
    def replace(path, old, new):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")

    return replace
