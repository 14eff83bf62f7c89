"""Times `stp analyze` and `stp retune` as a designer runs them: python -m benchmarks.playtest_speed [PACK.json]"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.playtesters import PLAYTESTERS, play
from benchmarks.retune import SAMPLE, write_logs
from stp.game.logs.jsonl import encode_log
from stp.game.logs.simulate import logs_of, simulate
from stp.game.packfile import encode_pack, read_pack
from stp.game.policy import ARCHETYPES
from stp.game.rules import compile_rules

MANY, AT_ONCE = 10_000, 250
PARSE_ONLY = (
    "import json, pathlib\nfor p in pathlib.Path('many').iterdir(): [json.loads(x) for x in p.read_text().splitlines()]"
)


def timed(label: str, folder: Path, *words: str) -> None:
    start, before = time.perf_counter(), os.times()
    subprocess.run([sys.executable, *words], cwd=folder, check=True, capture_output=True)
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    print(f"| {label} | {time.perf_counter() - start:.1f} | {cpu:.1f} |", flush=True)


def main() -> None:
    pack = read_pack(Path(sys.argv[1]) if sys.argv[1:] else SAMPLE)
    rules, policies = compile_rules(pack), list(ARCHETYPES.values())
    print("| Command, start-up included | Seconds | CPU seconds |\n|---|---|---|")
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "many").mkdir()
        (folder / "pack.json").write_bytes(encode_pack(pack))
        for batch, first in enumerate(range(0, MANY, AT_ONCE)):
            for log in simulate(rules, policies[batch % len(policies)], range(first, first + AT_ONCE)):
                (folder / "many" / f"{log.seed}.jsonl").write_bytes(encode_log(log))
        timed(f"`stp analyze`, {MANY:,} logs", folder, "-m", "stp", "analyze", "pack=pack.json", "logs=many")
        timed("Only parsing them with Python's `json`", folder, "-c", PARSE_ONLY)
        for kind in ("blend", "role_player", "worrier", "crowd", "expert"):
            games = play(rules, PLAYTESTERS[kind](np.random.default_rng(0)), range(30))
            write_logs(folder / kind, logs_of(rules, games, range(30)), ids_alone=False)
            words = "retune", "pack=pack.json", f"logs={kind}", "--dry-run"
            timed(f"`stp retune`, 30 logs of `{kind}`", folder, "-m", "stp", *words)


if __name__ == "__main__":
    main()
