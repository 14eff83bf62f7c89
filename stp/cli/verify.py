"""`stp verify`."""

from stp.cli.build import RECIPE_HELP
from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.verification import verify, verify_pack

    if "pack" in call.values and "recipe" not in call.values:
        verified = verify_pack(call.text("pack"), call.overrides)
    else:
        verified = verify(call.text("recipe"), call.overrides)
    steps = f", then {', '.join(verified.steps)}" if verified.steps else ""
    text = f"{verified.name} matches stp.lock: recomputed {len(verified.stages)} stages{steps}."
    return Reply(text, verified)


COMMAND = Command(
    run,
    usage="recipe=NAME | pack=NAME",
    about="""
    Proves that a pack is what stp.lock says. It recomputes every stage from the stories and the recorded model
    replies, ignoring the cache, and replays each edit, tune and retune. It calls no model and changes no pack.
    If anything differs it names the first stage, and the setting or file, and the exit code is 1.

      stp verify recipe=frontier
    """,
    keys={"recipe": RECIPE_HELP, "pack": "Instead of a recipe: use the lock's settings and the pack's own corpus/."},
)
