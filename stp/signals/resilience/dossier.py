"""Reads articles, and signals already extracted, from JSON Lines, JSON or a table."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from stp.errors import BadInput
from stp.signals.evidence import NO_DATE, NO_SOURCE, UNREADABLE, Rejection, Signal
from stp.signals.fields import Fields
from stp.signals.resilience.dates import read_dates
from stp.signals.resilience.records import Article, Claim, Dossier
from stp.signals.settings import DateOrder
from stp.tables import is_json, json_lines

_SIGNAL_FIELDS = {"evidence", "intensity", "confidence"}
_NUMBER = re.compile(r"([-+]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,3})?)\s*(%?)", re.IGNORECASE)


def read_dossier(files: Mapping[str, bytes], order: DateOrder) -> Dossier:
    """A row is a signal if it has a quote, an intensity or a confidence. If it has a text, it is an article too."""
    fields = Fields("evidence")
    articles: dict[Article, None] = {}
    claims, unreadable = [], []
    for file, content in files.items():
        records = list(_records(content.decode(), file, fields))
        rows = [(place, row) for place, row in records if row]
        if not any(row.keys() & {"text", "evidence"} for _, row in rows):
            raise BadInput(
                f"{file} has no record with a `text` or an `evidence` field. Name them so, or move the file."
            )
        unreadable += [
            Rejection(place, UNREADABLE, "it is cut off, or is not a record") for place, row in records if row is None
        ]
        days = read_dates({row["date"]: place for place, row in reversed(rows) if "date" in row}, order)
        for place, row in rows:
            source, day = row.get("source", ""), days.get(row.get("date", ""), "")
            is_signal = bool(row.keys() & _SIGNAL_FIELDS)
            text = "\n\n".join(row[key] for key in ("title", "text") if key in row) if "text" in row else ""
            if not source:
                unreadable.append(Rejection(place, NO_SOURCE, row.get("evidence", text)[:200]))
            elif not day:
                unreadable.append(Rejection(place, NO_DATE, row.get("date", "")[:200]))
            elif not is_signal and not text:
                unreadable.append(Rejection(place, UNREADABLE, "it has neither a text nor a signal"))
            else:
                if text:
                    articles[Article(source, day, text)] = None
                if isinstance(claim := _claim(row, day, place) if is_signal else None, Claim):
                    claims.append(claim)
                elif claim:
                    unreadable.append(claim)
    return Dossier(list(articles), claims, unreadable)


def _records(text: str, file: str, fields: Fields) -> Iterator[tuple[str, dict[str, str] | None]]:
    """Each record's place and fields, or None for what is no record."""
    unit = "line"
    if is_json(text):
        rows, cut_off = json_lines(text, file)
        if len(rows) == 1 and (listed := _listed(rows[0][1])) is not None:
            unit, rows = "record", list(enumerate(listed, 1))
    else:
        rows, cut_off = fields.table(text, file, [("source",), ("date",), ("text", "evidence")])
    for number, row in rows:
        found = fields.pick(row) if isinstance(row, dict) else None
        plain = found is not None and all(isinstance(value, str | int | float) for value in found.values())
        yield f"{file}, {unit} {number}", {key: str(value) for key, value in found.items()} if found and plain else None
    if cut_off:
        yield f"{file}, last line", None


def _listed(document: Any) -> list[Any] | None:
    """The records of a JSON document that is a list of them, or holds such lists."""
    if isinstance(document, dict):
        lists = [document[key] for key in ("articles", "messages", "signals") if isinstance(document.get(key), list)]
        return [record for records in lists for record in records] if lists else None
    return document if isinstance(document, list) else None


def _claim(row: Mapping[str, str], day: str, place: str) -> Claim | Rejection:
    scales = []
    for scale in ("intensity", "confidence"):
        if not (found := _NUMBER.fullmatch(row.get(scale, ""))):
            return Rejection(place, UNREADABLE, f"{scale} is {row[scale][:40]!r}" if scale in row else f"no {scale}")
        scales.append(float(Decimal(found[1].replace(",", ".")) / (100 if found[2] else 1)))
    version = re.fullmatch(r"v?(\d{1,9})(?:[.,]0+)?", row.get("taxonomy_version", ""), re.IGNORECASE)
    signal = Signal(row.get("signal_type", ""), row.get("evidence", ""), scales[0], scales[1], row["source"], day)
    return Claim(signal, int(version[1]) if version else None, place)
