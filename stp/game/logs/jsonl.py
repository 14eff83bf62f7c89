"""stp's own play log: JSON Lines with a header, a row for each choice, and the ending."""

from collections.abc import Iterator
from typing import Literal, cast

import msgspec
from msgspec import Struct

from stp.errors import BadInput
from stp.game.logs.records import LOG_FORMAT, Ending, Found, Note, PlayLog, Seed, Turn


class _Version(Struct):
    format: int | float | str | None
    pack_hash: str


class _Header(Struct, omit_defaults=True):
    format: int
    pack: str
    pack_hash: str
    seed: Seed
    player: str = ""


class _Last(Struct):
    ending: Literal["top", "got_by", "ruin"]


# Not strict, since a data tool may have written 12 as 12.0 or "12".
_TURN, _HEADER, _LAST = (msgspec.json.Decoder(row, strict=False) for row in (Turn, _Header, _Last))


def encode_log(log: PlayLog) -> bytes:
    rows: list[Struct] = [_Header(LOG_FORMAT, log.pack, log.pack_hash, log.seed or 0, log.player), *log.turns]
    if log.ending != "abandoned" and log.ending != "unknown":
        rows.append(_Last(log.ending))
    return msgspec.json.Encoder().encode_lines(rows)


def as_lines(text: str) -> str:
    """A log that a tool has gathered into one JSON array gets a line for each row again. Other text is unchanged."""
    try:
        rows = msgspec.json.decode(text, type=list[msgspec.Raw]) if text.lstrip().startswith("[") else []
    except msgspec.DecodeError:
        return text
    return "\n".join(bytes(row).decode().replace("\n", "") for row in rows) or text


def is_own_log(text: str, file: str) -> bool:
    try:
        version = msgspec.json.decode(text.lstrip().partition("\n")[0], type=_Version)
    except msgspec.DecodeError:
        return False
    if isinstance(version.format, int) and version.format > LOG_FORMAT:
        raise BadInput(
            f"{file} is a play log in format {version.format}; this stp reads format {LOG_FORMAT}. Upgrade stp."
        )
    return True


def decode_logs(text: str, file: str) -> Iterator[Found | Note]:
    """Every game in the text, since logs may have been joined. A line that cannot be read ends its game."""
    header: _Header | None = None
    turns: list[Turn] = []

    def close(ending: Ending) -> Iterator[Found]:
        if header:
            names = header.pack, header.pack_hash, header.seed, header.player
            yield Found(file, PlayLog(*names, tuple(turns), ending))

    for number, line in enumerate(text.split("\n"), 1):
        row = _row(line.lstrip("\ufeff"))
        if isinstance(row, Turn) and header and (not turns or row.turn > turns[-1].turn):
            turns.append(row)
        elif isinstance(row, _Header):
            yield from close("abandoned")
            header, turns = row, []
        elif isinstance(row, _Last):
            yield from close(row.ending)
            header = None
        elif line.strip() and not (turns and row == turns[-1]) and (header or not turns):
            yield Note(
                "cut_off", file, f"line {number} is cut off or damaged; the {len(turns)} choices before it count"
            )
            yield from close("unknown")
            if not turns:
                return
            header = None
    yield from close("abandoned")


def _row(line: str) -> Turn | _Header | _Last | None:
    for decoder in (_TURN, _HEADER, _LAST):
        try:
            return cast("Turn | _Header | _Last", decoder.decode(line))
        except msgspec.DecodeError:
            continue
    return None
