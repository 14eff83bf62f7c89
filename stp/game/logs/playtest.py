"""Gathers logs into a playtest: each game once, in an order that owes nothing to the files' names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from stp.game.logs.matching import Game, Matcher
from stp.game.logs.records import Found, Note, pack_hash
from stp.game.logs.replays import Replayer
from stp.game.pack import Pack
from stp.game.rules import Rules

T = TypeVar("T")

SAMPLE = 300
"""So many games keep their rows, for the fitted players and the story. The rest keep only their columns."""

_SAMPLE_TURNS = 15_000
"""Of long games fewer are kept, since a fit takes time and memory by the choice."""
_PAST_COINCIDENCE = 12
"""Two logs that share so many events and choices from the start are of one game, unless they name different players."""


@dataclass(frozen=True)
class Playtest:
    games: list[Game]
    notes: list[Note]

    @property
    def sample(self) -> list[Game]:
        """Every game of a small playtest; of a large one, a fair draw."""
        return [game for game in self.games if game.log.turns]


def gather(rules: Rules, entries: Iterable[Found | Note], earlier: Iterable[Pack] = ()) -> Playtest:
    """`earlier` holds the versions of the pack that are still to hand."""
    version, notes = pack_hash(rules.pack), list[Note]()
    replayer = Replayer({pack_hash(pack): pack for pack in (*earlier, rules.pack)})
    matcher, games, whole = Matcher(rules), list[Game](), list[Game]()
    logs = _without_notes(entries, notes)
    while batch := list(islice(logs, batch_size(rules))):
        sound = _without_notes(replayer.checked(batch), notes)
        matched = list(_without_notes((item for found in sound for item in matcher.match(found)), notes))
        games += matched
        whole = _thin_out(whole + matched, min(SAMPLE, max(_SAMPLE_TURNS // rules.pack.turns, SAMPLE // 10)))
    games = _each_once(games, notes)
    for game in games:
        if game.log.pack_hash not in ("", version):
            how = "was replayed against that" if game.replayed else "is matched by its ids"
            notes.append(Note("older", game.file, f"it is from another version of the pack, and {how}"))
    return Playtest(sorted(games, key=lambda game: game.key), sorted(set(notes)))


def batch_size(rules: Rules) -> int:
    """As many games as keep their traces to a few megabytes."""
    return min(max(2**20 // (rules.pack.turns * len(rules.paths)), 1), 512)


def _without_notes(items: Iterable[T | Note], notes: list[Note]) -> Iterator[T]:
    for item in items:
        if isinstance(item, Note):
            notes.append(item)
        else:
            yield item


def _thin_out(games: list[Game], kept: int) -> list[Game]:
    last = sorted({game.key for game in games})[:kept][-1:]
    for game in games:
        if [game.key] > last:
            game.log.turns = ()
    return [game for game in games if game.log.turns]


def _each_once(games: list[Game], notes: list[Note]) -> list[Game]:
    """Drops copies, and saves made in the middle of a game that was saved again later."""
    labelled = defaultdict(list)
    for game in games:
        named = game.log.seed is not None or game.log.player
        labelled[(game.log.pack_hash, game.log.seed, game.log.player) if named else game.key].append(game)
    games = [game for group in labelled.values() for game in _longest(group, notes)]
    short = [game for game in games if game.choices < _PAST_COINCIDENCE]
    return short + _longest([game for game in games if game.choices >= _PAST_COINCIDENCE], notes)


def _longest(games: list[Game], notes: list[Note]) -> list[Game]:
    """In this order a game comes straight after any that continues it or says more about it."""
    ranked = sorted(
        ((_path(game), game) for game in games), key=lambda pair: (pair[0], _fullness(pair[1])), reverse=True
    )
    kept: list[tuple[bytes, Game]] = []
    for path, game in ranked:
        if kept and kept[-1][0].startswith(path) and _may_repeat(game, kept[-1][1]):
            other = kept[-1][1]
            what = "the same game as" if kept[-1][0] == path else "an earlier save of the game in"
            notes.append(Note("duplicate", game.file, f"it holds {what} {other.file}, which is counted once"))
        else:
            kept.append((path, game))
    return [game for _, game in kept]


def _path(game: Game) -> bytes:
    return game.turns[game.turns[:, 0] >= 0, :2].astype("<i4").tobytes()


def _fullness(game: Game) -> tuple[bool, bool, bool, str]:
    return game.log.seed is not None, game.log.ending not in ("abandoned", "unknown"), bool(game.log.player), game.key


def _may_repeat(game: Game, fuller: Game) -> bool:
    """Two people may be given one seed, and one person may play it again in a new version."""
    a, b = game.log, fuller.log
    if (a.seed is None) != (b.seed is None):
        return True
    return (a.seed, a.pack_hash) == (b.seed, b.pack_hash) and (a.player == b.player or not (a.player and b.player))
