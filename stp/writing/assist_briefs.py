"""An event as a generation model is shown it: with all the options that it could have, so that the seed has no part."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from msgspec import Struct

from stp import data
from stp.game.pack import Option
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing.descriptions import Stager
from stp.writing.options import answers, option_of
from stp.writing.records import Situation, World
from stp.writing.voice import typeset

LETTERS = ascii_lowercase


class Prompts(Struct, frozen=True, forbid_unknown_fields=True):
    directions: str
    paths: dict[str, str]
    options: str
    smooth: str


@dataclass(frozen=True)
class Brief:
    situation: Situation
    speaker: str
    """Name and title."""
    lines: tuple[str, ...]
    stances: tuple[tuple[Option, ...], ...]
    """Every option that the taxonomy has for it, whichever the draft chose: accepting, refusing and other."""

    @property
    def options(self) -> list[Option]:
        return [option for stance in self.stances for option in stance][: len(LETTERS)]


def load_prompts() -> Prompts:
    return data.load("prompts/assist", Prompts)


def write_briefs(situations: Sequence[Situation], world: World, taxonomy: SituationTaxonomy) -> list[Brief]:
    stager = Stager(world, taxonomy, 0)
    briefs = []
    for situation in situations:
        slots, member = stager.slots(situation), world.member(situation.speaker)
        lines = tuple(typeset(line.text.replace("{speaker}", member.short)) for line in situation.lines)
        stances = tuple(
            tuple(option_of(archetype, situation.speaker, slots) for archetype in stance)
            for stance in answers(situation, taxonomy)
        )
        briefs.append(Brief(situation, f"{member.name}, {member.title}", lines, stances))
    return briefs


def moment(speaker: str, lines: Sequence[str], answers: Sequence[str]) -> str:
    said = [f"{speaker}, says to the player:", *(f"- “{line}”" for line in lines)]
    return "\n".join([*said, "", "Answers:", *(f"{a}. {text}" for a, text in zip(LETTERS, answers, strict=False))])
