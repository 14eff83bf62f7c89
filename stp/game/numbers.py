"""A pack's numbers as one list, each with an address. Checks, tuning and pins all speak of them this way."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import translate
from typing import Literal, NamedTuple

import msgspec

from stp.game.pack import Amounts, Event, Pack, is_flag

Kind = Literal[
    "effect", "requires", "below", "difficulty", "weight", "cooldown", "threshold",
    "income", "upkeep", "start", "interest_percent", "debt_limit", "pay_every",
]  # fmt: skip
Keys = tuple[str | int, ...]
"""The way from the top of the file to a value."""


class Number(NamedTuple):
    address: str
    keys: Keys
    kind: Kind
    path: str
    """The state path that it is measured in; empty for a weight, a cooldown, a rate or a count of turns."""
    value: int

    @property
    def is_quantity(self) -> bool:
        """A flag's 1 and -1 say what happens, not how much."""
        return not is_flag(self.path)


class _Place(NamedTuple):
    address: str
    keys: Keys

    def at(self, key: str) -> "_Place":
        return _Place(f"{self.address}.{key}" if self.address else key, (*self.keys, key))

    def item(self, key: str, index: int, name: str) -> "_Place":
        return _Place(f"{self.at(key).address}.{name}", (*self.keys, key, index))

    def number(self, kind: Kind, path: str, value: int) -> Number:
        return Number(*self.at(kind), kind, path, value)

    def amounts(self, key: str, kind: Kind, amounts: Amounts) -> Iterator[Number]:
        return (Number(*self.at(key).at(path), kind, path, amounts[path]) for path in sorted(amounts))


def list_numbers(pack: Pack) -> list[Number]:
    top, economy = _Place("", ()), pack.economy
    place = top.at("economy")
    numbers = [
        *place.amounts("start", "start", economy.start),
        place.number("pay_every", "", economy.pay_every),
        place.number("interest_percent", "", economy.interest_percent),
        place.number("debt_limit", "debt", economy.debt_limit),
    ]
    for index, stage in enumerate(pack.stages):
        numbers.append(top.item("stages", index, stage.id).number("upkeep", "money", stage.upkeep))
    for index, rank in enumerate(pack.ranks):
        place = top.item("ranks", index, rank.id)
        numbers += [
            place.number("income", "money", rank.income),
            *place.amounts("requires", "threshold", rank.requires),
        ]
    for index, event in enumerate(pack.events):
        numbers += _event_numbers(event, top.item("events", index, event.id))
    return numbers


def _event_numbers(event: Event, place: _Place) -> Iterator[Number]:
    yield place.number("weight", "", event.weight)
    yield place.number("cooldown", "", event.cooldown)
    yield from place.amounts("requires", "requires", event.requires)
    yield from place.amounts("below", "below", event.below)
    for index, option in enumerate(event.options):
        here = place.item("options", index, option.id)
        yield from here.amounts("effects", "effect", option.effects)
        yield from here.amounts("requires", "requires", option.requires)
        yield from here.amounts("below", "below", option.below)
        if check := option.check:
            yield here.at("check").number("difficulty", check.skill, check.difficulty)
            yield from here.at("check").at("success").amounts("effects", "effect", check.success.effects)
            yield from here.at("check").at("failure").amounts("effects", "effect", check.failure.effects)


def with_values(pack: Pack, values: Iterable[int]) -> Pack:
    """A copy of the pack with these values for the numbers of `list_numbers`."""
    document = msgspec.to_builtins(pack)
    for number, value in zip(list_numbers(pack), values, strict=True):
        holder = document
        for key in number.keys[:-1]:
            holder = holder[key]
        holder[number.keys[-1]] = int(value)
    return msgspec.convert(document, Pack)


def pinned_numbers(numbers: Sequence[Number], pins: Sequence[str]) -> set[int]:
    """The indices of the numbers that the pins cover."""
    addresses = [f"{number.address}." for number in numbers]
    patterns = [re.compile(translate(f"{_star_only(pin)}.*")) for pin in pins]
    return {index for pattern in patterns for index, address in enumerate(addresses) if pattern.match(address)}


def _star_only(pin: str) -> str:
    return pin.replace("[", "[[]").replace("?", "[?]")
