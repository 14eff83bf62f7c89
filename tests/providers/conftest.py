import tempfile

import pytest

from stp.build.replies import MemoryJournal
from tests.providers.mock_server import serving


@pytest.fixture
def server(monkeypatch, tmp_path):
    """The mock server. The turn-taking lock is the test's own, so that tests do not queue behind each other."""
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with serving(monkeypatch) as running:
        yield running


@pytest.fixture
def journal():
    return MemoryJournal()
