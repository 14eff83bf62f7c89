"""The page of a story-signal report, and what its build says at the end."""

import math
from collections.abc import Sequence

import msgspec
from markupsafe import Markup

from stp.build.stage import Summary
from stp.reports import plots
from stp.reports.figures import counted
from stp.reports.page import render
from stp.signals.course import converts, statements_by_phase
from stp.signals.records import (
    BLOC_NAMES,
    SLOT_COLORS,
    STANCE_SLOTS,
    Beliefs,
    Prose,
    Setting,
    Stance,
    Story,
    Trajectory,
)

MOST_ROWS = 200
BLOC_COLOURS = {stance: SLOT_COLORS[slot] for stance, slot in STANCE_SLOTS.items()}

_STATEMENTS: dict[Stance, str] = {"opposed": "Against", "supports": "In favour", "split": "Both", "neutral": "Neither"}
_TONE_POINTS = 30


def signals_page(setting: Setting, story: Story, beliefs: Beliefs, tone: list[Trajectory], prose: Prose) -> str:
    signals, tallies = story.signals, statements_by_phase(story)
    said = {voice.agent_id: sum(sum(counts.values()) for counts in voice.by_phase) for voice in story.voices}
    voices = sorted(story.voices, key=lambda voice: -said[voice.agent_id])
    blocs = {
        p.stance: [voice.agent_id for voice in voices if voice.stance == p.stance]
        for p in signals.stakeholder_positions
    }
    marks = {phase.rounds[0]: phase.phase for phase in signals.phase_boundaries[1:]}
    by_phase = {
        phase.phase: [tally[s] for s in BLOC_NAMES]
        for phase, tally in zip(signals.phase_boundaries, tallies, strict=True)
    }
    return render(
        "signals/report.html",
        setting=setting,
        signals=signals,
        prose=prose,
        colours=BLOC_COLOURS,
        turning=SLOT_COLORS["turning_point"],
        statements=sum(said.values()),
        trades=sum(story.trades),
        voices=voices,
        most=MOST_ROWS,
        said=said,
        sides=_STATEMENTS,
        coalitions={coalition.stance: coalition.name for coalition in signals.named_coalitions},
        converts=converts(story),
        quotes=list(zip(signals.quotable_posts, story.quote_stances, strict=True)),
        balance=plots.stacked(by_phase, [_STATEMENTS[s] for s in BLOC_NAMES], title="Statements by side"),
        bloc_colours=[BLOC_COLOURS[stance] for stance in blocs],
        belief_plot=_belief_plot(beliefs, blocs, marks),
        tone_plot=_tone_plot(tone, blocs, beliefs.rounds, marks),
        paths={path.agent_id: path for path in beliefs.agents},
        arcs={trajectory.agent_id: trajectory.arc for trajectory in tone},
    )


def _mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values) if values else math.nan


def _belief_plot(beliefs: Beliefs, blocs: dict[Stance, list[str]], marks: dict[int, str]) -> Markup:
    positions = {path.agent_id: path.positions for path in beliefs.agents}
    series = []
    for stance, members in blocs.items():
        rounds = list(zip(*(positions[agent] for agent in members), strict=True))
        low, high = list(map(min, rounds)), list(map(max, rounds))
        series.append(plots.Series(BLOC_NAMES[stance], list(map(_mean, rounds)), beliefs.rounds, low, high))
    return plots.lines(series, title="Belief: what each bloc took in", x_label="Round", marks=marks)


def _tone_plot(
    tone: list[Trajectory], blocs: dict[Stance, list[str]], rounds: list[int], marks: dict[int, str]
) -> Markup:
    """Neighbouring rounds of a long run are taken together, since one round's tone is mostly noise."""
    spoken = {each.agent_id: each.rounds for each in tone}
    first, last = rounds[0], rounds[-1]
    width = (last - first) // _TONE_POINTS + 1
    starts = range(first, last + 1, width)
    series = []
    for stance, members in blocs.items():
        tones: list[list[float]] = [[] for _ in starts]
        for entry in (entry for agent in members for entry in spoken[agent]):
            if entry.sentiment is not None:
                tones[(entry.round - first) // width].append(entry.sentiment)
        series.append(plots.Series(BLOC_NAMES[stance], list(map(_mean, tones)), starts))
    return plots.lines(series, title="Tone: what each bloc gave out", x_label="Round", y_range=(-1, 1), marks=marks)


def summarise(name: str, setting: Setting, story: Story, prose: Prose) -> Summary:
    signals = story.signals
    blocs = ", ".join(f"{each.member_count:,} {each.stance}" for each in signals.stakeholder_positions)
    lines = [
        prose.report.verdict,
        f"{counted(signals.sim_scale.participants, 'participant')}: {blocs or 'none spoke'}.",
    ]
    if signals.disagreement_axis:
        lines.append(f"Disagreement: {signals.disagreement_axis}.")
    if story.voices and all(voice.stance == "neutral" for voice in story.voices):
        lines.append("No stance word was found. Try lexicon=fiction, or add lexicon.opposed and lexicon.supports.")
    if prose.rejected:
        lines.append(f"The model's report was rejected ({prose.rejected}), so the builtin prose is used.")
    lines += [*setting.notes, f"Open packs/{name}/report.html. Beside it are report.md and signals.json."]
    facts = {
        "verdict": prose.report.verdict,
        "author": prose.author,
        "rejected": prose.rejected,
        "notes": setting.notes,
    }
    return Summary("\n".join(lines), facts | msgspec.to_builtins(signals))
