"""Tab completion, by Hydra's protocol: `-sc install=bash` prints a hook, which calls `-sc query=bash` at each Tab."""

import contextlib
import io
import os
from pathlib import Path

from stp.cli.commands import COMMANDS, EVERYWHERE, load_command
from stp.errors import BadInput, StpError
from stp.pipelines import catalogue

_SHELLS = ("bash", "zsh", "fish")


def shell_completion(request: str) -> str:
    action, _, shell = request.partition("=")
    if action not in ("install", "uninstall", "query") or shell not in _SHELLS:
        raise BadInput(f"Write -sc install=SHELL, for one of {', '.join(_SHELLS)}.")
    if action == "query":
        line = os.environ.get("COMP_LINE", "")
        return ("\n" if shell == "fish" else " ").join(suggest(line[: int(os.environ.get("COMP_POINT") or len(line))]))
    from hydra.core.plugins import Plugins
    from hydra.plugins.completion_plugin import CompletionPlugin

    from stp.pipelines.hydra_config import config_loader

    plugins = Plugins.instance().discover(CompletionPlugin)
    plugin = next(p for p in plugins if issubclass(p, CompletionPlugin) and p.provides() == shell)
    with contextlib.redirect_stdout(io.StringIO()) as script:
        getattr(plugin(config_loader()), action)()
    return script.getvalue()


def suggest(line: str) -> list[str]:
    """The ways to finish the last word of a command line."""
    *before, word = line.split(" ")[1:] or [""]
    name = next((earlier for earlier in before if earlier in COMMANDS), "build")
    command = load_command(name)
    key, equals, value = word.partition("=")
    if word.startswith("-"):
        choices = [*command.flags, *EVERYWHERE]
    elif equals:
        choices = [f"{key}={choice}" for choice in _values(key, value)]
    else:
        keys = [*command.keys, *catalogue.groups(), *_setting_keys(before)]
        choices = [*(() if before else COMMANDS), *(f"{key}=" for key in keys)]
    return sorted({choice for choice in choices if choice.startswith(word)})


def _values(key: str, start: str) -> list[str]:
    if key == "recipe":
        return list(catalogue.recipes())
    if options := catalogue.groups().get(key):
        return options
    folder, slash, _ = start.rpartition("/")
    packs = [path.parent.name for path in Path("packs").glob("*/pack.json")] if key == "pack" else []
    paths = Path(folder + slash).glob("[!.]*")
    return packs + [f"{folder}{slash}{path.name}{'/' if path.is_dir() else ''}" for path in paths]


def _setting_keys(words: list[str]) -> list[str]:
    import msgspec

    from stp.build.hashing import flatten
    from stp.pipelines.compose import compose

    chosen = [word for word in words if word.partition("=")[0] in ("recipe", *catalogue.groups()) and "," not in word]
    try:
        return list(flatten(msgspec.to_builtins(compose(["recipe=frontier", *chosen]))))
    except StpError:
        return []
