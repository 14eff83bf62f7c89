"""`stp build`, which is also `stp` with no command."""

from stp.cli.command import Call, Command, Reply
from stp.errors import BadInput

RECIPE_HELP = "A file in recipes/, without its .yaml. Any other key=value changes one of its settings."


def run(call: Call) -> Reply:
    if "--cfg" in call.flags:
        return _show_settings(call)
    if "--multirun" in call.flags:
        from stp.pipelines.sweeping import sweep

        swept = sweep(call.text("recipe"), call.overrides, locked="--locked" in call.flags, yes=call.yes)
        return Reply(swept.text, swept, swept.ok)
    from stp.pipelines.building import build_recipe

    built = build_recipe(call.text("recipe"), call.overrides, locked="--locked" in call.flags, yes=call.yes)
    return Reply(built.text, with_facts(built), built.ok)


def with_facts(record: object) -> dict[str, object]:
    """A record for `--json`: its `facts` raised to the top, and its prose left out."""
    import msgspec

    fields: dict[str, object] = msgspec.to_builtins(record)
    facts = fields.pop("facts")
    del fields["text"]
    return (facts if isinstance(facts, dict) else {}) | fields


def _show_settings(call: Call) -> Reply:
    import msgspec
    import yaml

    from stp.pipelines.compose import compose

    if call.flags["--cfg"] != "job" or "--multirun" in call.flags:
        raise BadInput("Write `--cfg job`, without -m: it prints the settings of one build.")
    settings = msgspec.to_builtins(compose([f"recipe={call.text('recipe')}", *call.overrides]))
    return Reply(yaml.safe_dump(settings, sort_keys=False, allow_unicode=True).rstrip(), settings)


COMMAND = Command(
    run,
    usage="recipe=NAME [key=value ...]",
    about="""
    Builds a recipe into packs/NAME/, and pins what it made in stp.lock. Only the stages that a change affects
    run again. A pack that you have edited or retuned is never replaced.

      stp recipe=frontier
      stp recipe=frontier name=mine corpus.path=stories/ search=quick

    With -m it builds every combination under packs/NAME/sweep/, ranks them, and says how to adopt the best:

      stp -m recipe=frontier seed=11,12,13 k=60,100
    """,
    keys={"recipe": RECIPE_HELP},
    flags=("--locked", "--multirun", "--cfg", "--yes"),
)
