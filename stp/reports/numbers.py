"""The part of a pack's report that shows its numbers in play."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, count
from typing import NamedTuple

from markupsafe import Markup

from stp.game.pack import Amounts, Event, Option, Pack, is_flag
from stp.game.statistics import Career, careers
from stp.game.verdict import Reading, Verdict
from stp.reports import plots
from stp.reports.page import fragment

_ENDINGS = {"top": "Top", "got_by": "Got by", "ruin": "Ruin"}


class _Choice(NamedTuple):
    option: Option
    shares: list[float | None]
    """For each archetype: times taken over times offered."""


def numbers_section(pack: Pack, verdict: Verdict) -> Markup:
    played = careers(pack, verdict.runs, verdict.first_seed)
    titles = {"money": pack.labels.currency.capitalize(), "debt": pack.labels.debt, "standing": pack.labels.standing}
    starts = accumulate((stage.turns for stage in pack.stages), initial=0)
    marks = {start: stage.name for start, stage in zip(starts, pack.stages, strict=False)}
    curves = [
        plots.lines(
            [plots.Series(who, career.curves[path]) for who, career in played.items()], title, "Turn", marks=marks
        )
        for path, title in titles.items()
    ]
    endings = {who: [career.endings[ending] for ending in _ENDINGS] for who, career in played.items()}
    return fragment(
        "numbers.html",
        pack=pack,
        result=verdict,
        played=played,
        curves=curves,
        endings=plots.stacked(endings, list(_ENDINGS.values()), "Endings", colours=plots.GOOD_TO_BAD),
        events=list(_choices(pack, played)),
        band=_band,
        amounts=lambda amounts, signed=False: _amounts(pack, amounts, signed),
    )


def _choices(pack: Pack, played: Mapping[str, Career]) -> Iterator[tuple[Event, list[_Choice]]]:
    def shares(index: int) -> list[float | None]:
        return [c.taken[index] / c.offered[index] if c.offered[index] else None for c in played.values()]

    indices = count()
    for event in pack.events:
        yield event, [_Choice(option, shares(next(indices))) for option in event.options]


def _band(reading: Reading) -> Markup:
    if not reading.unit:
        return Markup()
    low, high = reading.low / 100 or None, reading.high / 100 if reading.high < 100 else None
    return plots.band(reading.value / 100, low, high, reading.passed, percent=True)


def _amounts(pack: Pack, amounts: Amounts, signed: bool) -> str:
    labels = pack.labels
    names = {"money": labels.currency, "debt": labels.debt, "standing": labels.standing}
    names |= {f"skills.{skill}": label for skill, label in labels.skills.items()}
    for who in pack.cast:
        names |= {
            f"relationships.{who.id}.{stat}": f"{label} ({who.name})"
            for stat, label in labels.relationship_stats.items()
        }
    sign = "+" if signed else ""
    return ", ".join(f"{names[path]} {amount:{sign},}" for path, amount in amounts.items() if not is_flag(path))
