import pytest

from tests.writing.harbour import Harbour


@pytest.fixture(scope="session")
def harbour():
    return Harbour()
