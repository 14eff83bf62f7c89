"""Scores from signals, by arithmetic alone. It is done in decimals, which come out the same on any machine."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby

from stp.signals.phrases import counted, opening
from stp.signals.resilience.records import ComponentScore, Contribution, Day, Entry, Evidence, Scores, Sureness
from stp.signals.resilience.weights import WeightedTaxonomy

FORMAT = 1

_SPREAD = Decimal("2.5")
"""The raw sum that takes a score three quarters of the way from the middle to an end."""
_SATURATED = Decimal(100)


def score_evidence(evidence: Evidence, taxonomy: WeightedTaxonomy) -> Scores:
    by_date = groupby(evidence.entries, key=lambda entry: entry.signal.published_at)
    days = [_day(date, list(entries), taxonomy) for date, entries in by_date]
    return Scores(FORMAT, taxonomy.name, taxonomy.version, days, evidence.rejected, _notes(evidence, taxonomy.version))


def _day(date: str, entries: list[Entry], taxonomy: WeightedTaxonomy) -> Day:
    parts: defaultdict[str, list[tuple[int, float, Decimal]]] = defaultdict(list)
    for at, entry in enumerate(entries):
        size = _exact(entry.signal.intensity) * _exact(entry.signal.confidence)
        for component, weight in taxonomy.weights_of(entry.signal.type).items():
            parts[component].append((at, weight, _exact(weight) * size))
    components = [_component(name, parts[name], entries) for name in taxonomy.components]
    scored = [(each.score, _exact(each.certainty)) for each in components if each.score and each.certainty]
    total = sum(certainty for _, certainty in scored)
    overall = (
        int(_rounded(Decimal(sum(score * certainty for score, certainty in scored)) / total, 0)) if total else None
    )
    return Day(date, overall, components, entries)


def _component(name: str, parts: Sequence[tuple[int, float, Decimal]], entries: Sequence[Entry]) -> ComponentScore:
    trail = [Contribution(at, weight, _rounded(points, 4)) for at, weight, points in parts]
    raw, mass = (Decimal(sum(how(points) for _, _, points in parts)) for how in (Decimal, abs))
    sources = len({entries[at].signal.source for at, _, points in parts if points})
    if not mass:
        return ComponentScore(name, None, 0.0, 0.0, "insufficient_data", 0, trail)
    tanh = 1 - 2 / ((2 * min(raw / _SPREAD, _SATURATED)).exp() + 1)
    certainty = 1 - (-mass / 2).exp()
    score = int(_rounded(Decimal("5.5") + Decimal("4.5") * tanh, 0))
    return ComponentScore(
        name, score, _rounded(raw, 4), _rounded(certainty, 3), _sureness(certainty, sources), sources, trail
    )


def _sureness(certainty: Decimal, sources: int) -> Sureness:
    if certainty < Decimal("0.35") or sources == 1:
        return "low"
    return "medium" if certainty < Decimal("0.7") or sources < 4 else "high"


def _exact(value: float) -> Decimal:
    return Decimal(repr(value))


def _rounded(value: Decimal, places: int) -> float:
    return float(value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)) + 0.0


def _notes(evidence: Evidence, version: int) -> list[str]:
    versions = Counter(entry.version for entry in evidence.entries)
    notes = [
        f"Version {other} of the taxonomy, not {version}, was used to read {counted(versions[other], 'signal')}. "
        "`stp plan` says what a backfill would cost."
        for other in sorted(other for other in versions if other is not None and other != version)
    ]
    if versions[None] and version > 1:
        notes.append(
            f"No taxonomy_version is given for {counted(versions[None], 'signal')}, which may predate this one."
        )
    if unchecked := sum(not entry.checked for entry in evidence.entries):
        notes.append(f"{opening(counted(unchecked, 'quote'))} could not be checked, since no source text was given.")
    if evidence.unread:
        notes.append(f"No signal cites {counted(evidence.unread, 'article')} of the {evidence.articles:,} given.")
    return notes
