"""`stp init`."""

import shlex

from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.initialisation import init

    name = call.text("name")
    path = init(name, call.text("corpus.path"), call.overrides).as_posix()
    recipe = shlex.quote(f"recipe={name}")
    text = (
        f"Wrote {path}. Say in it who the player is, then:\n"
        f"  stp plan {recipe}    to see what is in the stories\n"
        f"  stp {recipe}         to build the pack"
    )
    return Reply(text, {"recipe": path})


COMMAND = Command(
    run,
    usage="name=NAME corpus.path=FOLDER [key=value ...]",
    about="""
    Writes a commented recipe to recipes/NAME.yaml. It never replaces one. Any other key=value goes into it.

      stp init name=harbour corpus.path=stories/ "role=A clerk at the harbour office"
    """,
    keys={"name": "What to call the recipe and its pack.", "corpus.path": "A folder of 20 to 30 stories, or one file."},
)
