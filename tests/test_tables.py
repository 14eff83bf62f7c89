import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.errors import BadInput
from stp.tables import json_lines, read_table


def table(text):
    return read_table(text, "f.csv", lambda header: {"who", "said"} <= set(header))


CELLS = st.text('ab,;\t|"\né', min_size=1, max_size=6).filter(str.strip)


@given(st.lists(st.lists(CELLS, min_size=2, max_size=2), max_size=4), st.sampled_from(",;\t|"))
def test_whatever_a_spreadsheet_writes_is_read_back(rows, separator):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(
        [["My log"], [], ["Who", "SAID"], ["", ""], *rows]
    )
    assert [cells for _, cells in table(out.getvalue()).rows] == rows


def test_rows_know_their_lines_past_a_cell_of_two_lines_and_a_repeated_header():
    assert table('who,said\na,"b\nc"\nWho,Said\nd,e\n').rows == [(2, ["a", "b\nc"]), (5, ["d", "e"])]


@pytest.mark.parametrize(
    ("rows", "message"),
    [('a,"b\nc,d\n', "line 2 has a quotation mark"), ("a,b\nc,well, no\n", "line 3 has more cells")],
)
def test_a_row_that_would_be_misread_is_refused(rows, message):
    with pytest.raises(BadInput, match=message):
        table(f"who,said\n{rows}")


def test_only_a_last_line_that_stops_short_counts_as_cut_off():
    assert json_lines('{"a": 1}\n\n{"a": 2}\n{"a"', "f") == ([(1, {"a": 1}), (3, {"a": 2})], True)
    for text in ('{"a": 1}\n{"a": 2,}', '{"a": 1}\n{"a"\n{"a": 2}'):
        with pytest.raises(BadInput, match="f, line 2"):
            json_lines(text, "f")


def test_deep_nesting_is_refused():
    with pytest.raises(BadInput, match="nested too deeply"):
        json_lines("[" * 100_000, "f")
