"""Takes the README's picture of the player: python -m benchmarks.screenshot [PLAY.html] [OUT.png]"""

import argparse
import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
CHROMIUM = os.environ.get("CHROMIUM", "chromium")

# Takes what the next promotion wants, and stops at the first scene with a skill check from the given turn on.
_PLAY = """turn => {
    const find = (selector) => document.querySelector(selector);
    while (!game.ending && !(document.body.dataset.page === "scene" && game.scene.turn >= turn && find(".odds"))) {
        (find(".option:enabled:has(.wanted)") ?? find("article button:enabled")).click();
    }
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", nargs="?", type=Path, default=Path("packs/frontier/play.html"))
    parser.add_argument("out", nargs="?", type=Path, default=Path("docs/player.png"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--turn", type=int, default=12)
    asked = parser.parse_args()
    if not (chromium := shutil.which(CHROMIUM)):
        parser.error(f"{CHROMIUM} is not on PATH. Install it, or set CHROMIUM.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=[*QUIET.split(), "--disable-lcd-text"])
        page = browser.new_page(viewport={"width": 1100, "height": 780}, reduced_motion="reduce")
        page.goto(f"{asked.page.resolve().as_uri()}#seed={asked.seed}")
        page.evaluate(_PLAY, asked.turn)
        page.screenshot(path=asked.out, full_page=True)


if __name__ == "__main__":
    main()
