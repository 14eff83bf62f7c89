"""`stp retune`."""

from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.retune import retune
    from stp.reports.retune import retune_text

    done = retune(call.text("pack"), call.text("logs"), call.overrides, call.dry_run)
    return Reply(retune_text(done), done, ok=done.outcome != "not_viable")


COMMAND = Command(
    run,
    usage="pack=NAME logs=PATH [retune.low=35] [retune.high=65] [playlog=MAPPING]",
    about="""
    Fits simulated players to the logs, and makes a small change to the pack's numbers so that such players reach
    the top as often as you want and the pack stays viable. It edits pack.json in place, touches no prose or
    pinned number, and calls no model. `stp undo` takes it back.

      stp retune pack=frontier logs=logs/ --dry-run
      stp retune pack=frontier logs=logs/ retune.low=50 retune.high=75
    """,
    keys={"pack": "A pack's name or path.", "logs": "A play log, or a folder of them."},
    flags=("--dry-run",),
)
