"""Numbers as a page prints them."""

import math


def number(value: float) -> str:
    """To three significant figures, but never rounding the whole part."""
    if not math.isfinite(value):
        return "–"
    text = f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 4) + 0.0:.3g}"
    return text.replace("-", "−")


def percent(share: float) -> str:
    """Only none and all print as 0% and 100%."""
    if not math.isfinite(share):
        return "–"
    if 0 < share <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{number(round(100 * share))}%"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
