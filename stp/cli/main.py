"""The `stp` program: finds the command, takes its line apart, and turns its reply into output and an exit code."""

import io
import os
import sys
from collections.abc import Sequence

from stp.cli.command import Call
from stp.cli.commands import COMMANDS, EVERYWHERE, SHORT, load_command
from stp.cli.help import command_help, overview
from stp.errors import BadInput, StpError
from stp.spelling import nearest

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _speak_utf8()
    words = [SHORT.get(word, word) for word in (_arguments() if argv is None else argv)]
    try:
        return _dispatch(words)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except StpError as error:
        return _fail(str(error), error.exit_code, words)
    except OSError as error:
        return _fail(f"{error.filename or 'A file'}: {error.strerror}. Check the path and the disk.", 2, words)
    except KeyboardInterrupt:
        return _fail("Stopped. What had finished is kept: run the same command to go on.", INTERRUPTED, words)


def _dispatch(words: list[str]) -> int:
    if words[:1] == ["help"]:
        words = [*words[1:], "--help"]
    if text := _about_stp(words):
        print(text)
        return 0
    if "--help" in words:
        name = _find_command(words)[0]
        print(command_help(name, load_command(name)))
        return 0
    call = parse(words)
    reply = load_command(call.command).run(call)
    print(_json(reply.data) if call.json else reply.text, flush=True)
    return 0 if reply.ok else 1


def _about_stp(words: list[str]) -> str:
    if words in ([], ["--help"]):
        return overview()
    if words == ["--version"]:
        from importlib.metadata import version

        return f"stp {version('story-to-pack')}"
    if words[0] == "--shell-completion":
        from stp.cli.completion import shell_completion

        return shell_completion("".join(words[1:2])) or "\n"
    return ""


def _find_command(words: list[str]) -> tuple[str, list[str]]:
    index = next((index for index, word in enumerate(words) if not word.startswith("-")), None)
    if index is None or "=" in words[index] or words[index - 1 : index] in (["--cfg"], ["--recipe"]):
        return "build", words
    if (name := words[index]) not in COMMANDS:
        from stp.pipelines.catalogue import recipes

        if name in recipes():
            raise BadInput(f"{name} is a recipe, not a command. Write recipe={name}.")
        raise BadInput(f"{name} is not a command. The nearest is {nearest(name, COMMANDS)}; see `stp --help`.")
    return name, words[:index] + words[index + 1 :]


def parse(words: Sequence[str]) -> Call:
    name, rest = _find_command([SHORT.get(word, word) for word in words])
    command = load_command(name)
    values: dict[str, str] = {}
    overrides, flags = [], {}
    allowed = (*command.flags, *EVERYWHERE)
    remaining = iter(rest)
    for word in remaining:
        key, equals, value = word.partition("=")
        if key in allowed and (key == "--cfg" or not equals):
            flags[key] = next(remaining, "") if word == "--cfg" else value
        elif word.startswith("-"):
            bare = key.lstrip("-")
            meant = f"{bare}=…" if bare in command.keys else nearest(key, allowed)
            raise BadInput(f"stp {name} has no flag {word}. The nearest is {meant}; see `stp {name} --help`.")
        elif not equals and not word.startswith("~"):
            first = next(iter(command.keys), None)
            meant = f"{first}={word}" if first and not values else "key=value"
            raise BadInput(f"Cannot read {word!r}. Write {meant}, in quotation marks if it holds a space.")
        elif key in command.keys:
            values[key] = value
        else:
            overrides.append(word)
    return Call(name, values, tuple(overrides), flags)


def _fail(message: str, exit_code: int, words: list[str]) -> int:
    print(message, file=sys.stderr)
    if "--json" in words:
        print(_json({"error": message.encode(errors="replace").decode(), "exit_code": exit_code}))
    return exit_code


def _json(data: object) -> str:
    import msgspec

    return msgspec.json.format(msgspec.json.encode(data), indent=2).decode()


def _arguments() -> list[str]:
    """Under an ASCII locale Python leaves accents undecoded; terminals send them as UTF-8."""
    if sys.getfilesystemencoding() != "ascii":
        return sys.argv[1:]
    return [os.fsencode(word).decode(errors="replace") for word in sys.argv[1:]]


def _speak_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
