"""Every command and its API call, at the usual size and at ten times that: `python -m benchmarks.speed [SIZE ...]`.

Linux only. The stories come from STP_DATA. The embedding model and the compiled kernel are put in place first.
"""

import csv
import json
import os
import random
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, redirect_stderr, suppress
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

from benchmarks.signals import MIX, Talker
from benchmarks.splitting import read
from benchmarks.workspaces import STP, run
from stp import api
from stp.data import SHIPPED

CORPORA = ("four-million", "frontier", "business", "raj", "holmes", "dublin", "grimm")
PACK = Path("packs/tales/pack.json")
_METER = """
import resource, subprocess, sys, time
started = time.perf_counter()
code = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print([code, time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss])
"""
"""A small process starts each command, since a child's peak memory is at least what its parent held."""


@dataclass(frozen=True)
class Size:
    stories: int
    stages: int
    turns: int
    logs: int
    agents: int
    """Of a chat log of 20 rounds."""
    weeks: int
    """Copies of the sample's evidence."""


SIZES = {"usual": Size(30, 3, 15, 30, 50, 10), "large": Size(300, 10, 45, 300, 500, 100)}
Step = tuple[str, str, Callable[[], object] | None]


def day(size: Size) -> Iterator[Step]:
    """A designer's day, in the current folder: each step's label, its command line and its API call."""
    shape = [f"structure.stages={size.stages}", f"structure.turns_per_stage={size.turns}"]
    recipe = f"recipe=tales {' '.join(shape)}"
    yield "`--help`", "--help", None
    yield "`init`", "init name=tales corpus.path=stories", lambda: api.init("tales", "stories")
    yield "Cold build", recipe, lambda: api.build("tales", shape)
    yield "Build with nothing to do", recipe, lambda: api.build("tales", shape)
    yield "`plan`", f"plan {recipe}", lambda: api.plan("tales", shape)
    yield "`verify`", "verify pack=tales", lambda: api.verify_pack("tales")
    yield "Sweep of two seeds", f"-m {recipe} seed=1,2", lambda: api.sweep("tales", [*shape, "seed=1,2"])
    yield "`check`", "check pack=tales", lambda: api.check("tales")
    yield "`play`", "play pack=tales --no-open", lambda: api.play("tales")
    simulate = f"simulate pack=tales archetype=miser runs={size.logs} out=logs"
    yield "`simulate`", simulate, lambda: api.simulate("tales", "miser", size.logs)
    yield "`analyze`", "analyze pack=tales logs=logs", lambda: api.analyze("tales", "logs")
    yield "`retune`", "retune pack=tales logs=logs", lambda: api.retune("tales", "logs")
    _triple_the_upkeep()
    yield "`tune`, after tripling the upkeep", "tune pack=tales", lambda: api.tune("tales")
    yield "`undo`", "undo pack=tales", lambda: api.undo("tales")
    yield "`gc`", "gc", api.gc
    yield "Signal report", "recipe=signals log=chat.json", lambda: api.build("signals", ["log=chat.json"])
    evidence = "evidence=evidence.csv"
    yield "Resilience report", f"recipe=resilience {evidence}", lambda: api.build("resilience", [evidence])


def _triple_the_upkeep() -> None:
    pack = json.loads(PACK.read_bytes())
    for stage in pack["stages"]:
        stage["upkeep"] *= 3
    PACK.write_text(json.dumps(pack))


def furnish(folder: Path, size: Size, data: Path) -> Path:
    (folder / "stories").mkdir(parents=True)
    stories = [story for name in CORPORA for story in read(data / "corpora" / name).stories]
    for at, story in enumerate(random.Random(1).sample(stories, size.stories)):
        (folder / "stories" / f"tale-{at}.txt").write_text("\n\n".join(story.paragraphs), "utf-8")
    (folder / "chat.json").write_text(json.dumps(Talker().log(size.agents, 20, MIX)))
    sample = list(csv.DictReader((SHIPPED / "corpora/resilience/signals.csv").read_text("utf-8").splitlines()))
    with (folder / "evidence.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(sample[0]))
        table.writeheader()
        table.writerows(row | {"source": f"{row['source']}/{week}"} for week in range(size.weeks) for row in sample)
    return folder


def time_command(words: str) -> str:
    """Wall seconds and peak memory. A "no" is marked, and bad input is a fault of this benchmark."""
    ran = run(Path(), *words.split(), program=(sys.executable, "-S", "-c", _METER, *STP))
    code, seconds, kilobytes = json.loads(ran.stdout)
    if code not in (0, 1):
        raise SystemExit(f"stp {words} exited with {code}: {ran.stderr}")
    return f"{seconds:.2f}{' (exit 1)' * code} | {kilobytes // 1024}"


def time_commands(folder: Path, size: Size) -> dict[str, str]:
    with chdir(folder):
        return {label: time_command(words) for label, words, _ in day(size)}


def time_calls(folder: Path, size: Size) -> tuple[dict[str, str], int]:
    """All in this one process, as a program would make them. Also its peak memory."""
    times = {}
    with chdir(folder), Path(os.devnull).open("w") as quiet, redirect_stderr(quiet):
        for label, _, call in day(size):
            started = time.perf_counter()
            with suppress(api.AnswerIsNo):
                call and call()
            times[label] = f"{time.perf_counter() - started:.2f}" if call else "–"
    return times, int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) // 1024


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    data = Path(os.environ["STP_DATA"]).resolve()
    with tempfile.TemporaryDirectory(prefix="stp-") as scratch:
        run(Path(scratch), "recipe=frontier").check_returncode()
        for name in sys.argv[1:] or [*SIZES, "four-million"]:
            if name not in SIZES:
                with chdir(tempfile.mkdtemp(dir=scratch)):
                    Path("stories").symlink_to(data / "corpora" / name)
                    print(f"| Cold build of `{name}` | {time_command('recipe=frontier name=x corpus.path=stories')} |")
                continue
            size = SIZES[name]
            commands = time_commands(furnish(Path(scratch, name, "commands"), size, data), size)
            with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh:
                calls, peak = fresh.submit(time_calls, furnish(Path(scratch, name, "calls"), size, data), size).result()
            print(f"| {name.capitalize()} size | Command, s | Peak MB | API call, s |\n|---|---|---|---|")
            print(*(f"| {label} | {cells} | {calls[label]} |" for label, cells in commands.items()), sep="\n")
            print(f"\nAll the API calls together peak at {peak} MB.\n", flush=True)


if __name__ == "__main__":
    main()
