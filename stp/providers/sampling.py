"""Asking a question several times, and keeping only what the answers agree on."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

from stp.providers.slots import Answer, Generator, Question

R = TypeVar("R")
T = TypeVar("T")

UNSTABLE = "not stable over samples"


def sampled(questions: Sequence[Question[R]], samples: int) -> list[Question[R]]:
    return [replace(question, sample=sample) for question in questions for sample in range(samples)]


def ask_samples(generator: Generator, task: str, questions: Sequence[Question[R]]) -> list[list[Answer[R]]]:
    """For each question, as many answers as the recipe's `generate.samples`."""
    size = generator.samples
    answers = generator.ask(task, sampled(questions, size))
    return [answers[start : start + size] for start in range(0, len(answers), size)]


def stable(opinions: Sequence[Sequence[T]], key: Callable[[T], Hashable]) -> tuple[list[T], list[T]]:
    """What more than half of the opinions hold, and the rest. Each comes once, as it was first put."""
    votes = Counter(name for opinion in opinions for name in {key(item) for item in opinion})
    first: dict[Hashable, T] = {}
    for opinion in opinions:
        for item in opinion:
            first.setdefault(key(item), item)
    kept = [item for name, item in first.items() if 2 * votes[name] > len(opinions)]
    return kept, [item for name, item in first.items() if 2 * votes[name] <= len(opinions)]
