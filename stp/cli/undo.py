"""`stp undo`."""

from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.history import undo
    from stp.pipelines.play import play

    call.refuse_overrides()
    undone = undo(call.text("pack"), call.number("steps", 1))
    play(undone.pack)
    text = f"Undid the {', then the '.join(undone.steps)} of {undone.pack}.\nThe pack as it stood is in {undone.kept}."
    return Reply(text, undone)


COMMAND = Command(
    run,
    usage="pack=NAME [steps=1]",
    about="""
    Takes back the last hand edit, tune or retune of a pack. Nothing is lost: the pack as it stood is kept in
    its record/history/ folder, and copying that file back brings it back.

      stp undo pack=harbour
    """,
    keys={"pack": "A pack's name or path.", "steps": "How many steps to go back."},
)
