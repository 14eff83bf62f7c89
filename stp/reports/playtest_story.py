"""The story of a playtest, for the terminal and for the page of `stp analyze`."""

from markupsafe import Markup

from stp.game.logs.story import Act, PlaytestStory
from stp.reports import plots
from stp.reports.page import fragment
from stp.reports.signals import BLOC_COLOURS
from stp.signals.phrases import listed
from stp.signals.records import Stance

_SIDES: dict[Stance, str] = {
    "opposed": "Against the player",
    "supports": "For the player",
    "split": "Pulled both ways",
    "neutral": "Never moved",
}


def story_text(story: PlaytestStory) -> str:
    if not story.games:
        return ""
    lines = ["The story", *(f"  {_SIDES[bloc.stance]}: {listed(bloc.members)}." for bloc in story.blocs)]
    return "\n".join(lines + [f"  {act.name}: {_turns_of(act)}." for act in story.phases])


def story_section(story: PlaytestStory) -> Markup:
    marks = {act.turns[0]: act.name for act in story.phases[1:]}
    # A plot has only so many colours. Those who moved most keep theirs.
    shown = sorted(story.cast, key=lambda arc: min(arc.trust) - max(arc.trust))[: plots.COLOURS]
    cast = [arc for arc in story.cast if arc in shown]
    positions = [plots.Series(arc.name, arc.position) for arc in cast]
    trust = [plots.Series(arc.name, arc.trust) for arc in cast]
    return fragment(
        "signals/playtest.html",
        story=story,
        sides=_SIDES,
        colours=BLOC_COLOURS,
        turns_of=_turns_of,
        position_plot=plots.lines(positions, "Position toward the player", "Turn", y_range=(-1, 1), marks=marks),
        trust_plot=plots.lines(trust, story.trust_label, "Turn", marks=marks),
    )


def _turns_of(act: Act) -> str:
    moves = [f"{name} {moved} most" for name, moved in ((act.warmed, "warmed"), (act.cooled, "cooled")) if name]
    return listed(moves) or "nobody was moved"
