from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.errors import BadInput
from stp.signals.resilience.dates import read_dates


def days(*written, order="detect"):
    return list(read_dates(dict.fromkeys(written, "f, line 2"), order).values())


SPELLINGS = ["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%Y-%m-%dT23:30:00-05:00", "%d %B %Y", "%b %d, %Y", "%d-%b-%Y"]
SPELLINGS += ["%A, %B %d, %Y 9:15 PM", "%a, %d %b %Y 08:00:00 GMT"]


@given(st.dates(date(1990, 1, 1), date(2060, 1, 1)))
def test_every_spelling_gives_the_same_day(day):
    assert set(days(*map(day.strftime, SPELLINGS), str((day - date(1899, 12, 30)).days))) == {day.isoformat()}
    assert set(days(day.strftime("%d.%m.%Y"), day.strftime("%d/%m/%y 10:00"), order="day_first")) == {day.isoformat()}
    assert days(day.strftime("%m/%d/%Y"), order="month_first") == [day.isoformat()]


def test_one_date_can_settle_the_order_of_the_rest():
    assert days("03/04/2026", "13/04/2026") == ["2026-04-03", "2026-04-13"]
    assert days("03/04/2026", "3/14/2026") == ["2026-03-04", "2026-03-14"]
    assert days("04/04/2026", "1776729600", "21st April 2026") == ["2026-04-04", "2026-04-21", "2026-04-21"]


@pytest.mark.parametrize("written", [["03/04/2026"], ["13/04/2026", "04/14/2026"]])
def test_a_doubtful_order_is_never_guessed(written):
    with pytest.raises(BadInput, match=r"f, line 2.*dates=day_first"):
        days(*written)


@pytest.mark.parametrize("text", ["April 2026", "21 April", "2026", "202604", "Tuesday", "2026-02-30", "soon", "12"])
def test_part_of_a_date_is_no_date(text):
    assert days(text) == [""]
