"""The signals as a report's writer is given them. Rounds are left out, since a report may not speak of them."""

from stp.signals.course import converts, statements_by_phase, taking_sides
from stp.signals.phrases import listed, quoted
from stp.signals.records import Story

_NONE = "(none)"
_MOST_NAMES = 12


def briefing(goal: str, story: Story) -> str:
    signals, scale = story.signals, story.signals.sim_scale
    tallies, phases = statements_by_phase(story), story.signals.phase_boundaries
    roles = {voice.name: f"{voice.name} ({voice.role})" if voice.role else voice.name for voice in story.voices}
    parts = {
        "Positions": [
            f"{position.name}, {position.member_count:,}: {listed([roles[n] for n in position.members], _MOST_NAMES)}. "
            f"Keywords: {', '.join(position.rationale_keywords) or _NONE}"
            for position in signals.stakeholder_positions
        ],
        "Coalitions": [f"{each.name}, {each.size:,} members" for each in signals.named_coalitions],
        "Phases": [
            f"{phase.phase} phase, {phase.week_range}. Topic: {phase.dominant_topic or _NONE}. "
            f"{taking_sides(tally):,} statements took a side: "
            f"{tally['supports']:,} in favour, {tally['opposed']:,} against"
            for phase, tally in zip(phases, tallies, strict=True)
        ],
        "Changed sides": [
            f"{convert.name}, {phases[convert.phase].phase} phase, to {convert.to}"
            for convert in converts(story)[:_MOST_NAMES]
        ],
        "Quotes": [
            f"{each.agent_name}, {each.phase} phase: {quoted(each.text, 300)}" for each in signals.quotable_posts
        ],
    }
    if any(story.trades):
        by_phase = ", ".join(f"{phase.phase} {count:,}" for phase, count in zip(phases, story.trades, strict=True))
        traders = [f"{each.name}: bought {each.bought:,} times, sold {each.sold:,} times" for each in story.traders[:5]]
        parts["Trades"] = [f"{sum(story.trades):,} in all ({by_phase})", *traders]
    statements = sum(tally.total() for tally in tallies)
    clear = sum(tally["supports"] + tally["opposed"] for tally in tallies)
    lines = [
        f"Goal: {goal[:1000] or _NONE}",
        f"Horizon: {scale.horizon_days:,} days",
        f"Participants: {scale.participants:,}",
        f"Statements: {statements:,}, of which {clear:,} were plainly in favour or against",
        f"Disagreement (in favour vs against): {signals.disagreement_axis or _NONE}",
        f"Market stress: {scale.market_stress}",
    ]
    for heading, items in parts.items():
        lines += [f"{heading}:", *(f"- {' '.join(item.split())}" for item in items or [_NONE])]
    return "\n".join(lines)
