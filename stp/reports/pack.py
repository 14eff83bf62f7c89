"""A pack's report.html: each event with its sources, the clusters, what was left out and why, and the numbers."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from stp.corpus.records import Corpus
from stp.game.pack import Pack
from stp.reports import plots
from stp.reports.cluster_map import NARROW, WIDE, Cell, map_cells, sunflower
from stp.reports.pack_events import cards_by_stage
from stp.reports.page import render
from stp.situations.records import Cluster, Gated, Line, Members, Reading
from stp.writing.records import Outline
from stp.writing.slurs import mask

T = TypeVar("T")

MOST_LISTED = 60
"""Lines listed for one cluster, or under one reason. The rest are counted."""
MOST_DOTS = 150
_MOST_CHARACTERS = 400


class _Row(Struct):
    """A line of dialogue, and what became of it."""

    id: str
    type: str
    text: str
    story: str
    confidence: float
    usable: bool
    event: str
    fate: str


class _ClusterView(Struct):
    cluster: Cluster
    cells: tuple[Cell, Cell]
    dots: list[str]
    """For each member `used`, `fit` or `unsure`."""
    events: int
    rows: list[_Row]


def pack_report(
    pack: Pack,
    corpus: Corpus,
    reading: Reading,
    members: Members,
    gated: Gated,
    outline: Outline,
    numbers: str = "",
    skipped: Sequence[str] = (),
) -> str:
    """`numbers` is that section's markup, and `skipped` tells of each file that was never read."""
    rows = _rows(pack, corpus, reading, gated, outline)
    cells = map_cells(members, gated.clusters)
    views = [_view(cluster, cell, members, rows) for cluster, cell in zip(gated.clusters, cells, strict=True)]
    largest = max([len(view.dots) for view in views] + [12])
    cluster_of = {line: cluster.id for cluster in gated.clusters for line in cluster.lines}
    passed_over = [rows[each.line] for each in outline.passed_over if each.line in rows]
    sources = [each.source for event in pack.events for each in event.descriptions if each.source]
    told = Counter((source.file, source.story) for source in sources)
    shown = {
        "pack": {"title": pack.title, "role": pack.role, "name": pack.name, "events": len(pack.events)},
        "cast": [(person.id, person.name, person.title) for person in pack.cast],
        "ranks": [rank.title for rank in pack.ranks],
        "stages": cards_by_stage(pack),
        "views": views,
        "stories": [(each.title, each.file, each.words, told[each.file, each.title]) for each in corpus.stories],
        "notices": [*skipped, *(str(notice) for notice in corpus.notices if notice.odd)],
        "routine": [str(notice) for notice in corpus.notices if not notice.odd],
        "rejected": _by(reading.rejected, lambda rejection: rejection.reason),
        "passed_over": _by(passed_over, lambda row: row.fate),
        "unclustered": [row for row in rows.values() if row.id not in cluster_of],
        "example": next((row for row in rows.values() if row.event), None),
    }
    mix = Counter(event.situation.replace("_", " ") for event in pack.events)
    return render(
        "pack/report.html",
        **_masked(msgspec.to_builtins(shown)),
        funnel=plots.bars(_funnel(reading, gated, rows), "From lines of dialogue to descriptions"),
        mix=plots.bars(dict(mix.most_common()), "Events by situation"),
        cluster_of=cluster_of,
        descriptions=sum(len(event.descriptions) for event in pack.events),
        sufficiency=outline.sufficiency,
        gated=gated,
        noun=members.noun,
        columns=(WIDE, NARROW),
        spots=sunflower(largest),
        radius=round(math.sqrt(largest) + 1, 1),
        most=MOST_LISTED,
        numbers=numbers,
    )


def _rows(pack: Pack, corpus: Corpus, reading: Reading, gated: Gated, outline: Outline) -> dict[str, _Row]:
    """By line id: those in the pack first, then the best."""
    event_of = {each.source.line: event.id for event in pack.events for each in event.descriptions if each.source}
    reasons = {each.line: each.reason for each in outline.passed_over}
    kept = {line for cluster in gated.clusters if cluster.kept for line in cluster.lines}
    titles = {story.id: story.title for story in corpus.stories}

    def fate(line: Line) -> str:
        if line.id in reasons:
            return reasons[line.id]
        if not line.usable:
            return "too unsure, or needs its context"
        return "spare" if line.id in kept else "in no cluster that was kept"

    rows = {}
    for line in sorted(reading.lines, key=lambda line: (line.id not in event_of, not line.usable, -line.merit)):
        signal, event = line.signal, event_of.get(line.id, "")
        story = titles.get(signal.source.rpartition("#")[0], signal.source)
        text = (
            line.text if len(line.text) <= _MOST_CHARACTERS else line.text[:_MOST_CHARACTERS].rpartition(" ")[0] + "…"
        )
        rows[line.id] = _Row(line.id, signal.type, text, story, signal.confidence, line.usable, event, fate(line))
    return rows


def _view(cluster: Cluster, cells: tuple[Cell, Cell], members: Members, rows: Mapping[str, _Row]) -> _ClusterView:
    def dot(lines: Sequence[str]) -> str:
        if any(rows[line].event for line in lines):
            return "used"
        return "fit" if any(rows[line].usable for line in lines) else "unsure"

    own = sorted(
        (rows[line] for line in cluster.lines), key=lambda row: (not row.event, not row.usable, -row.confidence)
    )
    dots = sorted((dot(members.members[index].lines) for index in cluster.members), key=["used", "fit", "unsure"].index)
    return _ClusterView(cluster, cells, dots[:MOST_DOTS], len({row.event for row in own if row.event}), own)


def _funnel(reading: Reading, gated: Gated, rows: Mapping[str, _Row]) -> dict[str, float]:
    kept = [rows[line] for cluster in gated.clusters if cluster.kept for line in cluster.lines]
    return {
        "Read as a situation": len(reading.lines),
        "Sure enough to show": sum(row.usable for row in rows.values()),
        "In a cluster that was kept": sum(row.usable for row in kept),
        "In the pack": sum(bool(row.event) for row in rows.values()),
    }


def _by(items: Iterable[T], reason: Callable[[T], str]) -> list[tuple[str, list[T]]]:
    """Grouped by reason, the commonest first."""
    groups = defaultdict(list)
    for item in items:
        groups[reason(item)].append(item)
    return sorted(groups.items(), key=lambda group: -len(group[1]))


def _masked(value: Any) -> Any:
    """Any text may hold a slur: a title, a file's name, the word that a gate quotes."""
    if isinstance(value, dict):
        return {key: _masked(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_masked(item) for item in value]
    return mask(value) if isinstance(value, str) else value
