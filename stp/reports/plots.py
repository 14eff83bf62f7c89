"""Small plots for a page. Marks are SVG and words are HTML, so the words stay legible at any width."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from markupsafe import Markup

from stp.reports import figures
from stp.reports.page import fragment

COLOURS = 8
PALETTE = range(COLOURS)
GOOD_TO_BAD = (2, 0, 1, 7)
"""Green, blue and red, then grey for none of these."""


class Series(NamedTuple):
    name: str
    ys: Sequence[float]
    xs: Sequence[float] | None = None
    """0, 1, 2 and so on if not given."""
    low: Sequence[float] | None = None
    high: Sequence[float] | None = None
    """With `low`, a shaded spread round the line."""


class Point(NamedTuple):
    x: float
    y: float
    group: str = ""
    label: str = ""
    faint: bool = False


@dataclass(frozen=True)
class _Axis:
    low: float
    high: float
    ticks: list[tuple[float, str]]

    def at(self, value: float) -> float:
        """Per cent of the way along."""
        return round(100 * min(max((value - self.low) / (self.high - self.low), 0), 1), 1)


def lines(
    series: Sequence[Series],
    title: str = "",
    x_label: str = "",
    y_label: str = "",
    y_range: tuple[float, float] | None = None,
    marks: Mapping[Any, str] | None = None,
    percent: bool = False,
) -> Markup:
    """`marks` names places along the x axis. A value that is not a number is left out."""
    xs = [range(len(one.ys)) if one.xs is None else one.xs for one in series]
    heights = [y for one in series for ys in (one.ys, one.low, one.high) if ys is not None for y in ys]
    across = _axis((x for each in xs for x in each), rounded=False)
    up = _axis(y_range or heights, percent, rounded=not y_range)

    def path(along: Sequence[float], ys: Sequence[float]) -> list[str]:
        pairs = zip(along, ys, strict=True)
        return [f"{across.at(x):g},{100 - up.at(y):.4g}" for x, y in pairs if math.isfinite(x + y)]

    curves = [
        (
            path(along, one.ys),
            [] if one.low is None or one.high is None else path(along, one.low) + path(along, one.high)[::-1],
        )
        for one, along in zip(series, xs, strict=True)
    ]
    legend = [one.name for one in series] if len(series) > 1 else []
    return _plot("lines", title, legend, x=across, y=up, labels=(x_label, y_label), curves=curves, marks=marks or {})


def scatter(points: Sequence[Point], title: str = "", x_label: str = "", y_label: str = "") -> Markup:
    points = [point for point in points if math.isfinite(point.x + point.y)]
    groups = sorted({point.group for point in points})
    return _plot(
        "scatter",
        title,
        groups if len(groups) > 1 else [],
        x=_axis(point.x for point in points),
        y=_axis(point.y for point in points),
        labels=(x_label, y_label),
        points=sorted(points, key=lambda point: not point.faint),
        groups={group: index for index, group in enumerate(groups)},
    )


def bars(values: Mapping[str, float], title: str = "", percent: bool = False, most: float | None = None) -> Markup:
    """One bar for each label, leftwards for a negative value. `most` is the value that fills the width."""
    axis = _axis([0, *values.values(), most or 0], rounded=False)
    rows = [
        (label, *sorted([axis.at(0), axis.at(value if math.isfinite(value) else 0)]), _text(value, percent))
        for label, value in values.items()
    ]
    return _plot("bars", title, [], rows=rows)


def stacked(
    values: Mapping[str, Sequence[float]], names: Sequence[str], title: str = "", colours: Sequence[int] = PALETTE
) -> Markup:
    """One full bar for each label, divided among `names`."""
    rows = [(label, [part / (sum(parts) or 1) for part in parts]) for label, parts in values.items()]
    return _plot("stacked", title, names, colours, rows=rows)


def band(
    value: float, low: float | None, high: float | None, passed: bool | None = None, percent: bool = False
) -> Markup:
    """A value against the range that it should lie in, small enough for a table's cell."""
    span = _axis([0, value, *(end for end in (low, high) if end is not None)], rounded=False)
    margin = (span.high - span.low) / 8
    axis = _Axis(span.low - margin, span.high + margin, [])
    inside = (low is None or value >= low) and (high is None or value <= high)
    limits = [
        f"{word} {_text(end, percent)}" for word, end in (("at least", low), ("at most", high)) if end is not None
    ]
    return fragment(
        "plots/band.html",
        start=0 if low is None else axis.at(low),
        end=100 if high is None else axis.at(high),
        at=None if math.isnan(value) else axis.at(value),
        passed=inside if passed is None else passed,
        title=f"{_text(value, percent)}; wanted: {' and '.join(limits) or 'any'}",
    )


def _plot(kind: str, title: str, legend: Sequence[str], colours: Sequence[int] = PALETTE, **context: object) -> Markup:
    return fragment(f"plots/{kind}.html", title=title, legend=legend, colours=colours, **context)


def _text(value: float, percent: bool) -> str:
    return figures.percent(value) if percent else figures.number(value)


def _axis(values: Iterable[float], percent: bool = False, rounded: bool = True) -> _Axis:
    """Covers the values, with ticks at round numbers. If `rounded`, it also ends on ticks."""
    finite = [float(value) for value in values if math.isfinite(value)] or [0.0]
    low, high = min(finite), max(finite)
    if high - low <= 1e-9 * max(abs(low), 1):
        low, high = min(low, 0), max(high, 0) + (abs(high) < 1e-6)
    power = float(f"1e{f'{(high - low) / 5:e}'.partition('e')[2]}")
    step = next(power * times for times in (1, 2, 5, 10, 20) if (high - low) / (power * times) <= 5.001)
    if not percent and all(value.is_integer() for value in finite):
        step = max(step, 1)
    if rounded:
        low, high = math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step
    ticks = [index * step for index in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]
    labels = [f"{round(tick * (100 if percent else 1), 10) + 0.0:,.15g}{'%' * percent}" for tick in ticks]
    return _Axis(low, high, [(tick, label.replace("-", "−")) for tick, label in zip(ticks, labels, strict=True)])
