"""The commands and flags. A command `x` is the `COMMAND` of `stp/cli/x.py`, imported only when it is used."""

import importlib

from stp.cli.command import Command

COMMANDS = {
    "init": "Write a recipe for a folder of stories.",
    "plan": "See what was found in the stories, and what a build would do.",
    "build": "Build a recipe. This is the default: `stp recipe=frontier`.",
    "play": "Open a pack in the offline player.",
    "check": "Test whether a pack's numbers are fair.",
    "tune": "Mend the numbers of a pack that you have edited.",
    "simulate": "Write play logs from a simulated player.",
    "analyze": "Report on play logs.",
    "retune": "Adjust a pack to how people really played it.",
    "undo": "Take back the last edit, tune or retune.",
    "verify": "Recompute a build and compare it with stp.lock.",
    "score": "Find out in minutes whether a generation model will do.",
    "gc": "Free space in the cache.",
}

FLAGS = {
    "--locked": "Fail rather than change stp.lock.",
    "--multirun": "Sweep: build every combination of the values, as in seed=11,12,13. Short form: -m.",
    "--cfg": "With `job`: print every setting, and build nothing.",
    "--yes": "Agree to calls to a shared or paid model without being asked.",
    "--dry-run": "Show what would change, and change nothing.",
    "--replies": "Also free the model replies that no build in a lock uses.",
    "--no-open": "Write the page, and do not open a browser.",
    "--json": "Print one JSON object, for a script.",
    "--help": "Show this.",
}

EVERYWHERE = ("--json", "--help")
SHORT = {"-m": "--multirun", "-c": "--cfg", "-y": "--yes", "-h": "--help", "-sc": "--shell-completion"}


def load_command(name: str) -> Command:
    command: Command = importlib.import_module(f"stp.cli.{name}").COMMAND
    return command
