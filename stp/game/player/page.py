"""Puts a pack and the player into one file that needs no network."""

import base64
import hashlib
import html
from pathlib import Path
from string import Template

import msgspec

from stp.game.logs.records import LOG_FORMAT, pack_hash
from stp.game.pack import Pack

_HERE = Path(__file__).parent
_SCRIPTS = ("engine.js", "words.js", "ledger.js", "pages.js", "player.js")
_FONT_CREDIT = "/* Crimson Pro, copyright 2018 The Crimson Pro Project Authors, SIL Open Font License 1.1 */\n"


def player_page(pack: Pack) -> bytes:
    """The bytes of `play.html`."""
    script = "\n".join(_read(name) for name in _SCRIPTS)
    style = _FONT_CREDIT + _font_faces() + _read("player.css")
    page = Template(_read("play.html")).substitute(
        title=html.escape(pack.title),
        game=_game_data(pack),
        script=script,
        script_hash=_policy_hash(script),
        style=style,
        style_hash=_policy_hash(style),
    )
    return page.encode()


def _read(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")


def _font_faces() -> str:
    faces = []
    for file in sorted((_HERE / "fonts").glob("*.woff2")):
        weight, slant = file.stem.split("-")[-2:]
        data = base64.b64encode(file.read_bytes()).decode()
        faces.append(
            f'@font-face {{ font-family: "Crimson Pro"; font-weight: {weight}; font-style: {slant}; '
            f"src: url(data:font/woff2;base64,{data}); }}\n"
        )
    return "".join(faces)


def _game_data(pack: Pack) -> str:
    """The pack as a playtester gets it: of its sources, only the stories' titles."""
    plain = msgspec.to_builtins(pack)
    for event in plain["events"]:
        for option in event["options"]:
            option.pop("source", None)
        for description in event["descriptions"]:
            description["story"] = description.pop("source", {}).get("story", "")
    header = {"format": LOG_FORMAT, "pack": pack.name, "pack_hash": pack_hash(pack)}
    # With no "<" in it, nothing in a pack can close the element that holds it.
    return msgspec.json.encode({"pack": plain, "header": header}).decode().replace("<", "\\u003c")


def _policy_hash(source: str) -> str:
    """Lets the browser run this script or style and no other."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
