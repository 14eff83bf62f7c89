"""Takes the README's picture of the player: python -m benchmarks.screenshot [PACK.json] [OUT.png]"""

import argparse
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from stp.game.packfile import read_pack
from stp.game.player.page import player_page

QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
CHROMIUM = os.environ.get("CHROMIUM", "chromium")

# Takes what the next promotion wants, and stops at the first scene that fits, from the given turn on.
_PLAY = """([turn, words]) => {
    const find = (selector) => document.querySelector(selector);
    const fits = () => (words ? find("article .prose").textContent.includes(words) : find(".odds"));
    while (!game.ending && !(document.body.dataset.page === "scene" && game.scene.turn >= turn && fits())) {
        (find(".option:enabled:has(.wanted)") ?? find("article button:enabled")).click();
    }
    return !game.ending;
}"""
_GAMES = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", nargs="?", type=Path, default=Path("packs/frontier/pack.json"))
    parser.add_argument("out", nargs="?", type=Path, default=Path("docs/player.png"))
    parser.add_argument("--seed", type=int, default=1, help="of the first game to look in")
    parser.add_argument("--turn", type=int, default=12, help="the earliest to show")
    parser.add_argument("--words", default="", help="show the scene that has them, and not the first with a check")
    asked = parser.parse_args()
    if not (chromium := shutil.which(CHROMIUM)):
        parser.error(f"{CHROMIUM} is not on PATH. Install it, or set CHROMIUM.")
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        (file := Path(folder, "play.html")).write_bytes(player_page(read_pack(asked.pack)))
        browser = playwright.chromium.launch(executable_path=chromium, args=[*QUIET.split(), "--disable-lcd-text"])
        size = {"width": 1140, "height": 810}
        page = browser.new_page(viewport=size, device_scale_factor=1.5, reduced_motion="reduce")
        for seed in range(asked.seed, asked.seed + _GAMES):
            page.goto("about:blank")
            page.goto(f"{file.as_uri()}#seed={seed}")
            if page.evaluate(_PLAY, [asked.turn, asked.words]):
                page.screenshot(path=asked.out, full_page=True)
                return
    parser.error(f"{_GAMES} games met no such scene. Give other --words, or an earlier --turn.")


if __name__ == "__main__":
    main()
