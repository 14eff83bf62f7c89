import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.reports import plots
from stp.reports.figures import counted, number, percent
from stp.reports.plots import Point, Series

MARKUP = '"><script>alert(1)</script>'
VALUES = st.lists(st.floats(-1e12, 1e12) | st.sampled_from([float("nan"), float("inf"), 0.0, 1e-7]), max_size=6)


def every_plot(values, text=""):
    points = [Point(value, -value, f"{text}{at}", text) for at, value in enumerate(values)]
    series = [Series(text, values, low=values, high=values), Series(text, values, xs=values)]
    return [
        plots.lines(series, text, text, text, marks={0: text}),
        plots.scatter(points, text, text, text),
        plots.bars({f"{text}{at}": value for at, value in enumerate(values)}, text),
        *(plots.band(value, low, high) for value in values for low, high in ((None, 1), (0, None), (2, 2))),
    ]


def ticks(plot, axis):
    return re.findall(rf'class="{axis}" style="[^"]*">([^<]*)', plot)


@given(VALUES)
def test_any_numbers_are_drawn_within_the_plot(values):
    for plot in every_plot(values):
        places = re.findall(r'\b(?:c?[xy][12]?|width|points)="([^"]*)"', plot)
        assert all(0 <= float(each) <= 100 for place in places for each in re.split("[ ,%]", place) if each)


def test_labels_stay_text():
    for plot in [*every_plot([1.0, 2.0], MARKUP), plots.stacked({MARKUP: [1, 2]}, [MARKUP, "b"], MARKUP)]:
        assert "<script" not in plot


def test_a_line_runs_through_its_values_between_round_ticks():
    plot = plots.lines([Series("money", [0, 1150, 600])])
    assert (ticks(plot, "x"), ticks(plot, "y")) == (["0", "1", "2"], ["0", "500", "1,000", "1,500"])
    assert 'points="0,100 50,23.3 100,60"' in plot


def test_ticks_close_together_are_told_apart():
    labels = ticks(plots.lines([Series("score", [100.1, 100.9])]), "y")
    assert labels == ["100", "100.2", "100.4", "100.6", "100.8", "101"]


def test_a_negative_bar_runs_left_from_zero():
    assert re.findall(r'x="(.*?)%" width="(.*?)%"', plots.bars({"loss": -1, "gain": 3})) == [
        ("0.0", "25.0"),
        ("25.0", "75.0"),
    ]


def test_a_stacked_bar_is_divided_by_share_and_one_of_nothing_is_empty():
    plot = plots.stacked({"miser": [3, 1], "nobody": [0, 0]}, ["top", "ruin"], colours=(2, 1))
    assert re.findall(r'class="(c\d)" style="flex:(\d+)', plot) == [("c2", "750"), ("c1", "250")]


@pytest.mark.parametrize(("value", "tone"), [(0.59, "bad"), (0.6, "good"), (0.95, "good"), (0.96, "bad")])
def test_a_band_shows_whether_the_value_is_inside(value, tone):
    assert f'class="band {tone}"' in plots.band(value, 0.6, 0.95)


def test_figures_as_printed():
    assert list(map(number, [1234567.8, -0.00001, -2.345678, 99.99])) == ["1,234,568", "0", "−2.35", "100"]
    assert list(map(percent, [0, 0.001, 0.456, 0.999, 1])) == ["0%", "<1%", "46%", ">99%", "100%"]
    assert [counted(1, "story", "stories"), counted(1200, "line")] == ["1 story", "1,200 lines"]
