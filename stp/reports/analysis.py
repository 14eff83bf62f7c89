"""The analysis of a playtest, as a page and for the terminal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from markupsafe import Markup

from stp.game.logs.analysis import ALWAYS, LEAST_OFFERS, NEVER, Analysis, OptionUse, Trouble
from stp.game.logs.records import Note
from stp.game.pack import Pack
from stp.reports import plots
from stp.reports.figures import counted, percent
from stp.reports.page import render
from stp.reports.playtest_story import story_section, story_text

ENDINGS = {"top": "top", "got_by": "got by", "ruin": "ruin", "abandoned": "quit", "unknown": "not logged"}

_ON_PAGE, _IN_TERMINAL, _NOTES_OF_A_KIND = 200, 8, 5


def analysis_page(pack: Pack, analysis: Analysis) -> str:
    by_event: dict[str, list[OptionUse]] = defaultdict(list)
    for use in analysis.options:
        by_event[use.event].append(use)
    return render(
        "analysis.html",
        pack=pack,
        analysis=analysis,
        endings=ENDINGS,
        events={event.id: event for event in pack.events},
        texts={(event.id, option.id): option.text for event in pack.events for option in event.options},
        ranks={rank.id: rank.title for rank in pack.ranks},
        by_event=by_event,
        lopsided=[event for event, uses in by_event.items() if any(use.habit for use in uses)],
        limits={"always": ALWAYS, "never": NEVER, "offers": LEAST_OFFERS, "rows": _ON_PAGE},
        plots=plots,
        figures=_figures(pack, analysis),
        story=story_section(analysis.story),
    )


def _figures(pack: Pack, analysis: Analysis) -> dict[str, Markup]:
    endings = {ENDINGS[ending]: count for ending, count in analysis.endings.items() if count or ending != "unknown"}
    by_archetype = {
        f"{name} ({count:,})": [
            sum(player.archetype == name and player.ending == ending for player in analysis.players)
            for ending in ENDINGS
        ]
        for name, count in analysis.archetypes.items()
        if count
    }
    return {
        "endings": plots.bars(endings, "Games by ending"),
        "ranks": plots.bars({rank.title: analysis.ranks[rank.id] for rank in pack.ranks}, "Games by the rank reached"),
        "quits": _so_far(pack, analysis.quits, "Players who have quit"),
        "debt": _so_far(pack, analysis.debt, "Players who have been in debt"),
        "archetypes": plots.stacked(
            by_archetype, list(ENDINGS.values()), "Endings by nearest archetype", plots.GOOD_TO_BAD
        ),
    }


def _so_far(pack: Pack, trouble: Trouble, title: str) -> Markup:
    shares = [count / max(trouble.of, 1) for count in accumulate(trouble.by_turn, initial=0)]
    starts = accumulate((stage.turns for stage in pack.stages), initial=0)
    marks = {start: stage.name for start, stage in zip(starts, pack.stages, strict=False)}
    return plots.lines([plots.Series(title, shares)], title, x_label="Turn", marks=marks, percent=True)


def analysis_text(pack: Pack, analysis: Analysis) -> str:
    games, repetition = analysis.games, analysis.repetition
    endings = [
        f"{ENDINGS[name]} {count:,} ({percent(count / games)})" for name, count in analysis.endings.items() if count
    ]
    commonest = ", ".join(f"{use.event} ({use.times / games:.1f})" for use in repetition.events[:3])
    rows = {
        "Endings": [", ".join(endings)],
        "Quit": list(_trouble_lines(pack, analysis.quits, "how they ended")),
        "In debt": list(_trouble_lines(pack, analysis.debt, "debt")),
        "Always taken": _habit_lines(analysis, "always"),
        "Never taken": _habit_lines(analysis, "never"),
        "Repetition": [
            f"a game met {repetition.events_a_game:g} events, {repetition.times_each:g} times each; "
            f"{repetition.reread_percent}% of turns showed a description again",
            f"commonest, in times a game: {commonest}",
        ],
        "Players": [
            ", ".join(f"{name} {count:,}" for name, count in analysis.archetypes.items() if count),
            *_some([f"{p.name}: {p.archetype}, {ENDINGS[p.ending]} after {p.choices}" for p in analysis.players], 12),
        ],
    }
    head = (
        f"{pack.title}: {counted(games, 'game')}, {counted(analysis.choices, 'choice')}, {analysis.replayed:,} replayed"
    )
    table = [f"{'' if at else name:<14}{line}" for name, lines in rows.items() for at, line in enumerate(lines)]
    parts = [head, "\n".join(table), story_text(analysis.story), notes_text(analysis.notes)]
    return printable("\n\n".join(filter(None, parts)))


def notes_text(notes: Sequence[Note]) -> str:
    kinds = ([str(note) for note in same] for _, same in groupby(notes, key=lambda note: note.kind))
    lines = [f"  {line}" for kind in kinds for line in _some(kind, _NOTES_OF_A_KIND)]
    return "\n".join(["About the logs:", *lines]) if lines else ""


def printable(text: str) -> str:
    """Logs come from other people, and a terminal obeys control characters."""
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def _some(lines: list[str], most: int) -> list[str]:
    return lines if len(lines) <= most + 1 else [*lines[:most], f"and {len(lines) - most:,} more"]


def _trouble_lines(pack: Pack, trouble: Trouble, fact: str) -> Iterator[str]:
    if not trouble.of:
        yield f"the logs do not give {fact}"
        return
    stages = [f"{count:,} in {stage.name}" for stage in pack.stages if (count := trouble.by_stage[stage.id])]
    yield f"{trouble.games:,} of {trouble.of:,}: {', '.join(stages)}" if stages else "nobody"
    yield from (f"{spot.games:,} after {spot.event}.{spot.option}" for spot in trouble.spots[:3])


def _habit_lines(analysis: Analysis, habit: str) -> list[str]:
    uses = sorted((use for use in analysis.options if use.habit == habit), key=lambda use: -use.offered)
    lines = [f"{use.event}.{use.option}: {use.taken:,} of {use.offered:,} offers" for use in uses]
    enough = any(use.offered >= LEAST_OFFERS for use in analysis.options)
    return _some(lines, _IN_TERMINAL) or ["none" if enough else f"no option was offered {LEAST_OFFERS} times"]
