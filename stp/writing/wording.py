"""The shapes of the word lists under `conf/data/writing/`."""

from msgspec import Struct

from stp import data
from stp.situations.taxonomy import Role, Thread

Words = tuple[str, ...]


class Listing(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Trade(Listing, frozen=True):
    cues: Words
    community: Words
    ladder: tuple[Words, ...]
    cast: dict[Role, Words]
    places: Words
    chores: Words
    craft: str
    stages: Words
    haunt: Words = ()
    wits: str = ""
    standing: str = ""
    upkeep: str = ""
    currency: str = ""
    names: str = ""


class RoleWording(Listing, frozen=True):
    about: str
    formal: bool = False


class Intros(Listing, frozen=True):
    first: str
    middle: Words
    last: str


class WorldWording(Listing, frozen=True):
    currencies: tuple[Words, ...]
    addresses: frozenset[str]
    nobodies: frozenset[str]
    roles: dict[Role, RoleWording]
    understudies: dict[Role, Role]
    stand_ins: dict[Role, Role]
    opening: str
    stage_names: Words
    intros: Intros
    endings: dict[str, str]
    recalls: dict[Thread, Words]
    variations: Words


class SpeechRules(Listing, frozen=True):
    addresses: str
    endearments: str
    deference: str
    condescension: str
    rewrites: dict[str, str]
    genders_player: str
    speaker_is: dict[str, str]
    blemishes: dict[str, int]
    openers: str
    not_names: frozenset[str]
    slurs: str


class ReplyForms(Listing, frozen=True):
    before: str
    after: str
    forms: dict[str, str]


def world_wording() -> WorldWording:
    return data.load("writing/world", WorldWording)


def speech_rules() -> SpeechRules:
    return data.load("writing/speech", SpeechRules)
