"""Runs the twelve checks on a pack, and scores it."""

import zlib
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import asdict

from stp.errors import BadInput
from stp.game.checks.blame import Explanation, explain
from stp.game.checks.gauges import WHOLE, Gauge, Gauges
from stp.game.checks.trial import Trial
from stp.game.pack import Pack
from stp.game.references import reference_faults
from stp.game.rules import Rules, compile_rules
from stp.game.settings import ChecksSettings
from stp.game.verdict import SAFE_SCORE, VIABLE_SCORE, Check, Reading, Verdict

CHECK_SEEDS = 2**31
"""Seeds from here up belong to the checks. The search stays below."""
SAFE_ERRORS = 4


class _Read(NamedTuple):
    gauge: Gauge
    value: Fraction | int

    def margin(self, errors: int = 0) -> Fraction | int:
        (low, high), level = self.gauge.edges(errors), self.gauge.level(self.value)
        return min(level - low, high - level)

    @property
    def comfort(self) -> Fraction:
        """From 0 at the band's edge to 1 as far inside as can be, rising fastest near the edge."""
        band = self.gauge.band
        room = (band.high - band.low) * (50 if band.low and band.high < 100 else 100)
        margin = min(self.margin(), room)
        return Fraction(6 * margin, 5 * margin + room) if room else Fraction(1)

    @property
    def safety(self) -> Fraction:
        """From 0 at the band's edge to 1 at SAFE_ERRORS standard errors inside it."""
        safe = self.margin(SAFE_ERRORS)
        return Fraction(1) if safe >= 0 else Fraction(self.margin(), self.margin() - safe)


def check_pack(pack: Pack, checks: ChecksSettings) -> Verdict:
    """BadInput if a name in the pack does not resolve, since then no game can be played."""
    if fault := next(reference_faults(pack), None):
        raise BadInput(f"{'.'.join(map(str, fault.keys))}: {fault.message}")
    rules = compile_rules(pack)
    return judge(fresh_trial(rules, checks), Gauges(rules, checks))


def fresh_trial(rules: Rules, checks: ChecksSettings) -> Trial:
    """The seeds follow from the numbers, so a search cannot learn them and a second check repeats the first."""
    mixed = zlib.crc32(rules.values.astype("<i4").tobytes(), checks.seed)
    return Trial(rules, checks.runs, CHECK_SEEDS + mixed % (CHECK_SEEDS - checks.runs))


def judge(trial: Trial, gauges: Gauges) -> Verdict:
    trial.play_all()
    reads = [_Read(gauge, gauge.read(trial)) for gauge in gauges.all]
    checks = tuple(_check(list(own), trial, gauges) for _, own in groupby(reads, lambda read: read.gauge.check))
    viable = all(check.passed for check in checks)
    score = int(_score(reads) * 100) / 100
    return Verdict(viable=viable, score=score, runs=trial.runs, first_seed=trial.first_seed, checks=checks)


def _score(reads: list[_Read]) -> Fraction:
    if misses := [-read.margin() for read in reads if read.margin() < 0]:
        nearness = sum(Fraction(9, 10) * WHOLE / (WHOLE + 10 * miss) for miss in misses)
        return Fraction(VIABLE_SCORE * (len(reads) - len(misses) + nearness), len(reads))
    comfort = Fraction(sum(read.comfort for read in reads), len(reads))
    safety = min(read.safety for read in reads)
    return SAFE_SCORE + 50 * comfort if safety == 1 else VIABLE_SCORE + 40 * safety + 10 * comfort


def _check(reads: list[_Read], trial: Trial, gauges: Gauges) -> Check:
    failed = sorted((read for read in reads if read.margin() < 0), key=_Read.margin)
    tightest = failed[0] if failed else min(reads, key=lambda read: read.comfort)
    reasons: list[Explanation] = [
        explain(read.gauge.name, read.gauge.level(read.value) < read.gauge.edges()[0], trial, gauges) for read in failed
    ]
    return Check(
        **asdict(_reading(tightest)),
        id=tightest.gauge.check,
        readings=tuple(map(_reading, reads)),
        findings=tuple(finding for reason in reasons for finding in reason.findings),
        blame=tuple(dict.fromkeys(address for reason in reasons for address in reason.blame)),
        replay=next((reason.replay for reason in reasons if reason.replay), None),
    )


def _reading(read: _Read) -> Reading:
    gauge = read.gauge
    return Reading(
        measure=gauge.measure,
        value=float(round(read.value * 100, 2) if gauge.unit else read.value),
        low=gauge.band.low,
        high=gauge.band.high,
        unit=gauge.unit,
        passed=read.margin() >= 0,
    )
