"""Seeded packs that can be played."""

import random
from pathlib import Path

from stp.game.numbers import list_numbers, with_values
from stp.game.pack import is_money, path_range, spine_paths
from stp.game.packfile import read_pack
from tests.game.drafts import synthetic_draft


def viable_pack():
    """The numbers of a pack built from the sample stories, with placeholders for its prose."""
    return read_pack(Path(__file__).with_name("viable_pack.json"))


def plain_pack(seed=1, **structure):
    return with_plain_numbers(synthetic_draft(seed, **structure))


def with_plain_numbers(pack):
    """Some games reach the top, some get by and some are ruined."""
    scale = {"effect": 3, "requires": 4, "difficulty": 8}
    values = [
        n.value * (scale.get(n.kind, 1) * (2 if is_money(n.path) else 1) if n.is_quantity else 1)
        for n in list_numbers(pack)
    ]
    pack = with_values(pack, values)
    pack.economy.start = {"money": 20, "standing": 5}
    pack.economy.pay_every, pack.economy.interest_percent, pack.economy.debt_limit = 5, 10, 80
    for index, stage in enumerate(pack.stages):
        stage.upkeep = 20 + 6 * index
    for index, rank in enumerate(pack.ranks):
        rank.income = 20 + 5 * index
        rank.requires = {"standing": 8 * index, "skills.craft": 10 * index} if index else {}
    return pack


def wild_pack(seed):
    """Every rule in use, with numbers that reach the floors and ceilings, and turns on which nothing can be drawn."""
    rng = random.Random(seed)
    sizes = {"stages": (1, 4), "turns_per_stage": (2, 16), "promotions": (1, 4), "characters": (1, 6)}
    pack = plain_pack(seed, **{key: rng.randint(*span) for key, span in sizes.items()})
    paths, wealth = spine_paths(pack), rng.choice([1, 1, 30, 9000])

    def amounts(most, low, high):
        chosen = rng.sample(paths, rng.randint(0, most))
        return {path: rng.randint(low, high) * (wealth if is_money(path) else 1) for path in chosen}

    def conditions(most):
        return {path: max(number, path_range(path)[0]) for path, number in amounts(most, -20, 25).items()}

    pack.economy.start = amounts(5, 0, 60)
    pack.economy.pay_every, pack.economy.interest_percent = rng.randint(1, 7), rng.choice([0, 3, 17, 100])
    pack.economy.debt_limit = rng.randint(40, 110) * wealth
    for stage in pack.stages:
        stage.upkeep = rng.randint(0, 30) * wealth
    for index, rank in enumerate(pack.ranks):
        rank.income, rank.requires = rng.randint(0, 40) * wealth, conditions(3) if index else {}
    for event in pack.events:
        event.weight, event.cooldown = rng.choice([0, 1, 10, 10, 25, 1000]), rng.choice([0, 0, 1, 3, 20])
        event.once, event.stages = rng.random() < 0.15, event.stages if rng.random() < 0.8 else []
        event.below = conditions(1) if rng.random() < 0.2 else {}
        for description in event.descriptions:
            description.id = rng.choice([description.id, ""])
        for option in event.options:
            for effects in option.all_effects:
                effects.update(amounts(2, -45, 55))
            option.requires |= conditions(1) if rng.random() < 0.3 else {}
            option.below = conditions(2) if rng.random() < 0.2 else {}
            if option.check:
                option.check.difficulty = rng.randint(-10, 70)
    return pack
