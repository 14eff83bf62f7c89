"""What a retune did, for the terminal."""

from stp.reports.analysis import notes_text, printable
from stp.reports.figures import counted
from stp.tuning.retune import Retuned

_FAR = 35
"""Points. The forecast of a larger move in the top rate is much less sure."""


def retune_text(done: Retuned) -> str:
    width = max((len(change.address) for change in done.changes), default=0)
    changes = [f"{c.address:<{width}}  {c.before:>5} → {c.after:<5}  {c.reason}" for c in done.changes]
    parts = [notes_text(done.notes), _fitted(done), "\n".join(changes), _conclusion(done)]
    return printable("\n\n".join(filter(None, parts)))


def _fitted(done: Retuned) -> str:
    if done.top_before is None:
        return ""
    players = ", ".join(f"{games:,} nearest to {archetype}" for archetype, games in done.players.items())
    return (
        f"Fitted players to {counted(done.games, 'game')} and {counted(done.choices, 'choice')} ({players}).\n"
        f"On the pack as it stood they reach the top in {done.top_before}% of games."
    )


def _conclusion(done: Retuned) -> str:
    wanted, top = done.wanted, done.top_after or 0
    band = f"the band of {wanted.low} to {wanted.high}%"
    if done.outcome == "too_few_logs":
        return (
            f"Too few logs to justify a change, so nothing was changed. There are {counted(done.games, 'game')} and "
            f"{counted(done.choices, 'choice')}; it takes {wanted.min_logs:,} and {wanted.min_choices:,}."
        )
    if done.outcome == "already_retuned":
        return "The pack has been retuned from these logs already, so nothing was changed. Have the new version played."
    if done.outcome == "not_viable":
        failed = [f"  {line}" for line in done.failed_checks]
        return "\n".join(
            ["No viable numbers were found, so nothing was changed. Run `stp tune` first. Still failing:", *failed]
        )
    if done.outcome == "in_band":
        return f"That is inside {band}, and the pack is viable, so nothing was changed."
    if done.outcome == "out_of_reach":
        return f"No viable change was found that comes much nearer than {top}% to {band}, so nothing was changed."
    short = wanted.miss(top)
    outside = f"{counted(short, 'point')} outside {band}: no viable pack was found that comes much nearer"
    where = outside if short else f"inside {band}"
    numbers = f"{len(done.changes):,} of {done.numbers:,} numbers"
    did = f"Changed {numbers}." if done.written else f"Dry run: would change {numbers}."
    said = f"{did} With them the pack is viable, and those players reach the top in {top}%, {where}."
    if abs(top - (done.top_before or 0)) < _FAR:
        return said
    return f"{said}\nThat is far from what the logs show, and people may not follow. Have the new version played."
