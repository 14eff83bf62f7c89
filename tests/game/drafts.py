"""Seeded drafts with the shape of real ones: directions and size hints, and placeholder prose."""

import random

from stp.game.pack import (
    Character,
    Description,
    Economy,
    Endings,
    Event,
    Labels,
    Option,
    Pack,
    Rank,
    Result,
    SkillCheck,
    Stage,
)  # fmt: skip

GOALS = ("money", "standing", "relationship", "skill")
SKILLS = ("skills.craft", "skills.wits")


def synthetic_draft(seed, stages=3, turns_per_stage=15, promotions=3, characters=6):
    rng = random.Random(seed)
    cast = [f"person{n}" for n in range(1, characters + 1)]
    per_stage = max(5, -(-2 * turns_per_stage // 3))
    events = []
    for stage in range(1, stages + 1):
        for _ in range(per_stage):
            speaker = rng.choices(cast, [2 * characters, *range(characters, 1, -1)])[0]
            events.append(_event(rng, f"event{len(events) + 1}", f"stage{stage}", speaker, cast))
        if stage <= 6:
            _remember(rng, f"flags.memory{stage}", setters=events[-per_stage:-1], sequel=events[-1])
    return Pack(
        format=1,
        name="synthetic",
        title="A Synthetic Town",
        role="a newcomer",
        opening="You arrive with very little.",
        labels=Labels(
            currency="dollars",
            skills={"craft": "Craft", "wits": "Wits"},
            relationship_stats={"trust": "Trust", "respect": "Respect"},
        ),
        cast=[Character(id=who, name=who.title(), title="a neighbour") for who in cast],
        stages=[
            Stage(id=f"stage{n}", name=f"Stage {n}", turns=turns_per_stage, upkeep=0) for n in range(1, stages + 1)
        ],
        ranks=[Rank(id=f"rank{n}", title=f"Rank {n}", income=0) for n in range(promotions + 1)],
        economy=Economy(start={}, pay_every=1, interest_percent=0, debt_limit=1),
        endings=Endings(top="You reach the top.", got_by="You get by.", ruin="You are ruined."),
        events=events,
    )


def _event(rng, name, stage, speaker, cast):
    count, options = rng.choice([3, 4, 4, 5]), []
    for goal in [*rng.sample(GOALS, 4), rng.choice(GOALS)][:count]:
        option = _option(rng, f"option{len(options) + 1}", goal, speaker, cast)
        while any(_no_worse(option, other) or _no_worse(other, option) for other in options):
            option = _option(rng, option.id, goal, speaker, cast)
        options.append(option)
    gated = options[-1]
    if gated.effects.get("money", 0) < -1 and rng.random() < 0.5:
        gated.requires = {"money": -gated.effects["money"]}
    elif rng.random() < 0.1:
        gated.requires = {f"relationships.{speaker}.trust": rng.randint(1, 2)}
    descriptions = [Description(id=f"{name}-{n}", text=f"Scene {n} of {name}.") for n in range(rng.randint(1, 3))]
    return Event(
        id=name, situation="money_request", title=name.title(), speaker=speaker, stages=[stage],
        descriptions=descriptions, options=options,
    )  # fmt: skip


def _path(rng, goal, speaker, cast):
    if goal == "relationship":
        who = speaker if rng.random() < 0.85 else rng.choice(cast)
        return f"relationships.{who}.{rng.choice(['trust', 'respect'])}"
    return rng.choice(SKILLS) if goal == "skill" else goal


def _option(rng, name, goal, speaker, cast):
    cost = rng.choice([other for other in GOALS[:3] if other != goal])
    gains = {_path(rng, goal, speaker, cast): rng.choice([2, 2, 2, 3])}
    costs = {_path(rng, cost, speaker, cast): -rng.choice([1, 1, 2, 2, 3])}
    if rng.random() < 0.45:
        gains[_path(rng, rng.choice([other for other in GOALS if other not in (goal, cost)]), speaker, cast)] = 1
    if "money" in costs and rng.random() < 0.05:
        costs = {"debt": -costs["money"]}
    option = Option(id=name, text=f"Go after {goal}.", origin="archetype", effects=gains | costs, outcome="It is done.")
    if rng.random() < 1 / 6:
        option.effects = {}
        option.check = SkillCheck(
            skill=rng.choice(SKILLS),
            difficulty=rng.randint(1, 3),
            success=Result(effects=gains, outcome="It comes off.", deed=f"gambled on {goal} and won"),
            failure=Result(effects=costs, outcome="It goes wrong."),
        )
    return option


def _no_worse(option, other):
    """Whether `option` at its worst has no sign worse than `other` at its best."""

    def signs(effects):
        return {path.replace("debt", "money"): (size > 0) == (path != "debt") or -1 for path, size in effects.items()}

    worst, best = signs(option.all_effects[-1]), signs(other.check.success.effects if other.check else other.effects)
    return all(worst.get(path, 0) >= best.get(path, 0) for path in worst | best)


def _remember(rng, flag, setters, sequel):
    for event in rng.sample(setters, 2):
        option = rng.choice(event.options[:-1])
        option.effects[flag], option.deed = 1, f"made a promise in {event.id}"
    sequel.requires = {flag: 1}
    for option in sequel.options:
        option.effects[flag] = -1
