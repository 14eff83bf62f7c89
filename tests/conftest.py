import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def real_data():
    """The folder of public-domain volumes and labelled data."""
    if not os.environ.get("STP_DATA"):
        pytest.skip("STP_DATA is not set")
    return Path(os.environ["STP_DATA"]).resolve()


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """An empty workspace as the current folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path
