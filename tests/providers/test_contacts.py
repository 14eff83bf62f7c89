import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ISOLATE = ["unshare", "--map-root-user", "--net"]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    isolated = shutil.which("unshare") and subprocess.run([*ISOLATE, "true"], capture_output=True).returncode == 0
    command = [sys.executable, "-m", "tests.providers.watched_calls"]
    done = subprocess.run(
        [*ISOLATE, *command, "--namespace"] if isolated else command,
        cwd=tmp_path_factory.mktemp("watched"),
        # Nothing inherited, so that it is stp that keeps litellm quiet.
        env={"PATH": os.environ["PATH"], "PYTHONPATH": str(Path(__file__).parents[2])},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_importing_and_using_litellm_reaches_only_for_the_configured_endpoint(report):
    assert report["reached"] and report["blocked"] == []
    assert report["paths"] == [
        "/api/chat",
        "/api/embed",
        "/api/tags",
        "/v1/chat/completions",
        "/v1/embeddings",
        "/v1/messages",
    ]


def test_the_kernel_sees_no_other_attempt_either(report):
    if "controls" not in report:
        pytest.skip("this system does not allow a network namespace")
    assert all(report["controls"])
    assert report["failed_attempts"] == 0
