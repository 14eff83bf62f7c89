"""Replays logs on the kernel, each against the version of the pack that it was played on."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from stp.game.games import replay
from stp.game.logs.records import ENDING_OF, Found, Note, Turn
from stp.game.logs.simulate import rows
from stp.game.pack import Pack
from stp.game.rules import Rules, compile_rules


class Replayer:
    def __init__(self, versions: Mapping[str, Pack]) -> None:
        """`versions` is by hash."""
        self._versions = versions
        self._rules = cache(lambda version: compile_rules(versions[version]))

    def checked(self, batch: Sequence[Found]) -> Iterator[Found | Note]:
        """Each log, or in its place a note of where the rules contradict it."""
        by_version = defaultdict(list)
        for found in batch:
            if found.log.pack_hash in self._versions and found.log.seed is not None:
                by_version[found.log.pack_hash].append(found)
            else:
                yield found
        for version, logs in by_version.items():
            yield from _replayed(self._rules(version), logs)


def _replayed(rules: Rules, logs: Sequence[Found]) -> Iterator[Found | Note]:
    slots = {(event.id, option.id): slot for event in rules.pack.events for slot, option in enumerate(event.options)}
    turns, choices = range(1, rules.pack.turns + 1), []
    for found in logs:
        made = {turn.turn: slots.get((turn.event, turn.option), -1) for turn in found.log.turns}
        choices.append([made.get(turn, -1) for turn in turns])
    traces = replay(rules, [found.log.seed or 0 for found in logs], np.array(choices))
    for index, found in enumerate(logs):
        log, expected, ending = found.log, tuple(rows(rules, traces, index)), ENDING_OF[traces.ending[index]]
        if log.turns != expected and (fault := _first_difference(log.turns, expected)):
            yield Note("mismatch", found.file, f"{fault}; the game is left out")
        elif log.ending not in ("abandoned", "unknown", ending):
            leads = "do not finish the game" if ending == "abandoned" else f"lead to {ending}"
            yield Note(
                "mismatch", found.file, f"it ends in {log.ending}, but its choices {leads}; the game is left out"
            )
        else:
            if ending != "abandoned":  # The last line may have been lost.
                log.ending = ending
            log.turns = log.turns if all(turn.state for turn in log.turns) else expected
            yield Found(found.file, log, replayed=True)


def _first_difference(logged: Sequence[Turn], expected: Sequence[Turn]) -> str:
    """Descriptions are prose, which may have been edited since. Another engine may leave out what it does not keep."""
    for said, due in zip(logged, expected, strict=False):
        for key in ("turn", "event", "option", "check", "offered", "rank"):
            if (value := getattr(said, key)) not in (None, (), "", getattr(due, key)):
                return f"on turn {said.turn} it has {key} {value!r:.80}, but the rules give {getattr(due, key)!r}"
        for path in sorted(said.state.keys() | due.state.keys()) if said.state else ():
            if (value := said.state.get(path, 0)) != (right := due.state.get(path, 0)):
                return f"after turn {said.turn} it has {path!r:.80} at {value}, but the rules give {right}"
    if len(logged) > len(expected):
        turn = logged[len(expected)]
        return f"on turn {turn.turn} it takes {turn}, which the rules do not allow"
    return ""
