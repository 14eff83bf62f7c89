"""`stp check`."""

import shlex
from typing import TYPE_CHECKING

from stp.cli.command import Call, Command, Reply

if TYPE_CHECKING:
    from stp.game.checks.replay import ToldGame
    from stp.game.verdict import Verdict

_SHOWN = 5


def run(call: Call) -> Reply:
    from stp.pipelines.check import check, replay_game

    pack = call.text("pack")
    if "replay" in call.values:
        call.refuse_overrides()
        game = replay_game(pack, call.text("replay"))
        return Reply(_told(game), game)
    verdict = check(pack, call.overrides)
    remedy = "" if verdict.viable else f" To mend its numbers: stp tune pack={shlex.quote(pack)}"
    return Reply(
        "\n\n".join([str(verdict), *failures(verdict, pack), headline(verdict) + remedy]), verdict, verdict.viable
    )


def headline(verdict: "Verdict") -> str:
    if verdict.viable:
        games = f"{verdict.runs:,} games for each archetype"
        return f"Viable, score {verdict.score:.0f}: all {len(verdict.checks)} checks pass on {games}."
    return f"Not viable, score {int(verdict.score)}: it fails {', '.join(check.id for check in verdict.failed)}."


def failures(verdict: "Verdict", pack: str) -> list[str]:
    """A paragraph for each failed check."""
    paragraphs = []
    for check in verdict.failed:
        lines = [f"{check.id}: {check.measure}: {check.figure}, wanted {check.band}.", *check.findings[:_SHOWN]]
        if len(check.findings) > _SHOWN:
            lines.append(f"And {len(check.findings) - _SHOWN} more, which --json lists.")
        if check.blame:
            lines.append(f"Look at: {', '.join(check.blame[:_SHOWN])}")
        if check.replay:
            lines.append(f"See it: stp check pack={shlex.quote(pack)} replay={check.replay}")
        paragraphs.append("\n  ".join(lines))
    return paragraphs


def _told(game: "ToldGame") -> str:
    paths = [path.removeprefix("relationships.").removeprefix("skills.") for path in game.turns[0].state]
    rows = [["turn", *paths, "rank", "choice"]]
    for turn in game.turns:
        check = {None: "", True: " (passed)", False: " (failed)"}[turn.passed]
        choice = f"{turn.event}: {turn.option}{check}" if turn.event else "no event"
        rows.append([str(turn.turn), *map(str, turn.state.values()), turn.rank, choice])
    widths = [max(len(row[column]) for row in rows) for column in range(len(rows[0]) - 1)]
    lines = ["  ".join([*map(str.rjust, row, widths), row[-1]]) for row in rows]
    return "\n".join([*lines, f"Ending for {game.player} on seed {game.seed}: {game.ending.replace('_', ' ')}."])


COMMAND = Command(
    run,
    usage="pack=NAME [replay=PLAYER:SEED]",
    about="""
    Plays a pack thousands of times with six simulated players, and tests twelve things: that it can be won, is no
    walkover, holds no debt trap, and so on. A failure names the numbers to look at and a game that shows it.
    It changes nothing. The exit code is 1 if the pack is not viable, and 2 if the file has a typo.

      stp check pack=frontier
      stp check pack=frontier checks.winnable.low=70
    """,
    keys={"pack": "A pack's name or path.", "replay": "Instead of checking: tell one game, such as miser:7."},
)
