"""The build system's promises, measured: `python -m benchmarks.build [speed] [machines] [crashes] [sweeps]`.

Linux only. `speed` needs DVC (the `bench` extra), and `sweeps` the `joblib` and `ray` extras.
"""

import json
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.workspaces import NO_NETWORK, STP, made, make_small, no_model, run, sweep_on_ray
from stp.build.cache import FILE as CACHE
from stp.build.lock import read_lock

ROUNDS = 15
KILLS = 50
PACK = "packs/small/pack.json"
QUICK = "search: quick\n"


def speed(scratch: Path) -> Iterator[str]:
    """Turn and turn about, so that both tools meet the same load."""
    ours, theirs = scratch / "stp", scratch / "dvc"
    ours.mkdir()
    dvc, dvc_env = _ten_dvc_stages(theirs)
    stages = json.loads(run(ours, "recipe=frontier", "--json").stdout)["ran"]
    commands: dict[str, Callable[[], subprocess.CompletedProcess[str]]] = {
        "`dvc repro`, 10 stages, nothing to do": lambda: run(theirs, "repro", env=dvc_env, program=dvc),
        f"`stp recipe=frontier`, {len(stages)} stages, nothing to do": lambda: run(ours, "recipe=frontier"),
        "`stp --help`": lambda: run(ours, "--help"),
    }
    rounds = [[_timed(command) for command in commands.values()] for _ in range(ROUNDS)]
    medians = [[median(kind) for kind in zip(*times, strict=True)] for times in zip(*rounds, strict=True)]
    yield "| Command | Wall s | CPU s | Wall, to DVC's | CPU, to DVC's |\n|---|---|---|---|---|"
    for name, (wall, cpu) in zip(commands, medians, strict=True):
        yield f"| {name} | {wall:.2f} | {cpu:.2f} | {wall / medians[0][0]:.2f} | {cpu / medians[0][1]:.2f} |"


def machines(scratch: Path) -> Iterator[str]:
    """Clones of the sample's build, each with no cache, no model, no network and no pack."""
    (origin := scratch / "origin").mkdir()
    run(origin, "recipe=frontier").check_returncode()
    threads = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS")
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    others = {
        "Hash seed 1, one thread": {"PYTHONHASHSEED": "1"} | dict.fromkeys(threads, "1"),
        "Hash seed 2, four threads": {"PYTHONHASHSEED": "2"} | dict.fromkeys(threads, "4"),
        "An ASCII locale, CRLF line ends": ascii_locale,
        "`OPENBLAS_CORETYPE=Nehalem`": {"OPENBLAS_CORETYPE": "Nehalem"},
        "`OPENBLAS_CORETYPE=Sandybridge`": {"OPENBLAS_CORETYPE": "Sandybridge"},
        "The kernel compiled for a generic CPU": {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(scratch)},
    }
    yield "| Machine | Same bytes |\n|---|---|"
    for name, env in others.items():
        clone = _copy(origin, scratch / "clone")
        shutil.copytree(clone / "packs/frontier/corpus", clone / "corpora/frontier")
        for path in [path for path in clone.glob("packs/frontier/*") if path.is_file()]:
            path.unlink()
        for path in [*clone.glob("corpora/*/*"), *clone.glob("packs/*/record/*")] if "CRLF" in name else ():
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        ran = run(clone, "recipe=frontier", "--locked", env=no_model(scratch) | env, program=(*NO_NETWORK, *STP))
        yield f"| {name} | {_yes(ran.returncode == 0 and made(clone) == made(origin))} |"


def crashes(scratch: Path) -> Iterator[str]:
    """Each mishap befalls a build that has no cache and is replacing another pack."""
    old = make_small(scratch / "old")
    run(old, "recipe=small", "seed=12")
    new = _copy(old, scratch / "new")
    started = time.perf_counter()
    run(new, "recipe=small")
    seconds = time.perf_counter() - started
    yield "| Mishap | Trials | No pack damaged, and the next run gave the same bytes |\n|---|---|---|"
    for name, trials in {
        "`kill -9` at a random moment": _kills(old, new, seconds),
        "A full disk": _full_disks(old, new),
        "A corrupt cache row or file": _corruptions(new),
        "Eight builds at once": _eight_at_once(old, new),
    }.items():
        results = list(trials)
        yield f"| {name} | {len(results)} | {sum(results)} |"


def sweeps(scratch: Path) -> Iterator[str]:
    words = ("-m", "recipe=small", "seed=11,12,13", "k=30,40")
    origin = make_small(scratch / "origin", QUICK)
    run(origin, "recipe=small")
    launchers: dict[str, Callable[[Path], object]] = {
        "Serial": lambda folder: run(folder, *words),
        "joblib, two processes": lambda folder: run(folder, *words, "hydra/launcher=joblib", "hydra.launcher.n_jobs=2"),
        "Ray, two workers in folders of their own": lambda folder: sweep_on_ray(folder, *words),
    }
    yield "| Launcher | Packs | Same bytes as serial |\n|---|---|---|"
    results = []
    for name, launch in launchers.items():
        launch(folder := _copy(origin, scratch / "sweep"))
        results.append(made(folder))
        packs = list(folder.glob("packs/small/sweep/*/pack.json"))
        yield f"| {name} | {len(packs)} | {_yes(results[-1] == results[0])} |"


def _kills(old: Path, new: Path, seconds: float) -> Iterator[bool]:
    dice, killed = random.Random(1), 0
    while killed < KILLS:
        trial = _copy(old, old.with_name("trial"))
        build = subprocess.Popen(
            [*STP, "recipe=small"], cwd=trial, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        try:
            build.wait(dice.uniform(0, seconds))
        except subprocess.TimeoutExpired:
            build.kill()
        if build.wait() == -signal.SIGKILL:
            killed += 1
            yield _recovers(trial, old, new)


def _full_disks(old: Path, new: Path) -> list[bool]:
    """In a process with mounts of its own."""
    code = "import sys; from benchmarks.build import fill_disks; fill_disks(*sys.argv[1:])"
    command = ["unshare", "--map-root-user", "--mount", sys.executable, "-c", code, str(old), str(new)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def fill_disks(old_folder: str, new_folder: str) -> None:
    old, new = Path(old_folder), Path(new_folder)
    (disk := old.with_name("disk")).mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", disk], check=True)
    cache = (new / CACHE).stat().st_size
    results = []
    for room in (0, 20_000, cache // 4, cache // 2, cache - 100_000, cache + 10_000, cache + 100_000):
        trial = _copy(old, disk / "trial")
        (disk / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free - room))
        ran = run(trial, "recipe=small")
        (disk / "ballast").unlink()
        if ran.returncode == 2 or "Traceback" in ran.stderr:  # Otherwise there was room after all.
            results.append("disk has room" in ran.stderr and _recovers(trial, old, new))
    print(json.dumps(results))


def _corruptions(new: Path) -> Iterator[bool]:
    dice = random.Random(1)
    for damage in ("rows", "header", "bytes", "truncated", "emptied") * 2:
        trial = _copy(new, new.with_name("trial"), cache=True)
        content = bytearray((trial / CACHE).read_bytes())
        if damage == "rows":
            with closing(sqlite3.connect(trial / CACHE)) as connection, connection:
                connection.execute("update entries set value = zeroblob(9) where rowid % 3 = ?", [dice.randrange(3)])
        elif damage in ("header", "bytes"):
            for at in dice.sample(range(100 if damage == "header" else len(content)), 50):
                content[at] ^= 0xFF
            (trial / CACHE).write_bytes(content)
        else:
            (trial / CACHE).write_bytes(content[: dice.randrange(len(content)) if damage == "truncated" else 0])
        (trial / PACK).unlink()
        run(trial, "recipe=small")
        yield made(trial) == made(new)


def _eight_at_once(old: Path, new: Path) -> Iterator[bool]:
    trial = _copy(old, old.with_name("trial"))
    names = ["small", *(f"other-{number}" for number in range(7))]
    commands = [[*STP, "recipe=small", f"name={name}", "--json"] for name in names]
    builds = [
        subprocess.Popen(words, cwd=trial, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) for words in commands
    ]
    finished = [json.loads(build.communicate()[0]).get("name") for build in builds]
    entries, files = read_lock(trial / "stp.lock").builds, made(trial)
    pinned = [name for name, entry in entries.items() if files[f"packs/{name}/pack.json"] == entry.files["pack.json"]]
    yield finished == names and sorted(pinned) == sorted(names) and files[PACK] == made(new)[PACK]


def _recovers(trial: Path, old: Path, new: Path) -> bool:
    whole = made(trial).get(PACK) in (made(old)[PACK], made(new)[PACK])
    run(trial, "recipe=small")
    return whole and made(trial) == made(new)


def _ten_dvc_stages(folder: Path) -> tuple[Sequence[str], Mapping[str, str]]:
    """A chain of ten one-line files, which is the least that DVC could be asked to check."""
    program = shutil.which("dvc", path=os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]))
    if program is None:
        raise SystemExit("DVC is not installed. Install the bench extra.")
    (settings := folder / "settings").mkdir(parents=True)
    (settings / "config").write_text("[core]\nanalytics = false\ncheck_update = false\n")
    env = {"DVC_NO_ANALYTICS": "1", "DVC_GLOBAL_CONFIG_DIR": str(settings), "DVC_SITE_CACHE_DIR": str(settings)}
    stages = {f"s{n}": {"cmd": f"cp {n} {n + 1}", "deps": [str(n)], "outs": [str(n + 1)]} for n in range(10)}
    (folder / "0").write_text("A story.\n")
    (folder / "dvc.yaml").write_text(json.dumps({"stages": stages}))
    for words in (("init", "--no-scm"), ("repro",)):
        run(folder, *words, env=env, program=[program]).check_returncode()
    return [program], env


def _timed(command: Callable[[], subprocess.CompletedProcess[str]]) -> tuple[float, float]:
    def clocks() -> tuple[float, float]:
        return time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = clocks()
    command().check_returncode()
    after = clocks()
    return after[0] - before[0], after[1] - before[1]


def _copy(source: Path, target: Path, cache: bool = False) -> Path:
    shutil.rmtree(target, ignore_errors=True)
    return shutil.copytree(source, target, ignore=None if cache else shutil.ignore_patterns("cache"))


def _yes(value: bool) -> str:
    return "yes" if value else "**no**"


def main() -> None:
    parts = {part.__name__: part for part in (speed, machines, crashes, sweeps)}
    if unknown := set(sys.argv[1:]) - parts.keys():
        raise SystemExit(f"There is no part called {min(unknown)}. Choose from {', '.join(parts)}.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Else both tools would be timed compiling themselves.
    for name in sys.argv[1:] or ["speed"]:
        with tempfile.TemporaryDirectory(prefix="stp-") as scratch:
            for line in parts[name](Path(scratch)):
                print(line, flush=True)
        print()


if __name__ == "__main__":
    main()
