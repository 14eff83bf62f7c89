"""Lets a generation model improve a draft. Code checks each change, and one that fails a check is not made."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from stp.corpus.records import Lexicon
from stp.game.pack import Event, Option, Pack, is_flag
from stp.providers.slots import Generator, Question
from stp.providers.spending import Spend
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing import assist_directions, assist_options, assist_smooth
from stp.writing.assist_briefs import Brief, Prompts, load_prompts, write_briefs
from stp.writing.assist_directions import Agreement, Signs, as_effects, signs_given, signs_of, state_path
from stp.writing.assist_wording import Censor
from stp.writing.balance import faults
from stp.writing.records import Outline, World


class Assisted(Struct, frozen=True):
    draft: Pack
    notes: tuple[str, ...]
    """What the model changed, or why it was not allowed to."""


def assist_calls(
    outline: Outline,
    world: World,
    lexicon: Lexicon,
    taxonomy: SituationTaxonomy,
    steps: Collection[str],
    generator: Generator,
) -> list[Spend]:
    """What `assist_draft` would spend, less retries and the directions of options yet to be written."""
    prompts, censor, briefs = load_prompts(), Censor(lexicon), write_briefs(outline.situations, world, taxonomy)
    questions: dict[str, Sequence[Question[Any]]] = {}
    if {"directions", "options"} & set(steps):
        questions[assist_directions.TASK] = [_known_directions(prompts, brief) for brief in briefs]
    if "options" in steps:
        questions[assist_options.TASK] = [assist_options.review_question(prompts, brief, censor) for brief in briefs]
    if "smooth" in steps:
        questions[assist_smooth.TASK] = list(assist_smooth.smooth_questions(prompts, briefs, censor).values())
    return [generator.estimate(task, asked) for task, asked in questions.items()]


def assist_draft(
    draft: Pack,
    outline: Outline,
    world: World,
    lexicon: Lexicon,
    taxonomy: SituationTaxonomy,
    steps: Collection[str],
    generator: Generator,
) -> Assisted:
    """The model first gives the directions of the taxonomy's own options. If it cannot, it has no say in options."""
    prompts, censor, briefs = load_prompts(), Censor(lexicon), write_briefs(outline.situations, world, taxonomy)
    events = {event.id: event for event in draft.events}
    notes = []
    if {"directions", "options"} & set(steps):
        given, agreement = _classify_known(generator, prompts, briefs)
        notes.append(
            f"The model found {agreement.right} of the {agreement.known} directions that the taxonomy gives, "
            f"and reversed {agreement.opposite}."
            + ("" if agreement.trusted else " That is too poor to rely on, so the options are the taxonomy's own.")
        )
        if agreement.trusted and "options" in steps:
            _review_options(generator, prompts, censor, briefs, events)
        if agreement.trusted and "directions" in steps:
            for brief, signs in zip(briefs, given, strict=True):
                events[brief.situation.id] = _widened(events[brief.situation.id], signs, prompts)
    if "smooth" in steps:
        lines = assist_smooth.smooth_lines(generator, assist_smooth.smooth_questions(prompts, briefs, censor))
        for name, event in events.items():
            told = [assist_smooth.with_line(d, lines[d.id]) if d.id in lines else d for d in event.descriptions]
            events[name] = replace(event, descriptions=told)
    if changes := _changes(draft.events, list(events.values())):
        notes.append(f"With the model's help: {changes}.")
    return Assisted(replace(draft, events=list(events.values())), tuple(notes))


def _certain(brief: Brief) -> list[Option]:
    """The options without a skill check, which have one outcome to judge."""
    return [option for option in brief.options if not option.check]


def _known_directions(prompts: Prompts, brief: Brief) -> Question[Any]:
    options = [(option.text, option.outcome) for option in _certain(brief)]
    return assist_directions.directions_question(prompts, brief.speaker, brief.lines, options)


def _classify_known(
    generator: Generator, prompts: Prompts, briefs: Sequence[Brief]
) -> tuple[list[dict[str, Signs]], Agreement]:
    """For each event, the model's signs by option id."""
    answers = generator.ask(assist_directions.TASK, [_known_directions(prompts, brief) for brief in briefs])
    given, pairs = [], []
    for brief, answer in zip(briefs, answers, strict=True):
        judged = list(zip(_certain(brief), signs_given(answer, len(_certain(brief))), strict=True))
        given.append({option.id: signs for option, signs in judged})
        pairs += [(signs_of(option.effects, brief.situation.speaker, prompts.paths), signs) for option, signs in judged]
    return given, Agreement.between(pairs)


def _widened(event: Event, given: dict[str, Signs], prompts: Prompts) -> Event:
    """Where the model sees all that the taxonomy does in an option and one thing more, that thing is added."""
    options = event.options
    for at, option in enumerate(event.options):
        signs, known = given.get(option.id, {}), signs_of(option.effects, event.speaker, prompts.paths)
        more = [(path, sign) for path, sign in signs.items() if path not in known and (path, sign) != ("debt", -1)]
        room = sum(not is_flag(path) for path in option.effects) < assist_directions.MOST_PATHS
        if option.origin != "generated" and room and len(more) == 1 and known.items() <= signs.items():
            wider = replace(option, effects=option.effects | {state_path(more[0][0], event.speaker): more[0][1]})
            if not faults(changed := [*options[:at], wider, *options[at + 1 :]]):
                options = changed
    return replace(event, options=options)


def _review_options(
    generator: Generator, prompts: Prompts, censor: Censor, briefs: Sequence[Brief], events: dict[str, Event]
) -> None:
    """A new option's directions are asked for apart from its wording, so that they are what the words say."""
    answers = generator.ask(assist_options.TASK, [assist_options.review_question(prompts, b, censor) for b in briefs])
    reviews = [(brief, answer.value) for brief, answer in zip(briefs, answers, strict=True) if answer.value]
    questions = [
        assist_directions.directions_question(prompts, brief.speaker, brief.lines, [(p.text, p.outcome) for p in new])
        for brief, review in reviews
        if (new := review.missing)
    ]
    classified = iter(generator.ask(assist_directions.TASK, questions))
    used = {option.text for event in events.values() for option in event.options}
    for brief, review in reviews:
        event = events[brief.situation.id]
        signs = signs_given(next(classified), len(review.missing)) if review.missing else []
        generated = [
            assist_options.as_option(proposal, effects)
            for proposal, given in zip(review.missing, signs, strict=True)
            if (effects := as_effects(given, event.speaker))
        ]
        senseless = assist_options.senseless_ids(brief, review)
        options = assist_options.fill_gaps(event.options, brief, senseless, generated, used)
        events[event.id] = replace(event, options=options)


def _changes(before: Sequence[Event], after: Sequence[Event]) -> str:
    counts: Counter[str] = Counter()
    for old, new in zip(before, after, strict=True):
        had, has = {option.id: option for option in old.options}, {option.id: option for option in new.options}
        counts["options written"] += sum(option.origin == "generated" for option in new.options)
        counts["options taken out"] += len(had.keys() - has.keys())
        counts["directions added"] += sum(had[name].effects != has[name].effects for name in had.keys() & has.keys())
        counts["descriptions smoothed"] += sum(a != b for a, b in zip(old.descriptions, new.descriptions, strict=True))
    return ", ".join(f"{what} {count}" for what, count in counts.items() if count)
