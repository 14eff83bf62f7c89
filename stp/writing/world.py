"""Reads a world off a corpus: its trade, currency, ranks, places and labels."""

import difflib
from collections.abc import Sequence
from typing import TypeVar

from stp import data
from stp.corpus.records import Corpus, Lexicon, Scene
from stp.errors import BadInput
from stp.game.pack import Labels
from stp.writing.cast import cast_world
from stp.writing.records import World
from stp.writing.settings import SpineSettings, StructureSettings, WritingSettings
from stp.writing.vocabulary import Vocabulary, words_of
from stp.writing.wording import Trade, WorldWording, world_wording

T = TypeVar("T")

_PLACES = 8


def read_world(
    corpus: Corpus,
    scenes: Sequence[Scene],
    lexicon: Lexicon,
    role: str,
    spine: SpineSettings,
    structure: StructureSettings,
    writing: WritingSettings,
) -> World:
    vocabulary, wording = Vocabulary(corpus), world_wording()
    trades = data.load("writing/trades", dict[str, Trade])
    name = _named_trade(spine.trade, trades) if spine.trade else _likeliest_trade(trades, vocabulary, role, corpus)
    trade, general = trades[name], trades["general"]
    ranks = _given(spine.ranks, structure.promotions + 1, "spine.ranks", "structure.promotions") or tuple(
        vocabulary.ranked(rung)[0].capitalize() for rung in _spread(trade.ladder, structure.promotions + 1)
    )
    stage_names = trade.stages if structure.stages <= len(trade.stages) else wording.stage_names
    setting = spine.setting or _setting(lexicon, len(corpus.stories), wording)
    naming = f"{role} {name} {setting}"
    player, cast, extras = cast_world(trade, general, vocabulary, scenes, ranks, naming, structure, writing)
    return World(
        trade=name,
        setting=setting,
        community=trade.community[0] if name != "general" else vocabulary.ranked(trade.community)[0],
        haunt=vocabulary.ranked(trade.haunt or general.haunt)[0],
        places=tuple(vocabulary.ranked(trade.places)[:_PLACES]),
        chores=trade.chores,
        ranks=ranks,
        stages=_given(spine.stages, structure.stages, "spine.stages", "structure.stages")
        or tuple(_spread(stage_names, structure.stages)),
        labels=Labels(
            currency=spine.currency or _currency(wording, vocabulary) or trade.currency or general.currency,
            debt=spine.debt,
            standing=spine.standing or trade.standing or general.standing,
            upkeep=trade.upkeep or general.upkeep,
            skills={
                "craft": spine.skills.craft or trade.craft,
                "wits": spine.skills.wits or trade.wits or general.wits,
            },
            relationship_stats={"trust": spine.relationships.trust, "respect": spine.relationships.respect},
        ),
        player=player,
        cast=cast,
        extras=extras,
    )


def _named_trade(name: str, trades: dict[str, Trade]) -> str:
    if name not in trades:
        nearest = difflib.get_close_matches(name, trades, n=1, cutoff=0)[0]
        raise BadInput(
            f"spine.trade: there is no trade '{name}'. Did you mean {nearest}? Choose from {', '.join(trades)}."
        )
    return name


def _likeliest_trade(trades: dict[str, Trade], vocabulary: Vocabulary, role: str, corpus: Corpus) -> str:
    """The trade whose words the stories use most. A word of it in the designer's role line strengthens its claim."""
    role_words = set(words_of(role))

    def claim(name: str) -> int:
        cues = trades[name].cues
        uses = sorted(vocabulary.uses([cue, f"{cue}s"]) for cue in cues)
        # The commonest cue is left out: it is as likely to be there in another sense.
        claim = sum(uses[:-1])
        return 3 * claim // 2 + len(corpus.stories) if role_words.intersection(cues) else claim

    best = max(trades, key=claim)
    return best if claim(best) >= len(corpus.stories) else "general"


def _setting(lexicon: Lexicon, stories: int, wording: WorldWording) -> str:
    """The place that the most stories name, if a fifth of them do and it is one that a person can move to."""
    places = {
        place: len(ids)
        for place, ids in sorted((lexicon.places | lexicon.real_places).items())
        if wording.addresses.isdisjoint(words_of(place))
    }
    best = max(places, key=places.__getitem__, default="")
    return best if places.get(best, 0) >= max(4, stories // 5) else ""


def _currency(wording: WorldWording, vocabulary: Vocabulary) -> str:
    def mentions(spellings: Sequence[str]) -> int:
        return vocabulary.uses(spellings) + sum(vocabulary.stories_with(word) for word in spellings if " " in word)

    best = max(wording.currencies, key=mentions)
    return best[0] if mentions(best) > 4 else ""


def _spread(items: Sequence[T], count: int) -> list[T]:
    """`count` of the items, evenly spaced from the first to the last."""
    steps = max(count - 1, 1)
    return [items[(2 * at * (len(items) - 1) + steps) // (2 * steps)] for at in range(count)]


def _given(names: tuple[str, ...], count: int, key: str, count_key: str) -> tuple[str, ...]:
    if names and len(names) != count:
        raise BadInput(f"{key} lists {len(names)} names, but {count_key} calls for {count}. Change one or the other.")
    return names
