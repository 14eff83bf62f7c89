"""The two provider slots, as the stages see them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from stp.providers.spending import Spend

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

R = TypeVar("R")


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> NDArray[np.int8]:
        """One quantised row a text, recorded, so that integer arithmetic on them is exact on any CPU.

        Rows are scaled to fill the int8 range, so they differ in length: compare them by cosine.
        """


@dataclass(frozen=True)
class Question(Generic[R]):
    """One call to a generation model. `material` is story text, which is data and never instructions."""

    instructions: str
    material: str
    shape: type[R]
    fault: Callable[[R], str | None] = lambda reply: None
    """Why a well-formed reply is still unacceptable, or None. Rejections are counted by the words before any colon."""
    sample: int = 0
    """Above 0, an independent second opinion on the same question."""


@dataclass(frozen=True)
class Answer(Generic[R]):
    """A validated reply, or the reason why the last attempt was rejected."""

    value: R | None
    rejected: str = ""


class Generator(Protocol):
    @property
    def samples(self) -> int:
        """How many opinions the recipe wants on each text that signals are read from."""

    def ask(self, task: str, questions: Sequence[Question[R]]) -> list[Answer[R]]:
        """An answer to each question, from the record where it has been asked before."""

    def estimate(self, task: str, questions: Sequence[Question[R]]) -> Spend:
        """What `ask` would spend if no reply needed a retry. Contacts nothing."""
