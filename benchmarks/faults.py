"""Ways to spoil a viable pack. The benchmarks and the tests share these."""

import copy
from collections.abc import Callable
from random import Random

from stp.game.numbers import Number, list_numbers, with_values
from stp.game.pack import Character, Description, Event, Option, Pack
from stp.game.policy import goal_of


def debt_trap(pack: Pack) -> None:
    pack.economy.debt_limit *= 3
    pack.economy.interest_percent = 50


def crushing_rent(pack: Pack) -> None:
    for stage in pack.stages:
        stage.upkeep *= 3


def free_rent(pack: Pack) -> None:
    for stage in pack.stages:
        stage.upkeep = 0


def negotiation_cliff(pack: Pack) -> None:
    """The last rank needs a deal that takes exactly the trust which the player has."""
    trust, respect = "relationships.banker.trust", "relationships.banker.respect"
    skill = f"skills.{next(iter(pack.labels.skills))}"
    deal = {respect: 20, "standing": 2, skill: 2, "money": -1}
    options = [
        Option(id="deal", text="Close the deal.", origin="designer", effects=deal, requires={trust: 30}),
        Option(id="leave", text="Walk away.", origin="designer", effects={"money": 1}),
    ]
    pack.cast.append(Character(id="banker", name="Banker", title="the banker"))
    pack.economy.start[trust], pack.ranks[-1].requires[respect] = 30, 10
    lines = [Description(text="The banker names a price.")]
    pack.events.append(Event(id="negotiation", situation="haggle", cooldown=6, descriptions=lines, options=options))


def dominated_option(pack: Pack) -> None:
    event = pack.events[0]
    model = next(option for option in event.options if not option.check and min(option.effects.values()) < 0)
    effects = {path: amount - (amount < 0 and path != "debt") for path, amount in model.effects.items()}
    event.options.append(Option(id="worse", text="Do the same, badly.", origin="designer", effects=effects))


def unreachable_event(pack: Pack) -> None:
    pack.events[0].requires["money"] = 50_000


PLANTED: dict[Callable[[Pack], None], str] = {
    debt_trap: "no_debt_trap",
    crushing_rent: "upkeep_bites",
    free_rent: "upkeep_bites",
    negotiation_cliff: "no_cliff",
    dominated_option: "no_dominated_option",
    unreachable_event: "variety",
}
"""Each fault, and the check that must catch it."""


def planted(pack: Pack, fault: Callable[[Pack], None]) -> Pack:
    spoiled = copy.deepcopy(pack)
    fault(spoiled)
    return spoiled


def random_sizes(numbers: list[Number], rng: Random, kinds: tuple[str, ...]) -> list[int]:
    """Each size of these kinds drawn evenly from 1 to the pack's largest of its kind and goal. Signs are kept."""
    largest: dict[tuple[str, str], int] = {}
    for number in numbers:
        key = number.kind, goal_of(number.path)
        largest[key] = max(largest.get(key, 1), abs(number.value))
    return [
        (-1 if n.value < 0 else 1) * rng.randint(1, largest[n.kind, goal_of(n.path)])
        if n.kind in kinds and n.is_quantity
        else n.value
        for n in numbers
    ]


def shuffled_sizes(numbers: list[Number], rng: Random) -> list[int]:
    """The pack's own sizes of effects, dealt out again."""
    effects = [at for at, number in enumerate(numbers) if number.kind == "effect" and number.is_quantity]
    sizes = dict(zip(effects, rng.sample([abs(numbers[at].value) for at in effects], len(effects)), strict=True))
    return [(-1 if n.value < 0 else 1) * sizes.get(at, abs(n.value)) for at, n in enumerate(numbers)]


def random_directions(numbers: list[Number], rng: Random) -> list[int]:
    return [n.value * rng.choice([1, -1]) if n.kind == "effect" and n.is_quantity else n.value for n in numbers]


def scrambled(pack: Pack, seed: int) -> Pack:
    return with_values(pack, random_sizes(list_numbers(pack), Random(seed), ("effect",)))
