"""`stp analyze`."""

from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.analyze import analyze

    done = analyze(call.text("pack"), call.text("logs"), call.overrides, call.text("out", ""))
    return Reply(f"{done.text}\n\nThe whole report, with plots: {done.page}", done.analysis)


COMMAND = Command(
    run,
    usage="pack=NAME logs=PATH [out=PAGE] [playlog=MAPPING]",
    about="""
    Reports on play logs: endings, where players quit or fell into debt, options always or never taken,
    repetition, and each player's nearest archetype. Every log from play.html is replayed against the pack.

      stp analyze pack=frontier logs=logs/
      stp analyze pack=frontier logs=export.csv playlog.game=session playlog.event=card playlog.option=choice
    """,
    keys={
        "pack": "A pack's name or path.",
        "logs": "A play log, or a folder of them.",
        "out": "Where to write the page. By default it is analysis.html, beside the pack.",
    },
)
