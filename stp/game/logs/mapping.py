"""Turns another game's records into play logs, by the field names of a `playlog` mapping."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from stp.errors import BadInput
from stp.game.logs.layouts import NotALog, field, json_records, table_records
from stp.game.logs.records import Ending, Found, Note, PlayLog, Turn
from stp.game.logs.settings import PlaylogSettings
from stp.tables import is_json, plain

Word = TypeVar("Word", bound=str)

_NOTHING = {"", "na", "n/a", "null", "none", "nan", "#n/a"}


def mapped_logs(text: str, file: str, mapping: PlaylogSettings) -> Iterator[Found | Note]:
    reader = _Reader(file, mapping)
    if is_json(text):
        records = json_records(text, file)
        games = list(reader.nested(records.items) if mapping.turns else reader.flat(reader.listed(records.items)))
    else:
        records = table_records(text, file, (mapping.event, mapping.option), reader.columns())
        games = list(reader.flat(records.items))
    logs = [log for game in games if (log := reader.log(game)).turns or game.whole]
    if not any(log.turns for log in logs):
        raise NotALog(f"no record in it has the fields {mapping.event!r} and {mapping.option!r}")
    if records.cut_off:
        yield Note("cut_off", file, "it stops in the middle of a record; the choices before that count")
        if logs[-1].ending == "abandoned":
            logs[-1].ending = "unknown"
    yield from (Found(file, log) for log in logs)


@dataclass
class _Game:
    name: str
    rows: list[Any]
    whole: Any = None
    """The object that holds the rows, in nested JSON."""


def _text(value: Any) -> str:
    """An id as text. Spreadsheets and JSON both turn the id 3 into a number."""
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)


@dataclass
class _Reader:
    file: str
    mapping: PlaylogSettings

    def columns(self) -> list[str]:
        m = self.mapping
        names = m.event, m.option, m.game, m.player, m.pack, m.turn, m.offered, m.check, m.debt, m.ending
        return [name for name in names if name]

    def listed(self, documents: list[Any]) -> Iterator[Any]:
        for document in documents:
            inner = field(document, self.mapping.games) if self.mapping.games else None
            if isinstance(inner, dict):  # games keyed by their ids
                inner = list(inner.values())
            holder = document if inner is None else inner
            yield from holder if isinstance(holder, list) else [holder]

    def name(self, record: Any) -> str:
        parts = [_text(field(record, name)) for name in (self.mapping.player, self.mapping.game) if name]
        return " ".join(unicodedata.normalize("NFKC", " ".join(parts)).split())

    def nested(self, documents: list[Any]) -> Iterator[_Game]:
        for whole in self.listed(documents):
            if isinstance(rows := field(whole, self.mapping.turns), list):
                yield _Game(self.name(whole), rows, whole)

    def flat(self, rows: Iterator[Any] | list[Any]) -> Iterator[_Game]:
        games: dict[str, _Game] = {}
        name = ""
        for row in rows:
            if isinstance(row, list):  # a bare list of turns is a game
                yield _Game("", row)
                continue
            name = self.name(row) or name  # a spreadsheet's merged cell is filled on its first row only
            if name not in games:
                games[name] = _Game(name, [])
            games[name].rows.append(row)
        if "" in games and len(games) > 1 and self.choices(games[""]):
            raise BadInput(
                f"{self.file}: its first choice has no {self.mapping.game or self.mapping.player!r}, "
                "though later ones do. Fill it in."
            )
        yield from games.values()

    def choices(self, game: _Game) -> list[Any]:
        m = self.mapping
        return [row for row in game.rows if _text(field(row, m.event)) and _text(field(row, m.option))]

    def log(self, game: _Game) -> PlayLog:
        m, rows = self.mapping, self.in_order(self.choices(game), game)
        turns = tuple(self.turn(number, row) for number, row in enumerate(rows, 1))
        return PlayLog(pack=self.last(game, m.pack), player=game.name, turns=turns, ending=self.ending(game))

    def in_order(self, rows: list[Any], game: _Game) -> list[Any]:
        if not self.mapping.turn:
            return rows
        by_turn: dict[float, Any] = {}
        for row in rows:
            number = self.number(row, "turn", self.mapping.turn)
            if by_turn.setdefault(number, row) != row:
                raise BadInput(
                    f"{self.file} has two different rows for turn {_text(number)} of {game.name or 'one game'}. "
                    "Set playlog.game to the field that tells games apart."
                )
        return [by_turn[number] for number in sorted(by_turn)]

    def turn(self, number: int, row: Any) -> Turn:
        m = self.mapping
        turn = Turn(turn=number, event=_text(field(row, m.event)), option=_text(field(row, m.option)))
        if m.offered and (offered := field(row, m.offered)):
            ids = offered if isinstance(offered, list) else re.split(r"[|;,]", _text(offered))
            turn.offered = tuple(_text(each.get("id") if isinstance(each, dict) else each) for each in ids)
        if m.check and (result := self.word(_text(field(row, m.check)), m.checks, "checks")):
            turn.check = result == "passed"
        if m.debt:
            known = plain(_text(field(row, m.debt))) not in _NOTHING
            turn.state = {"debt": round(abs(self.number(row, "debt", m.debt))) if known else 0}
        return turn

    def ending(self, game: _Game) -> Ending:
        if not self.mapping.ending:
            return "unknown"
        return self.word(self.last(game, self.mapping.ending), self.mapping.endings, "endings") or "abandoned"

    def last(self, game: _Game, name: str) -> str:
        """A fact about a whole game: from its object, or from the last row that gives it."""
        values = (_text(field(record, name)) for record in (game.whole, *reversed(game.rows))) if name else ()
        return next((value for value in values if plain(value) not in _NOTHING), "")

    def word(self, said: str, meanings: Mapping[Word, tuple[str, ...]], key: str) -> Word | None:
        for meaning, words in meanings.items():
            if plain(said) in map(plain, words):
                return meaning
        if plain(said) in _NOTHING:
            return None
        raise BadInput(
            f"{self.file} has the word {said!r}, which playlog.{key} does not list. Add it under its meaning."
        )

    def number(self, row: Any, key: str, name: str) -> float:
        """As a spreadsheet may format it. Turns and debts are whole, so a mark before three digits groups them."""
        said = _text(field(row, name))
        digits = re.sub(r"[\s$£€()'’]|[.,](?=\d{3}(?![\deE]))", "", said).replace(",", ".")
        if not re.fullmatch(r"[-+]?\d{1,9}(\.\d+)?([eE]\+?0?\d)?", digits):
            raise BadInput(
                f"{self.file}: {name!r} is {said!r}, which is not a number. Mend it, or correct playlog.{key}."
            )
        return float(digits)
