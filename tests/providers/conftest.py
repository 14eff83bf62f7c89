import pytest

from stp.build.replies import MemoryJournal
from tests.providers.mock_server import serving


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path) as running:
        yield running


@pytest.fixture
def journal():
    return MemoryJournal()
