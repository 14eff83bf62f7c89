"""What a retune learns from: the logs, each with the numbers that it was played on. It is kept in the pack's record."""

import hashlib
from collections.abc import Iterator, Sequence

import msgspec
import numpy as np
from boltons.dictutils import subdict
from msgspec import Struct
from msgspec.structs import replace

from stp.game.logs.matching import Game, Matcher
from stp.game.logs.records import Found, PlayLog, pack_hash
from stp.game.numbers import list_numbers
from stp.game.pack import Pack
from stp.game.rules import Rules

FORMAT = 1

Numbers = dict[str, int]
"""By address."""


class Version(Struct):
    numbers: Numbers
    logs: list[PlayLog]


class Evidence(Struct):
    format: int
    versions: list[Version]
    settled: str = ""
    """Names the logs, the settings and the pack that came of them, so that the same retune is not done twice."""

    @property
    def games(self) -> list[str]:
        return sorted(_identity(log) for version in self.versions for log in version.logs)


def collect(pack: Pack, logs: Sequence[PlayLog], earlier: Sequence[Pack], used: Sequence[Evidence]) -> Evidence:
    """A log that does not name its version is taken to be of the pack as it was when the log was first used."""
    current = _numbers(pack)
    by_hash = {pack_hash(version): _numbers(version) for version in (*earlier, pack)}
    by_game = {_identity(log): v.numbers for evidence in reversed(used) for v in evidence.versions for log in v.logs}
    versions: list[Version] = []
    for log in logs:
        numbers = by_hash.get(log.pack_hash) or by_game.get(_identity(log), current)
        if (version := next((version for version in versions if version.numbers == numbers), None)) is None:
            versions.append(version := Version(numbers, []))
        version.logs.append(_without_stats(log))
    return Evidence(FORMAT, versions)


def _without_stats(log: PlayLog) -> PlayLog:
    """The kernel retraces them from the choices, and they are most of a log's size."""
    turns = (replace(turn, state=subdict(turn.state, ["debt"])) for turn in log.turns)
    return replace(log, turns=tuple(turns))


def as_played(rules: Rules, evidence: Evidence) -> Iterator[tuple[Rules, list[Game]]]:
    """Each version's games, and the present pack with that version's numbers wherever both have one."""
    matcher = Matcher(rules)
    for version in evidence.versions:
        values = np.array([version.numbers.get(number.address, number.value) for number in rules.numbers], np.int32)
        matches = (item for log in version.logs for item in matcher.match(Found("", log, replayed=True)))
        yield rules.using(values), [item for item in matches if isinstance(item, Game)]


def seal(evidence: Evidence, settings: object, pack: Pack) -> str:
    return _digest([evidence.games, settings, pack_hash(pack), pack.pinned])


def _numbers(pack: Pack) -> Numbers:
    return {number.address: number.value for number in list_numbers(pack)}


def _identity(log: PlayLog) -> str:
    """The same however the game was logged."""
    return _digest([(turn.event, turn.option) for turn in log.turns])


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:32]
