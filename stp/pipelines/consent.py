"""Agreeing to a run on a shared or paid model before it starts."""

import sys
from collections.abc import Callable

from stp.errors import AnswerIsNo, BadInput, StpError


class Asker:
    """The Consent of a build. It asks once, the first time that a call is needed."""

    def __init__(self, yes: bool, preview: Callable[[], str] = str) -> None:
        self._yes = yes
        self._agreed = False
        self.refusal: StpError | None = None
        self.preview = preview
        """What to show before asking."""

    def __call__(self, spending: str) -> None:
        try:
            if not self._agreed and (preview := self.preview()):
                print(preview, file=sys.stderr)
            print(f"Next: {spending}", file=sys.stderr)
            if not (self._agreed or self._yes):
                _ask()
        except StpError as refusal:
            self.refusal = refusal
            raise
        self._agreed = True


def _ask() -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        raise BadInput(
            "This needs calls to a shared or paid model, and none has been made. Add --yes to agree to them."
        )
    print("Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise AnswerIsNo("Stopped before any call was made.")
