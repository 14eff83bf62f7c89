"""Brings a pack's offline player up to date."""

from pathlib import Path

from stp.files import write_atomic
from stp.game.packfile import read_pack
from stp.game.player.page import player_page
from stp.pipelines.history import PACK_FILE, OpenPack, open_pack


def play(pack: str | Path) -> Path:
    """Write the player for a pack as it stands, and return the path of that page."""
    return refresh_player(open_pack(pack))


def refresh_player(opened: OpenPack) -> Path:
    """From the file as it is now, which a tune or retune may have changed since it was opened."""
    page = beside(opened, "play.html")
    write_atomic(page, player_page(read_pack(opened.path)))
    return page


def beside(opened: OpenPack, name: str) -> Path:
    """Loose packs may share a folder, so each has pages of its own."""
    return opened.path.with_name(name if opened.path.name == PACK_FILE else f"{opened.path.stem}.{name}")
