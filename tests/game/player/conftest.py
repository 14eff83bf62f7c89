import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.screenshot import CHROMIUM, QUIET


def program(name):
    if path := shutil.which(name):
        return path
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")


@pytest.fixture(scope="session")
def node():
    return program("node")


@pytest.fixture(scope="module")
def browser():
    path = program(CHROMIUM)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET.split())
        yield chromium
        chromium.close()
