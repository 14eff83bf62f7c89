"""What a stage sees of the model-call record."""

from collections.abc import Callable, Sequence
from typing import Protocol

from stp.errors import AnswerIsNo

Consent = Callable[[str], None]
"""Told in a sentence what is about to be spent on a model. Returns if that is agreed, and raises if not."""


class WouldSpend(AnswerIsNo):
    """A model would have to be called. The message says for what."""


def refuse(spending: str) -> None:
    """The Consent of a command that calls no model."""
    raise WouldSpend(spending)


class Journal(Protocol):
    """Model replies, kept one by one and keyed by model identity and the request as sent.

    `model` is a name that needs no server to know, such as `ollama_chat/qwen2.5:3b`. `task` groups the replies in
    `record/`. A request is any JSON value.
    """

    def recall(self, task: str, model: str, requests: Sequence[object]) -> list[bytes | None]:
        """The recorded reply to each request, or None where the model has yet to be asked."""

    def record(self, task: str, model: str, replies: Sequence[tuple[object, bytes]]) -> None:
        """Checkpoint (request, reply) pairs at once."""

    def pin(self, model: str, digest: str) -> None:
        """Declare the weights behind `model` before asking it. Refuses if recorded replies came from others."""
