"""What a command declares, is given and gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from stp.errors import BadInput


@dataclass(frozen=True)
class Call:
    """A command line, taken apart."""

    command: str
    values: Mapping[str, str]
    """Of the command's own keys, as typed."""
    overrides: tuple[str, ...]
    """Every other key=value."""
    flags: Mapping[str, str]

    @property
    def json(self) -> bool:
        return "--json" in self.flags

    @property
    def yes(self) -> bool:
        return "--yes" in self.flags

    @property
    def dry_run(self) -> bool:
        return "--dry-run" in self.flags

    def text(self, key: str, default: str | None = None) -> str:
        """Without a default, the key is required."""
        if (value := self.values.get(key) or default) is None:
            raise BadInput(f"stp {self.command} needs {key}=…. See `stp {self.command} --help`.")
        return value

    def refuse_overrides(self) -> None:
        """For a command that reads no recipe."""
        if self.overrides:
            raise BadInput(f"stp {self.command} does not take {self.overrides[0]}. See `stp {self.command} --help`.")

    def number(self, key: str, default: int) -> int:
        try:
            return int(self.values.get(key, default))
        except ValueError:
            raise BadInput(f"{key}={self.values[key]}: it must be a whole number.") from None


@dataclass(frozen=True)
class Reply:
    text: str
    data: object
    """What `--json` prints instead: a record or a dict."""
    ok: bool = True
    """False exits with 1."""


@dataclass(frozen=True)
class Command:
    run: Callable[[Call], Reply]
    usage: str
    about: str
    keys: Mapping[str, str] = field(default_factory=dict)
    """Its own keys, each with a line of help."""
    flags: tuple[str, ...] = ()
