"""Reads `pack.json` as a designer left it, and writes it."""

import json
import re
from itertools import chain, islice
from pathlib import Path
from typing import Any

import msgspec

from stp.errors import BadInput
from stp.files import decode, read_bytes
from stp.game import jsontext
from stp.game.numbers import Keys, list_numbers
from stp.game.pack import FORMAT, Pack
from stp.game.references import reference_faults
from stp.game.shape import Fault, shape_faults

MAX_BYTES = 32 * 2**20
MAX_DEPTH = 64
_FAULTS_SHOWN = 10
_SYNTAX = {
    r"[}\]]": "JSON allows no comma before a closing bracket, and each bracket must match the one that it closes",
    r"//|/\*|#": 'JSON has no comments. Put the note in a key of your own, such as "_note"',
    r"[“”‘’']": 'JSON needs straight double quotation marks (")',
    r"```": "delete the lines of backticks around the JSON",
    r"\+\d": "write the number without its plus sign",
    r"[−–—]\d": "write the minus sign as a hyphen (-)",
    r"<<<<<<<|=======|>>>>>>>": "a merge conflict is still in the file. Resolve it",
    r"\s*\Z": "the file ends too soon. Look for a missing bracket, or restore a full copy",
    r"\n": "a text runs past the end of its line. Close its quotation marks, or write the break as \\n",
}


def read_pack(path: Path) -> Pack:
    return decode_pack(read_bytes(path, MAX_BYTES), str(path))


def decode_pack(data: bytes, name: str) -> Pack:
    """`name` is for errors, which give each fault's line, column and remedy."""
    if len(data) > MAX_BYTES:
        raise BadInput(f"{name} is over the limit of {MAX_BYTES // 2**20} MB for a pack. Trim it.")
    text = decode(data, name)
    document = _parse(text, name)
    if not isinstance(document, dict) or not {"format", "events"} & document.keys():
        raise BadInput(f'{name} is not a pack: it has no "format" and no "events". Name a pack.json.')
    if type(found := document.get("format")) is int and found > FORMAT:
        raise BadInput(f"{name} is in format {found}, and this stp reads format {FORMAT}. Upgrade stp.")
    spots, repeated = jsontext.spots(text)
    twice = (Fault(keys, "this key is given twice. Keep one.") for keys in repeated)
    if not (faults := list(islice(chain(twice, shape_faults(document)), _FAULTS_SHOWN))):
        pack = msgspec.convert(document, Pack)
        if not (faults := list(islice(reference_faults(pack), _FAULTS_SHOWN))):
            return pack
    tokens, lines = jsontext.tokens(text), []
    for keys, message in faults:
        spot = spots.get(keys) or spots[keys[:-1]]
        lines.append(f"{_place(name, text, tokens[spot.key].start())} {_address(document, keys)}: {message}")
    raise BadInput("\n".join(lines).encode(errors="replace").decode())


def encode_pack(pack: Pack) -> bytes:
    return msgspec.json.format(msgspec.json.encode(pack), indent=2) + b"\n"


def with_numbers(data: bytes, pack: Pack) -> bytes:
    """The file `data` with the numbers of `pack`, which must differ from it in nothing else. No other byte changes."""
    spots, _ = jsontext.spots(decode(data, "The pack"))
    codec = json.detect_encoding(data)  # Any one-byte encoding passes through UTF-8 untouched, by the escapes.
    raw = data.decode(codec, "surrogateescape")
    tokens, edits = jsontext.tokens(raw), []
    for old, new in zip(list_numbers(decode_pack(data, "The pack")), list_numbers(pack), strict=True):
        if old.value == new.value:
            continue
        if new.keys in spots:
            edits.append((*tokens[spots[new.keys].value].span(), str(new.value)))
        else:  # An event's weight or cooldown that was left to its default.
            after = spots[*new.keys[:-1], "descriptions"].key
            gap = raw[tokens[after - 1].end() : (start := tokens[after].start())]
            edits.append((start, start, f'"{new.keys[-1]}": {new.value},{gap[len(gap.rstrip()) :]}'))
    pieces, done = [], 0
    for start, end, text in sorted(edits):
        pieces += [raw[done:start], text]
        done = end
    return "".join([*pieces, raw[done:]]).encode(codec, "surrogateescape")


def pack_schema() -> dict[str, Any]:
    """The JSON Schema that is published as docs/pack.schema.json."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Pack)}


def _parse(text: str, name: str) -> object:
    if not text.strip():
        raise BadInput(f"{name} is empty. Restore it, or build the pack again.")
    if (offset := jsontext.too_deep(text, MAX_DEPTH)) is not None:
        raise BadInput(f"{_place(name, text, offset)} brackets are nested more than {MAX_DEPTH} deep. Flatten them.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        causes = (cause for sign, cause in _SYNTAX.items() if re.compile(sign).match(text, error.pos))
        general = f"{error.msg.removesuffix(' at').lower()}. Look for a missing or extra comma or quotation mark"
        raise BadInput(f"{_place(name, text, error.pos)} {next(causes, general)}.") from None
    except ValueError:
        raise BadInput(f"{name} has a number thousands of digits long. Correct it.") from None


def _place(name: str, text: str, offset: int) -> str:
    line, column = jsontext.line_and_column(text, offset)
    return f"{name}:{line}:{column}:"


def _address(document: Any, keys: Keys) -> str:
    """Items of lists go by their ids where they have them."""
    address = ""
    for key in keys:
        document = document[key] if isinstance(key, int) else document.get(key)
        name = document.get("id") if isinstance(key, int) and isinstance(document, dict) else key
        address += f".{name}" if name and isinstance(name, str) else f"[{key}]"
    return address.removeprefix(".") or "the pack"


if __name__ == "__main__":
    print(json.dumps(pack_schema(), indent=2))
