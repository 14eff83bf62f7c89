"""The recipe's choice of model for each slot. Hosts and keys are not settings: they come from the environment."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

ModelName = Annotated[str, Meta(pattern=r"^\w(?!.*://)[\w.:/@+-]*$", max_length=200)]
Step = Literal["read", "options", "directions", "smooth"]


class Pace(Struct, frozen=True, forbid_unknown_fields=True):
    """How a server is treated. Nothing here shapes a reply, so nothing here is part of a recorded request."""

    timeout: Annotated[float, Meta(gt=0, le=86_400)]
    attempts: Annotated[int, Meta(ge=1, le=20)]
    backoff: Annotated[float, Meta(ge=0, le=600)]


class SharedPace(Pace, frozen=True):
    pause: Annotated[float, Meta(ge=0, le=600)]
    keep_alive: Annotated[int, Meta(ge=0, le=3600)]


class HostedPace(Pace, frozen=True):
    parallel: Annotated[int, Meta(ge=1, le=64)]


class Slot(Struct, frozen=True, forbid_unknown_fields=True, tag_field="provider"):
    LOCAL: ClassVar = ("pace", "batch", "min_estimate")

    @property
    def provider(self) -> str:
        return str(self.__struct_config__.tag)


class LocalEmbed(Slot, frozen=True, tag="local"):
    pass


class RemoteEmbed(Slot, frozen=True):
    model: ModelName
    batch: Annotated[int, Meta(ge=1, le=2048)]


class OllamaEmbed(RemoteEmbed, frozen=True, tag="ollama"):
    pace: SharedPace


class OpenAIEmbed(RemoteEmbed, frozen=True, tag="openai"):
    pace: HostedPace


class Builtin(Slot, frozen=True, tag="builtin"):
    pass


class RemoteGenerate(Slot, frozen=True):
    model: ModelName
    steps: tuple[Step, ...]
    temperature: Annotated[float, Meta(ge=0, le=2)] | None
    max_tokens: Annotated[int, Meta(ge=16, le=100_000)]
    retries: Annotated[int, Meta(ge=0, le=5)]
    max_rejected: Annotated[float, Meta(ge=0, le=1)]
    min_estimate: Annotated[float, Meta(ge=0, le=1)]
    samples: Annotated[int, Meta(ge=1, le=9)]


class OllamaGenerate(RemoteGenerate, frozen=True, tag="ollama"):
    context: Annotated[int, Meta(ge=256, le=2**20)]
    pace: SharedPace


class OpenAIGenerate(RemoteGenerate, frozen=True, tag="openai"):
    pace: HostedPace


class AnthropicGenerate(RemoteGenerate, frozen=True, tag="anthropic"):
    pace: HostedPace


ModelSettings = OllamaGenerate | OpenAIGenerate | AnthropicGenerate
GenerateSettings = Builtin | ModelSettings
RemoteSettings = ModelSettings | OllamaEmbed | OpenAIEmbed
EmbedSettings = LocalEmbed | OllamaEmbed | OpenAIEmbed


def steps(settings: GenerateSettings) -> tuple[Step, ...]:
    """The work that a recipe gives to its generation model."""
    return () if isinstance(settings, Builtin) else settings.steps
