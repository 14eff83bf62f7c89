"""A pack's events as its report shows them: in the world's words, with their sources."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from stp.game.pack import Amounts, Description, Event, Option, Pack, Source, is_flag


class Effect(Struct):
    label: str
    amount: int
    welcome: bool


class Outcome(Struct):
    when: str
    text: str
    effects: list[Effect]


class Choice(Struct):
    text: str
    needs: list[str]
    outcomes: list[Outcome]
    brings: list[tuple[str, str]]
    """The id and title of each event that it opens the way to."""
    origin: str
    source: Source | None


class Card(Struct):
    id: str
    title: str
    situation: str
    speaker: str
    follows: list[tuple[str, str]]
    descriptions: list[Description]
    choices: list[Choice]


def cards_by_stage(pack: Pack) -> list[tuple[str, list[Card]]]:
    """Each stage's name and events. An event of several stages stands under the first."""
    labels = _labels(pack)
    setters, needers = defaultdict(list), defaultdict(list)
    for event in pack.events:
        for flag in {flag for option in event.options for flag in _flags_set(option)}:
            setters[flag].append(_link(event))
        for flag in filter(is_flag, event.requires):
            needers[flag].append(_link(event))
    speakers = {person.id: f"{person.name}, {person.title}" for person in pack.cast}
    cards = defaultdict(list)
    for event in pack.events:
        follows = [link for flag in event.requires for link in setters[flag]]
        choices = [
            _choice(option, labels, [link for flag in _flags_set(option) for link in needers[flag]])
            for option in event.options
        ]
        card = Card(
            *_link(event), event.situation, speakers.get(event.speaker, ""), follows, event.descriptions, choices
        )
        cards[next((stage for stage in pack.stages if event.belongs_to(stage)), pack.stages[0]).id].append(card)
    return [(stage.name, cards[stage.id]) for stage in pack.stages]


def _link(event: Event) -> tuple[str, str]:
    return event.id, event.title or event.id


def _flags_set(option: Option) -> list[str]:
    return sorted(
        {path for each in option.all_effects for path, amount in each.items() if is_flag(path) and amount > 0}
    )


def _choice(option: Option, labels: Mapping[str, str], brings: list[tuple[str, str]]) -> Choice:
    def effects(amounts: Amounts) -> list[Effect]:
        moved = [(path, amount) for path, amount in amounts.items() if amount and not is_flag(path)]
        return [Effect(labels.get(path, path), amount, (amount > 0) != (path == "debt")) for path, amount in moved]

    needs = [f"{labels.get(path, path)} at least {amount:,}" for path, amount in option.requires.items()]
    needs += [f"{labels.get(path, path)} under {amount:,}" for path, amount in option.below.items()]
    outcomes = [Outcome("", option.outcome, effects(option.effects))]
    if check := option.check:
        needs.append(f"a test of {labels.get(check.skill, check.skill)} against {check.difficulty}")
        for when, result in (("Success", check.success), ("Failure", check.failure)):
            outcomes.append(Outcome(when, result.outcome, effects(result.effects)))
    told = [outcome for outcome in outcomes if outcome.text or outcome.effects]
    return Choice(option.text, needs, told, brings, option.origin, option.source)


def _labels(pack: Pack) -> dict[str, str]:
    words = pack.labels
    labels = {"money": words.currency, "debt": words.debt, "standing": words.standing}
    labels |= {f"skills.{skill}": label for skill, label in words.skills.items()}
    return labels | {
        f"relationships.{person.id}.{stat}": f"{person.name}’s {label.lower()}"
        for person in pack.cast
        for stat, label in words.relationship_stats.items()
    }
