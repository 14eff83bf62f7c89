"""`stp simulate`."""

from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.simulate import simulate
    from stp.reports.figures import counted

    call.refuse_overrides()
    archetype, out = call.text("archetype", "random"), call.text("out", "logs")
    done = simulate(call.text("pack"), archetype, call.number("runs", 20), out, call.number("seed", 1))
    endings = ", ".join(f"{ending.replace('_', ' ')} {count:,}" for ending, count in done.endings.items())
    return Reply(f"Wrote {counted(len(done.files), 'log')} of {archetype} play to {out}: {endings}.", done)


COMMAND = Command(
    run,
    usage="pack=NAME [archetype=random] [runs=20] [out=logs] [seed=1]",
    about="""
    Has an archetype play the pack, and writes a log of each game as play.html would.

      stp simulate pack=frontier archetype=miser runs=20 out=logs/
    """,
    keys={
        "pack": "A pack's name or path.",
        "archetype": "random, miser, climber, diplomat, scholar or planner.",
        "runs": "How many games.",
        "out": "The folder for the logs.",
        "seed": "The first game's seed. The others count up from it.",
    },
)
