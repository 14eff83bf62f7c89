"""Whether 30 logs bring playtesters who start outside the band into it: python -m benchmarks.retune [PACK.json ...]"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from benchmarks.playtesters import PLAYTESTERS, Playtester, play
from stp.game.checks.conformance import check_pack
from stp.game.logs.jsonl import encode_log
from stp.game.logs.records import PlayLog
from stp.game.logs.simulate import logs_of
from stp.game.pack import Pack
from stp.game.packfile import encode_pack, read_pack
from stp.game.rules import compile_rules
from stp.game.settings import ChecksSettings
from stp.game.tables import TOP
from stp.pipelines.compose import load_group
from stp.pipelines.retune import retune

LOGS, FRESH_GAMES, LOW, HIGH = 30, 512, 35, 65
SAMPLE = Path("packs/frontier/pack.json")
FORMS = {"stp's logs": [], "ids alone": ["playlog.game=game"]}
CHECKS = load_group("checks", "default", ChecksSettings)


class Case(NamedTuple):
    playtester: str
    form: str
    before: float
    after: float
    viable: bool
    changed: float
    seconds: float

    @property
    def met(self) -> bool:
        return self.viable and LOW <= self.after <= HIGH


def top_rate(pack: Pack, playtester: Playtester, first_seed: int) -> float:
    games = play(compile_rules(pack), playtester, range(first_seed, first_seed + FRESH_GAMES))
    return 100 * float((games.ending == TOP).mean())


def write_logs(folder: Path, logs: Sequence[PlayLog], ids_alone: bool) -> None:
    folder.mkdir()
    if ids_alone:
        rows = [f"{game},{turn.event},{turn.option}\n" for game, log in enumerate(logs) for turn in log.turns]
        (folder / "export.csv").write_text("game,event,option\n" + "".join(rows), encoding="utf-8")
    for game, log in enumerate(() if ids_alone else logs):
        (folder / f"{game}.jsonl").write_bytes(encode_log(log))


def cases(pack: Pack, draw: int, names: Sequence[str], forms: Sequence[str]) -> Iterator[Case]:
    rules = compile_rules(pack)
    for name in names:
        rng = np.random.default_rng([draw, list(PLAYTESTERS).index(name)])
        playtester, seeds = PLAYTESTERS[name](rng), rng.integers(2**31, size=LOGS).tolist()
        if LOW <= (before := top_rate(pack, playtester, 10**6)) <= HIGH:
            continue
        logs = logs_of(rules, play(rules, playtester, seeds), seeds)
        for form in forms:
            with TemporaryDirectory() as folder:
                (path := Path(folder, "pack.json")).write_bytes(encode_pack(pack))
                write_logs(Path(folder, "logs"), logs, form == "ids alone")
                start = time.process_time()
                done = retune(path, Path(folder, "logs"), FORMS[form])
                seconds, tuned = time.process_time() - start, read_pack(path)
            changed = 100 * len(done.changes) / sum(number.is_quantity for number in rules.numbers)
            after, viable = top_rate(tuned, playtester, 2 * 10**6), check_pack(tuned, CHECKS).viable
            print(
                f"{pack.name} {draw} {name}, {form}: {before:.0f}% to {after:.0f}% "
                f"(fitted {done.top_before}% to {done.top_after}%), {changed:.1f}% changed, {seconds:.1f} s, {viable=}",
                file=sys.stderr,
            )
            yield Case(name, form, before, after, viable, changed, seconds)


def row(label: str, found: Sequence[Case]) -> str:
    def median(field: str) -> float:
        return statistics.median(getattr(case, field) for case in found)

    met, seconds = sum(case.met for case in found), [case.seconds for case in found]
    return (
        f"| {label} | {median('before'):.0f}% | {met} of {len(found)} ({100 * met / len(found):.0f}%) "
        f"| {sum(case.viable for case in found)} | {median('changed'):.1f}% "
        f"| {median('seconds'):.1f} | {max(seconds):.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", type=Path, default=[SAMPLE], help="viable packs")
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--playtesters", nargs="+", choices=list(PLAYTESTERS), default=list(PLAYTESTERS))
    parser.add_argument("--forms", nargs="+", choices=list(FORMS), default=list(FORMS))
    asked = parser.parse_args()
    packs = enumerate(map(read_pack, asked.packs), asked.seed)
    found = [case for draw, pack in packs for case in cases(pack, draw, asked.playtesters, asked.forms)]
    print("| Cases | Top rate before | In the band after | Viable | Numbers changed | CPU s | Most CPU s |")
    print("|---|---|---|---|---|---|---|")
    for form in asked.forms:
        print(row(f"**All, {form}**", [case for case in found if case.form == form]))
    for name in asked.playtesters:
        if own := [case for case in found if case.playtester == name]:
            print(row(f"`{name}`", own))


if __name__ == "__main__":
    main()
