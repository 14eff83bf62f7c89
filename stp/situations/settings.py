"""The recipe's say in how recurring situations are found."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from stp.errors import BadInput

Share = Annotated[float, Meta(ge=0, le=1)]
Stories = Annotated[int, Meta(ge=1, le=1000)]
Sets = Annotated[int, Meta(ge=20, le=2000)]


class Discover(Struct, frozen=True, forbid_unknown_fields=True, tag_field="method"):
    pass


class Typed(Discover, frozen=True, tag="typed"):
    pass


class Open(Discover, frozen=True, tag="open"):
    text: Literal["summary", "prose"]
    less_story_mean: bool


DiscoverSettings = Typed | Open


class Gate(Struct, frozen=True, forbid_unknown_fields=True, tag_field="name"):
    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class NoGate(Gate, frozen=True, tag="none"):
    pass


class DefaultGate(Gate, frozen=True, tag="default"):
    stories: Stories
    sureness: Share
    agreement: Annotated[float, Meta(ge=0, le=1000)]


class G1(Gate, frozen=True, tag="g1"):
    stories: Stories
    cohesion_rank: Share
    word_share: Share


class G2(Gate, frozen=True, tag="g2"):
    stories: Stories
    sets: Sets
    z: Annotated[float, Meta(ge=-100, le=100)]
    word_share: Share
    word_chance: Share


class G3(Gate, frozen=True, tag="g3"):
    stories: Stories
    sets: Sets
    percentile: Share
    member_floor: Share


class G4(Gate, frozen=True, tag="g4"):
    stories: Stories
    agreeing: Share


class G2AndG4(G2, frozen=True, tag="g2_and_g4"):
    agreeing: Share


GateSettings = DefaultGate | G1 | G2 | G3 | G4 | G2AndG4 | NoGate


def needs_model(gate: GateSettings) -> bool:
    return isinstance(gate, G4 | G2AndG4)


def require_model(gate: GateSettings, has_model: bool) -> None:
    if needs_model(gate) and not has_model:
        raise BadInput(
            f"gate={gate.name} asks a generation model about each cluster, and generate=builtin has none. "
            "Add generate=ollama, openai or anthropic, or choose another gate."
        )
