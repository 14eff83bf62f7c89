"""Matches a log's ids to a pack."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from stp.errors import BadInput
from stp.game.logs.records import Found, Note, PlayLog, Turn, description_id
from stp.game.rules import Rules
from stp.game.tables import Ints
from stp.tables import plain

_ENOUGH_TO_TELL = 4
"""Fewer choices than this, all unknown, may be of events that the designer has since removed."""


class Columns(NamedTuple):
    """What a log says of each turn, as indices into the pack. -1 where it does not say, or the turn was quiet."""

    event: Ints
    choice: Ints
    offered: Ints
    check: Ints
    description: Ints
    debt: Ints
    rank: Ints


_SILENT = (-1,) * len(Columns._fields)


@dataclass
class Game:
    """A log, matched to the pack."""

    file: str
    log: PlayLog
    turns: Ints
    """[turn - 1, column], as wide as the pack is long."""
    choices: int
    replayed: bool
    key: str = ""
    """A digest of all but the file's name. Games are kept in its order."""

    def __post_init__(self) -> None:
        heading = repr((self.log.seed, self.log.player, self.log.pack_hash, self.log.ending))
        self.key = hashlib.sha256(heading.encode(errors="replace") + self.turns.astype("<i4").tobytes()).hexdigest()

    @property
    def name(self) -> str:
        seed = "" if self.log.seed is None else f"seed {self.log.seed}"
        return ", ".join(filter(None, (self.log.player, seed))) or f"game {self.key[:6]}"


def stacked(games: Sequence[Game]) -> Columns:
    """Each column as [game, turn - 1]."""
    return Columns(*np.moveaxis(np.stack([game.turns for game in games]), -1, 0))


class Matcher:
    def __init__(
        self,
        rules: Rules,
    ) -> None:
        self.rules = rules
        events = list(enumerate(rules.pack.events))
        self._options = {(e.id, option.id): (at, slot) for at, e in events for slot, option in enumerate(e.options)}
        self._as_typed = {(plain(event), plain(option)): place for (event, option), place in self._options.items()}
        self._descriptions = {(at, description_id(e, n)): n for at, e in events for n in range(len(e.descriptions))}
        self._ranks = {rank.id: index for index, rank in enumerate(rules.pack.ranks)}
        self._menus: dict[tuple[str, tuple[str, ...]], int] = {}

    def match(self, found: Found) -> Iterator[Game | Note]:
        file, log, pack = found.file, found.log, self.rules.pack
        if log.pack and plain(log.pack) != plain(pack.name) and not found.replayed:
            raise BadInput(f"{file} is a log of the pack {log.pack!r}, not of {pack.name!r}. Move it out of the logs.")
        cells, unknown = [_SILENT] * pack.turns, []
        for turn in log.turns:
            if turn.turn <= len(cells) and (row := self._row(turn, log.seed is not None)):
                cells[turn.turn - 1] = row
            else:
                unknown.append(turn)
        if unknown and not log.pack_hash:
            self._refuse_strangers(found, unknown)
        if unknown:
            detail = f"{len(unknown)} of its choices are not in the pack and are left out; the first is {unknown[0]}"
            yield Note("unknown_ids", file, detail)
        if not log.turns:
            yield Note("empty", file, "no choice was made in it")
        elif len(unknown) < len(log.turns):
            yield Game(file, log, np.array(cells, np.int32), len(log.turns) - len(unknown), found.replayed)

    def _place(self, event: str, option: str) -> tuple[int, int] | None:
        return self._options.get((event, option)) or self._as_typed.get((plain(event), plain(option)))

    def _row(self, turn: Turn, has_state: bool) -> tuple[int, ...] | None:
        """Also respells the turn's ids as the pack has them."""
        if (place := self._options.get((turn.event, turn.option))) is None:
            if (place := self._place(turn.event, turn.option)) is None:
                return None
            turn.event, turn.option = self.rules.options[self.rules.first_option[place[0]] + place[1]]
        event, slot = place
        if (menu := self._menus.get((turn.event, turn.offered))) is None:
            slots = {other[1] for option in turn.offered if (other := self._place(turn.event, option))}
            menu = self._menus[turn.event, turn.offered] = sum(1 << other for other in slots) or -1
        return (
            event,
            slot,
            menu | 1 << slot,
            -1 if turn.check is None else turn.check,
            self._descriptions.get((event, turn.description), -1),
            turn.state.get("debt", 0 if has_state else -1),
            self._ranks.get(turn.rank, -1),
        )

    def _refuse_strangers(self, found: Found, unknown: list[Turn]) -> None:
        """A log with no hash has only its ids and its length to show that it is one game of this pack."""
        pack, turns = self.rules.pack, found.log.turns
        strange = [turn for turn in unknown if self._place(turn.event, turn.option) is None]
        if len(strange) >= _ENOUGH_TO_TELL and 2 * len(strange) > len(turns):
            raise BadInput(
                f"{found.file} is not a log of {pack.name!r}: {len(strange)} of its {len(turns)} choices are not in "
                f"that pack, the first being {strange[0]}. Move it out of the logs, or correct the playlog mapping."
            )
        if len(turns) > pack.turns * 5 // 4:
            raise BadInput(
                f"{found.file} has {len(turns):,} choices in one game, and the pack has {pack.turns} turns. "
                "Set playlog.game to the field that tells games apart."
            )
