"""A resilience report as a page and as Markdown, and what its build says at the end."""

import math
from collections import Counter
from datetime import date

from stp.build.stage import Summary
from stp.reports import plots
from stp.reports.figures import counted
from stp.reports.page import render
from stp.signals.report import escape
from stp.signals.resilience.records import ComponentScore, Day, Scores
from stp.signals.resilience.weights import WeightedTaxonomy

MOST_DAYS = 120
MOST_ROWS = 200
"""A page shows the latest days, and this many signals of each. The other files have everything."""


def headline(scores: Scores, taxonomy: WeightedTaxonomy) -> tuple[str, str]:
    """The latest score, and a sentence or two on it."""
    days = [day for day in scores.days if day.score]
    if not days:
        return "No evidence to score", "No valid signal carries any weight."
    last = days[-1]
    parts = []
    if earlier := [(day.score or 0, day.date) for day in days[:-1]]:
        now = last.score or 0
        was, when = min(earlier) if min(earlier)[0] < now else max(earlier)
        way = "The same as" if was == now else f"{'Up' if was < now else 'Down'} from {was}"
        parts.append(f"{way} on {_spelled(when)}.")
    ranked = sorted((each for each in last.components if each.score), key=lambda each: each.raw)
    if ranked[0].score != ranked[-1].score:
        for word, each in (("Strongest", ranked[-1]), ("Weakest", ranked[0])):
            parts.append(f"{word}: {taxonomy.components[each.component].lower()} ({each.score}).")
    return f"Resilience is {last.score} out of 10 on {_spelled(last.date)}", " ".join(parts)


def _spelled(day: str) -> str:
    return f"{date.fromisoformat(day):%d %B %Y}".removeprefix("0")


def _effects(day: Day, taxonomy: WeightedTaxonomy) -> list[list[tuple[str, float]]]:
    """For each of the day's signals, the components that it moved and by how much."""
    effects: list[list[tuple[str, float]]] = [[] for _ in day.signals]
    for component in day.components:
        for part in component.trail:
            effects[part.signal].append((taxonomy.components[component.component], part.points))
    return effects


def resilience_page(scores: Scores, taxonomy: WeightedTaxonomy) -> str:
    offsets = [(date.fromisoformat(day.date) - date.fromisoformat(scores.days[0].date)).days + 1 for day in scores.days]
    overall = plots.Series("Overall", [day.score or math.nan for day in scores.days], offsets)
    since = f"Day, from {scores.days[0].date}" if scores.days else ""
    return render(
        "signals/resilience.html",
        scores=scores,
        headline=headline(scores, taxonomy),
        names=taxonomy.components,
        signals=sum(len(day.signals) for day in scores.days),
        sources=len({entry.signal.source for day in scores.days for entry in day.signals}),
        days=[(day, _effects(day, taxonomy)) for day in reversed(scores.days[-MOST_DAYS:])],
        most=MOST_ROWS,
        reasons=Counter(rejection.reason for rejection in scores.rejected).most_common(),
        plot=plots.lines([overall], "Overall score", since, y_range=(1, 10)),
    )


def resilience_markdown(scores: Scores, taxonomy: WeightedTaxonomy) -> str:
    title, gloss = headline(scores, taxonomy)
    lines = [f"# {title}", escape(gloss), f"Taxonomy: {escape(scores.taxonomy)}, version {scores.taxonomy_version}."]
    lines += map(escape, scores.notes)
    for day in scores.days:
        rows = [f"| {escape(taxonomy.components[each.component])} | {_cells(each)} |" for each in day.components]
        trail = [
            f"- `{entry.signal.type}`: “{escape(entry.signal.evidence)}” ({escape(entry.signal.source)}; intensity "
            f"{entry.signal.intensity:g}, confidence {entry.signal.confidence:g}). "
            f"{escape(', '.join(f'{name} {points:+.2f}' for name, points in effects)) or 'No weight'}."
            for entry, effects in zip(day.signals, _effects(day, taxonomy), strict=True)
        ]
        table = ["| Component | Score | Sum | Certainty | Confidence |", "|---|--:|--:|--:|---|", *rows]
        lines += [f"## {day.date}: {day.score or 'no score'}", "\n".join(table), "\n".join(trail)]
    if scores.rejected:
        listed = (
            f"- {escape(each.source)}: **{escape(each.reason)}**. {escape(each.detail[:300])}"
            for each in scores.rejected
        )
        lines += ["## Rejected, and not scored", "\n".join(line.rstrip() for line in listed)]
    return "\n\n".join(filter(None, lines)) + "\n"


def _cells(each: ComponentScore) -> str:
    if each.score is None:
        return "– | – | – | no evidence"
    return f"{each.score} | {each.raw:+.2f} | {each.certainty:.2f} | {each.confidence}"


def summarise(name: str, scores: Scores, taxonomy: WeightedTaxonomy) -> Summary:
    signals = sum(len(day.signals) for day in scores.days)
    reasons = Counter(rejection.reason for rejection in scores.rejected)
    lines = [
        ". ".join(headline(scores, taxonomy)).strip(),
        f"{counted(signals, 'signal')} over {counted(len(scores.days), 'day')}; "
        f"taxonomy {scores.taxonomy}, version {scores.taxonomy_version}.",
    ]
    if reasons:
        why = ", ".join(f"{count:,} {reason}" for reason, count in reasons.most_common())
        lines.append(f"{reasons.total():,} rejected and not scored: {why}. The report lists them.")
    lines += [*scores.notes, f"Open packs/{name}/report.html. Beside it are report.md, scores.json and signals.jsonl."]
    facts = {
        "taxonomy_version": scores.taxonomy_version,
        "days": {day.date: day.score for day in scores.days},
        "signals": signals,
        "rejected": dict(reasons),
    }
    return Summary("\n".join(lines), facts, ok=any(day.score for day in scores.days))
