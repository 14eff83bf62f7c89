"""Writes play logs from an archetype."""

import re
from collections import Counter
from pathlib import Path

from msgspec import Struct

from stp.errors import BadInput
from stp.files import write_atomic
from stp.game.logs import simulate as simulated
from stp.game.logs.files import MAX_LOG_FILES
from stp.game.logs.jsonl import encode_log
from stp.game.logs.playtest import batch_size
from stp.game.logs.records import ENDING_OF
from stp.game.packfile import decode_pack
from stp.game.policy import ARCHETYPES
from stp.game.rules import compile_rules
from stp.pipelines.history import open_pack
from stp.spelling import nearest


class Simulated(Struct, frozen=True):
    pack: str
    archetype: str
    files: list[str]
    endings: dict[str, int]


def simulate(pack: str | Path, archetype: str, runs: int = 20, out: str | Path = "logs", seed: int = 1) -> Simulated:
    """Play `runs` games, from `seed` upwards, and write a log of each into the folder `out`."""
    if archetype not in ARCHETYPES:
        meant = nearest(archetype, ARCHETYPES)
        raise BadInput(f"archetype={archetype} is not one of {', '.join(ARCHETYPES)}. The nearest is {meant}.")
    if not 1 <= runs <= MAX_LOG_FILES:
        raise BadInput(f"runs={runs}: it must be from 1 to {MAX_LOG_FILES:,}.")
    if not 0 <= seed <= 2**32 - runs:
        raise BadInput(f"seed={seed}: it must be from 0 to {2**32 - runs}.")
    if (folder := Path(out).expanduser()).is_file():
        raise BadInput(f"out={out} is a file. Name a folder.")
    opened = open_pack(pack)
    rules = compile_rules(decode_pack(opened.data, str(opened.path)))
    name = re.sub(r"\W+", "-", rules.pack.name)[:64].strip("-") or "pack"
    seeds, size, files, endings = range(seed, seed + runs), batch_size(rules), [], Counter[str]()
    for first in range(0, runs, size):
        for log in simulated.simulate(rules, ARCHETYPES[archetype], seeds[first : first + size], archetype):
            # With the version in its name, a log is never replaced by a different one.
            path = folder / f"{name}-{log.pack_hash[:6]}-{archetype}-{log.seed}.jsonl"
            write_atomic(path, encode_log(log))
            files.append(path.as_posix())
            endings[log.ending] += 1
    return Simulated(rules.pack.name, archetype, files, {ending: endings[ending] for ending in ENDING_OF[2::-1]})
