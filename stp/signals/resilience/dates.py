"""Dates as people and spreadsheets write them. A date that could be two days is never guessed."""

import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta

from dateutil import parser

from stp.errors import BadInput
from stp.signals.settings import DateOrder

_YEAR_FIRST = re.compile(r"(\d{4})([-/.]?)(\d\d?)\2(\d\d?)(?:[T\s,].*|Z)?")
_YEAR_LAST = re.compile(r"(?:[a-z]+,? )?(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?:[T\s,].*)?", re.IGNORECASE)
_SPREADSHEET_DAY = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LONGEST = 80


def read_dates(written: Mapping[str, str], order: DateOrder) -> dict[str, str]:
    """Each of one file's dates as `2026-04-21`, or "" if it is no date. `written` says where each first stands.

    A time of day is dropped, so a date is the writer's own, whatever the time zone.
    """
    numeric = {text: found for text in written if (found := _YEAR_LAST.fullmatch(text))}
    if order == "detect":
        order = _order({text: (int(found[1]), int(found[3])) for text, found in numeric.items()}, written)
    days = {}
    for text in written:
        try:
            days[text] = (_in_order(numeric[text], order) if text in numeric else _unambiguous(text)).isoformat()
        except (ValueError, OverflowError):
            days[text] = ""
    return days


def _order(pairs: Mapping[str, tuple[int, int]], places: Mapping[str, str]) -> DateOrder:
    day_first = any(second <= 12 < first <= 31 for first, second in pairs.values())
    month_first = any(first <= 12 < second <= 31 for first, second in pairs.values())
    doubtful = [text for text, (first, second) in pairs.items() if first != second and max(first, second) <= 12]
    if day_first == month_first and (doubtful or day_first):
        text = (doubtful or list(pairs))[0]
        raise BadInput(
            f"{places[text]}: it is not clear whether {text} gives the day or the month first. "
            "Set dates=day_first or dates=month_first, or write dates as 2026-04-21."
        )
    return "month_first" if month_first else "day_first"


def _in_order(found: re.Match[str], order: DateOrder) -> date:
    first, second, year = (int(found[group]) for group in (1, 3, 4))
    month, day = (first, second) if order == "month_first" else (second, first)
    return date(year if year > 99 else year + (2000 if year < 70 else 1900), month, day)


def _unambiguous(text: str) -> date:
    if found := _SPREADSHEET_DAY.fullmatch(text):
        return _SPREADSHEET_EPOCH + timedelta(int(found[1]))
    if found := _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(found[1]), UTC).date()
    if (found := _YEAR_FIRST.fullmatch(text)) and (found[2] or len(found[3] + found[4]) == 4):
        return date(int(found[1]), int(found[3]), int(found[4]))
    if len(text) > _LONGEST or not re.search(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", text, re.IGNORECASE):
        raise ValueError(text)
    # The parser fills in what is missing from a default, so only a whole date comes out the same under two.
    one, other = (parser.parse(text, default=datetime(2000 + 4 * n, n, n), ignoretz=True).date() for n in (1, 3))
    if one != other:
        raise ValueError(text)
    return date(one.year, one.month, one.day)
