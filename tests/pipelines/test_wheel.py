import json
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from benchmarks.workspaces import made, no_model, run

ROOT = Path(__file__).parents[2]
WHERE_SHIPPED = (sys.executable, "-c", "import stp.data; print(stp.data.SHIPPED)")


def wheel(source, folder):
    (path,) = WheelBuilder(str(source)).build(directory=str(folder), versions=["standard"])
    return zipfile.ZipFile(path)


def test_a_wheel_made_from_the_source_archive_builds_the_committed_pack_with_no_model(tmp_path):
    if not (ROOT / "packs/frontier/pack.json").exists():
        pytest.skip("packs/frontier has not been built")
    (archive,) = SdistBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    shutil.unpack_archive(archive, tmp_path / "source")
    wheel(next(tmp_path.glob("source/*")), tmp_path).extractall(tmp_path / "site")
    (empty := tmp_path / "empty").mkdir()
    env = no_model(tmp_path) | {"PYTHONPATH": str(tmp_path / "site")}
    ran = run(empty, "recipe=frontier", env=env)
    assert ran.returncode == 0, ran.stderr
    assert made(empty)["packs/frontier/pack.json"] == made(ROOT)["packs/frontier/pack.json"]
    built, committed = (json.loads((folder / "stp.lock").read_bytes())["builds"] for folder in (empty, ROOT))
    assert built["frontier"] == committed["frontier"]
    assert str(tmp_path / "site/stp/shipped") in run(empty, env=env, program=WHERE_SHIPPED).stdout


def test_a_checkout_without_the_sample_pack_still_makes_a_wheel(tmp_path):
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "stp/__init__.py", "conf/config.yaml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    assert "stp/shipped/conf/config.yaml" in wheel(tmp_path, tmp_path).namelist()
