"""The help pages."""

from collections.abc import Mapping
from inspect import cleandoc

from stp.cli.command import Command
from stp.cli.commands import COMMANDS, EVERYWHERE, FLAGS

_OVERVIEW = """\
stp turns a folder of short stories into a content pack for a career game, with numbers shown to be fair.

Usage: stp [command] [key=value ...] [flags]

To see it work:
  stp recipe=frontier
  stp play pack=frontier

With your own stories:
  stp init name=harbour corpus.path=stories/
  stp recipe=harbour

Commands:
{commands}

`stp COMMAND --help` says more, and `stp --version` gives the version.
For tab completion: eval "$(stp -sc install=bash)"
Exit code 0 is done, 1 is "the answer is no" (such as a pack that is not viable), and 2 is bad input."""


def overview() -> str:
    return _OVERVIEW.format(commands=_table(COMMANDS))


def command_help(name: str, command: Command) -> str:
    sections = [f"Usage: stp {name} {command.usage}".rstrip(), cleandoc(command.about)]
    if command.keys:
        sections.append("Keys:\n" + _table({f"{key}=": line for key, line in command.keys.items()}))
    sections.append("Flags:\n" + _table({flag: FLAGS[flag] for flag in (*command.flags, *EVERYWHERE)}))
    return "\n\n".join(sections)


def _table(rows: Mapping[str, str]) -> str:
    width = max(map(len, rows))
    return "\n".join(f"  {name:<{width}}  {line}" for name, line in rows.items())
