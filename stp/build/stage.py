"""What a pipeline is made of."""

import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct


class Stage(Struct, frozen=True):
    """A typed function of earlier stages and of its own slice of the recipe.

    An output whose `interrupted` is true is used once and never cached.
    """

    name: str
    code: str
    """`module:function`, imported only if the stage has to run."""
    needs: tuple[str, ...]
    """Its arguments in order: `recipe.<key>`, `<stage>`, `<stage>.<attribute>`, `files`, `journal` or `consent`.

    A view may also have `skipped`, the input files that were passed over.
    """
    file: str = ""
    """The file in the build's folder that its bytes or text become."""
    view: bool = False
    """Only shows what other stages made: left out of the lock, and its file is replaced without asking."""
    tool: bool = False
    """Gives an object that cannot be stored, such as a provider. Made afresh for each stage that needs it."""
    reads: tuple[Path, ...] = ()
    """Files that shape its output, other than those which its code names in `conf/data` or beside itself."""
    doing: str = ""
    """What a designer is told while it runs."""

    @property
    def module(self) -> str:
        return self.code.partition(":")[0]


class Summary(Struct, frozen=True):
    """What a build says at its end."""

    text: str
    facts: dict[str, Any] = {}
    """The same for a script."""
    ok: bool = True


def load_function(code: str) -> Callable[..., Any]:
    module, _, name = code.partition(":")
    function: Callable[..., Any] = getattr(importlib.import_module(module), name)
    return function
