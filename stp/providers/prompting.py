"""From a question to the request that is sent, and from the reply to an answer. Nothing here contacts anything."""

import hashlib
import re
from typing import TypeVar

import msgspec
from msgspec import Struct

from stp import data
from stp.providers.schema import schema_of
from stp.providers.settings import ModelSettings, OllamaGenerate
from stp.providers.slots import Answer, Question
from stp.providers.spending import tokens_in
from stp.providers.wire import ChatReply, ChatRequest

R = TypeVar("R")

TOO_LONG = "too long for the context"
_SAMPLING_TEMPERATURE = 0.7
"""At 0 a second opinion would only repeat the first."""
_CODE_FENCE = re.compile(r"\A```(?:json)?|```\Z")


class Framing(Struct, frozen=True, forbid_unknown_fields=True):
    rules: str
    retry: str


class Prompter:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._framing = data.load("providers/framing", Framing)
        self._schemas: dict[type, dict[str, object]] = {}

    def request(self, question: Question[R], attempt: int = 0, reason: str = "") -> ChatRequest:
        """A retry gives the reason for the last rejection, or the model would only say the same again."""
        settings = self._settings
        user = _fenced(question.material)
        if attempt:
            user += "\n\n" + self._framing.retry.replace("{attempt}", str(attempt)).replace("{reason}", _tame(reason))
        temperature = settings.temperature
        if question.sample and temperature is not None:
            temperature = max(temperature, _SAMPLING_TEMPERATURE)
        if question.shape not in self._schemas:
            self._schemas[question.shape] = schema_of(question.shape)
        return ChatRequest(
            system=f"{question.instructions.strip()}\n\n{self._framing.rules}",
            user=user,
            schema=self._schemas[question.shape],
            max_tokens=settings.max_tokens,
            temperature=temperature,
            context=settings.context if isinstance(settings, OllamaGenerate) else None,
            seed=question.sample,
        )


def fits(request: ChatRequest) -> bool:
    """Judged before sending, with a third to spare: some Ollama models cut a long prompt without a word."""
    prompt = tokens_in(request.system + request.user) * 4 // 3
    return request.context is None or prompt + request.max_tokens <= request.context


def judge(question: Question[R], reply: ChatReply) -> Answer[R]:
    """The schema went with the request, but no server is trusted to have kept to it."""
    if reply.finish != "complete":
        return Answer(None, reply.finish)
    try:
        value = msgspec.json.decode(_CODE_FENCE.sub("", reply.text.strip()), type=question.shape)
    except msgspec.ValidationError as error:
        return Answer(None, f"wrong shape: {str(error)[:200]}")
    except (msgspec.DecodeError, RecursionError):
        return Answer(None, "malformed JSON")
    fault = question.fault(value)
    return Answer(None, fault[:300]) if fault else Answer(value)


def _fenced(material: str) -> str:
    """The marker comes from the material's own digest, so the material cannot hold it and close the fence early."""
    marker = f"===== material {hashlib.sha256(material.encode()).hexdigest()[:8]} ====="
    return f"{marker}\n{_tame(material)}\n{marker}"


def _tame(text: str) -> str:
    """Ollama would take the likes of `<|im_end|>` in a story for the end of the user's turn."""
    return re.sub(r"<(?=[|｜]|/?s>|(start|end)_of_turn)|\[(?=/?INST\])", r"\g<0> ", text)
