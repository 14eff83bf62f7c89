"""Single requests to a model server, through litellm. No other module imports it or sees its errors."""

import logging
import os
import re
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from stp.build.journal import Journal
from stp.errors import BadInput
from stp.providers.endpoint import Endpoint
from stp.providers.settings import ModelSettings, RemoteSettings, SharedPace

T = TypeVar("T")

Finish = Literal["complete", "cut off", "refused", "too long for the context"]
_FINISHES: dict[str, Finish] = {"length": "cut off", "content_filter": "refused"}
_TOO_LONG = re.compile(r"context.(length|window|size)|prompt is too long|input length", re.IGNORECASE)


class ChatRequest(Struct, frozen=True, omit_defaults=True):
    """All that shapes a reply, and so the key under which it is recorded."""

    system: str
    user: str
    schema: dict[str, Any]
    max_tokens: int
    temperature: float | None = None
    context: int | None = None
    seed: int = 0


class ChatReply(Struct, frozen=True, omit_defaults=True):
    text: str
    finish: Finish = "complete"
    rejected: str = ""
    """For whoever reads the record. A replay judges the text afresh."""


class Unavailable(Exception):
    """A failure that may pass. Its text completes a sentence about the server."""

    def __init__(self, what: str, retry_after: float | None = None) -> None:
        super().__init__(what)
        self.retry_after = retry_after


class _TooLong(BadInput):
    pass


def model_name(settings: RemoteSettings) -> str:
    """litellm's name for the model. Its plain `ollama/` route reports a cut-off reply as complete."""
    chat = settings.provider == "ollama" and isinstance(settings, ModelSettings)
    return f"{'ollama_chat' if chat else settings.provider}/{settings.model}"


def price(settings: RemoteSettings, prompt_tokens: int, reply_tokens: int) -> float | None:
    """Dollars, by the price list that litellm ships."""
    if settings.provider == "ollama":
        return None
    rates = _litellm().model_cost.get(settings.model, {})
    if rates.get("litellm_provider") != settings.provider or "input_cost_per_token" not in rates:
        return None
    return float(prompt_tokens * rates["input_cost_per_token"] + reply_tokens * rates.get("output_cost_per_token", 0))


class Wire:
    """Ollama's weights are pinned before each request. A hosted model names its snapshot only in the reply, so
    each request returns that name, if there is one, beside its result.
    """

    def __init__(self, settings: RemoteSettings, endpoint: Endpoint, journal: Journal) -> None:
        self._settings, self._endpoint, self._journal = settings, endpoint, journal
        self._litellm = _litellm()
        self._common: dict[str, Any] = {
            "model": model_name(settings),
            "api_base": endpoint.base,
            "api_key": endpoint.key,
            "timeout": settings.pace.timeout,
            "max_retries": 0,
        }
        if isinstance(settings.pace, SharedPace):
            self._common["keep_alive"] = f"{settings.pace.keep_alive}s"
            # litellm looks up a model that it has no entry for, at times on localhost rather than the given host.
            self._litellm.model_cost.setdefault(model_name(settings), {"litellm_provider": "ollama"})

    def chat(self, request: ChatRequest) -> tuple[ChatReply, str | None]:
        arguments = self._common | {
            "messages": [{"role": "system", "content": request.system}, {"role": "user", "content": request.user}],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": request.schema, "strict": True},
            },
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
        }
        if self._settings.provider == "ollama":
            # Left to itself, Ollama drops the front of a long prompt and says nothing.
            arguments |= {"num_ctx": request.context, "think": False, "extra_body": {"truncate": False, "shift": False}}
            arguments["seed"] = request.seed
        self._pin_ollama()
        try:
            response = self._guarded(lambda: self._litellm.completion(**arguments))
        except _TooLong:
            return ChatReply("", "too long for the context"), None
        if not response.choices:
            raise Unavailable("sent a reply with nothing in it")
        choice = response.choices[0]
        text = (choice.message.content or "").encode(errors="replace").decode()
        return ChatReply(text, _FINISHES.get(choice.finish_reason, "complete")), self._snapshot(response)

    def embed(self, texts: Sequence[str]) -> tuple[list[list[float]], str | None]:
        self._pin_ollama()
        response = self._guarded(lambda: self._litellm.embedding(input=list(texts), **self._common))
        rows = self._guarded(lambda: msgspec.convert(response.data, list[_Vector], from_attributes=True))
        return [row.embedding for row in sorted(rows, key=lambda row: row.index)], self._snapshot(response)

    def _snapshot(self, response: Any) -> str | None:
        return None if self._settings.provider == "ollama" else response.model

    def _pin_ollama(self) -> None:
        """Asked before every request, since a tag can be given to other weights in the middle of a build."""
        if self._settings.provider != "ollama":
            return
        import httpx

        def listing() -> _Tags:
            response = httpx.get(f"{self._endpoint.base}/api/tags", timeout=self._settings.pace.timeout, verify=_tls())
            return msgspec.json.decode(response.raise_for_status().content, type=_Tags)

        name = self._settings.model
        for model in self._guarded(listing).models or ():
            if model.name.lower() in (name.lower(), f"{name.lower()}:latest"):
                self._journal.pin(model_name(self._settings), model.digest)
                return
        raise BadInput(
            f"{self._endpoint.label} has no model named {name}. Run `ollama pull {name}` there, or choose another."
        )

    def _guarded(self, request: Callable[[], T]) -> T:
        try:
            return request()
        except Exception as error:  # litellm raises its own errors, those of two HTTP libraries, and plain ones.
            failure = self._explain(error)
        raise failure  # Outside the handler, so that no traceback leads back to a message that holds the host.

    def _explain(self, error: Exception) -> Exception:
        label, model = self._endpoint.label, self._settings.model
        causes = list(_causes(error))
        kinds = " ".join(type(cause).__name__ for cause in causes)
        if isinstance(error, self._litellm.UnsupportedParamsError):
            return BadInput(f"{model} does not take one of the settings sent. Try generate.temperature=null.")
        if "Timeout" in kinds:
            return Unavailable(f"did not answer in {self._settings.pace.timeout:g} s (pace.timeout)")
        response = next((cause.response for cause in causes if type(cause).__name__ == "HTTPStatusError"), None)
        if response is None:
            unreachable = re.search("Connect|ReadError|Protocol", type(causes[-1]).__name__ + kinds.partition(" ")[2])
            return Unavailable("cannot be reached" if unreachable else "sent something that is not a model's reply")
        status, said = response.status_code, self._endpoint.scrub(response.text)
        if status in (401, 403):
            return BadInput(f"{label} refused the key (HTTP {status}). Check it, and that it may use {model}.")
        if status == 413 or (status != 429 and _TOO_LONG.search(said)):
            return _TooLong(f"A text is too long for {model}. Choose a model with a longer context.")
        if status in (408, 409, 429) or status >= 500:
            return Unavailable(f"answered HTTP {status} ({said})", _seconds(response.headers.get("retry-after", "")))
        return BadInput(f"{label} refused a request for {model} (HTTP {status}: {said}). Check the address and model.")


class _Vector(Struct):
    index: int
    embedding: list[float]


class _Tag(Struct):
    name: str
    digest: str


class _Tags(Struct):
    models: list[_Tag] | None


def _causes(error: BaseException | None) -> Iterator[Any]:
    for _ in range(20):  # litellm sometimes raises an error from itself.
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def _seconds(retry_after: str) -> float | None:
    """A Retry-After header is a number of seconds or a date."""
    if re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    try:
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except ValueError:
        return None


@cache
def _tls() -> Any:
    """Made once: loading the certificates takes longer than a request."""
    import httpx

    return httpx.create_ssl_context()


@cache
def _litellm() -> Any:
    """litellm, kept from fetching its price list, reading `.env` files, reporting home or logging an address."""
    os.environ.update(
        LITELLM_LOCAL_MODEL_COST_MAP="True",
        LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
        LITELLM_OFFLINE_MODE="true",
        LITELLM_TELEMETRY_DISABLED="true",
        LITELLM_MODE="PRODUCTION",
    )
    import litellm

    litellm.suppress_debug_info = True
    warnings.filterwarnings("ignore", category=UserWarning, module="pydantic")  # About litellm's own types.
    for name in ("LiteLLM", "httpx", "httpx2", "httpcore", "httpcore2", "openai"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    return litellm
