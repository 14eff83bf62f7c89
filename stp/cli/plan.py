"""`stp plan`."""

from stp.cli.build import RECIPE_HELP, with_facts
from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.planning import plan

    planned = plan(call.text("recipe"), call.overrides)
    return Reply(planned.text, with_facts(planned), planned.ok)


COMMAND = Command(
    run,
    usage="recipe=NAME [key=value ...]",
    about="""
    Looks before you build. It lists the stories that it found and the files that it skipped, says whether they
    yield enough situations, which stages would run and why, and how many model calls to expect.
    It calls no generation model. The exit code is 1 if the corpus is too small.

      stp plan recipe=harbour k=100
    """,
    keys={"recipe": RECIPE_HELP},
)
