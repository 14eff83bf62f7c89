"""What a playtest shows: endings, where players quit or fell into debt, their choices, repetition, and who they are."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, get_args

import numpy as np
from msgspec import Struct

from stp.game.logs.decisions import Decisions, Likeness, decisions, nearest_archetypes
from stp.game.logs.matching import Columns, Game, stacked
from stp.game.logs.playtest import Playtest, batch_size
from stp.game.logs.records import Ending, Note
from stp.game.logs.story import PlaytestStory, tell_story
from stp.game.pack import Pack
from stp.game.policy import ARCHETYPES
from stp.game.rules import Rules
from stp.game.tables import Ints, Longs

FORMAT = 1

LEAST_OFFERS = 10
"""An option offered less often is not called always or never taken."""
ALWAYS, NEVER = 85, 5
"""Percent of its offers."""


class OptionUse(Struct):
    event: str
    option: str
    offered: int
    taken: int
    habit: Literal["always", "never", ""]


class Spot(Struct):
    """Where something befell players. For a quit, `option` is the last one taken."""

    event: str
    option: str
    games: int


class Trouble(Struct):
    games: int
    of: int
    """The games whose logs could show it."""
    by_turn: list[int]
    by_stage: dict[str, int]
    spots: list[Spot]


class EventUse(Struct):
    event: str
    games: int
    times: int
    most_in_a_game: int


class Repetition(Struct):
    events_a_game: float
    """Different ones, on average."""
    times_each: float
    reread_percent: int
    """Of turns, those that showed a description which the player had read before."""
    events: list[EventUse]


class Player(Struct):
    name: str
    choices: int
    ending: Ending
    rank: str
    archetype: str
    agreement: int
    replayed: bool


class Analysis(Struct):
    format: int
    pack: str
    games: int
    choices: int
    replayed: int
    endings: dict[str, int]
    ranks: dict[str, int]
    """How many games stopped at each rank, of those that log it."""
    quits: Trouble
    debt: Trouble
    """Each game's first turn in debt."""
    options: list[OptionUse]
    repetition: Repetition
    archetypes: dict[str, int]
    players: list[Player]
    story: PlaytestStory
    notes: list[Note]


def analyze_playtest(rules: Rules, playtest: Playtest) -> Analysis:
    pack, games = rules.pack, playtest.games
    told, (options, likenesses) = stacked(games), _read_choices(rules, games)
    last = pack.turns - 1 - (told.event >= 0)[:, ::-1].argmax(axis=1)
    ranks = [pack.ranks[rank].id if rank >= 0 else "" for rank in told.rank.max(axis=1).tolist()]
    players = [
        Player(game.name, game.choices, game.log.ending, rank, *likeness, game.replayed)
        for game, rank, likeness in zip(games, ranks, likenesses, strict=True)
    ]
    endings = Counter(game.log.ending for game in games)
    quit = np.array([game.log.ending == "abandoned" for game in games])
    owing, archetypes = told.debt > 0, Counter(player.archetype for player in players)
    return Analysis(
        format=FORMAT,
        pack=pack.name,
        games=len(games),
        choices=sum(game.choices for game in games),
        replayed=sum(game.replayed for game in games),
        endings={ending: endings[ending] for ending in get_args(Ending)},
        ranks={rank.id: ranks.count(rank.id) for rank in pack.ranks},
        quits=_trouble(pack, told, np.where(quit, last, -1), len(games) - endings["unknown"]),
        debt=_trouble(pack, told, np.where(owing.any(axis=1), owing.argmax(axis=1), -1), _logging(told.debt)),
        options=options,
        repetition=_repetition(pack, told),
        archetypes={name: archetypes[name] for name in ARCHETYPES},
        players=players,
        story=tell_story(pack, [game.log for game in playtest.sample]),
        notes=playtest.notes,
    )


def _read_choices(rules: Rules, games: Sequence[Game]) -> tuple[list[OptionUse], list[Likeness]]:
    counts, likenesses, size = np.zeros((2, len(rules.options)), np.int64), [], batch_size(rules)
    for batch in (games[first : first + size] for first in range(0, len(games), size)):
        seen = decisions(rules, batch)
        counts += offers_and_takes(rules, seen)
        likenesses += nearest_archetypes(seen, len(batch))
    return option_use(rules, counts), likenesses


def offers_and_takes(rules: Rules, seen: Decisions) -> Longs:
    """[offered or taken, option]. A turn with one option available is no choice, and is not counted."""
    cells, width = rules.layout.check_of.size, seen.offered.shape[1]
    offered = np.bincount((seen.event[:, None] * width + np.arange(width))[seen.offered], minlength=cells)
    taken = np.bincount(seen.event * width + seen.choice, minlength=cells)
    return np.array([offered[rules.slots], taken[rules.slots]], np.int64)


def option_use(rules: Rules, counts: Longs) -> list[OptionUse]:
    pairs = zip(rules.options, counts.T.tolist(), strict=True)
    return [OptionUse(*ids, offered, taken, _habit(offered, taken)) for ids, (offered, taken) in pairs]


def _habit(offered: int, taken: int) -> Literal["always", "never", ""]:
    if offered < LEAST_OFFERS:
        return ""
    return "always" if 100 * taken >= ALWAYS * offered else "never" if 100 * taken <= NEVER * offered else ""


def _logging(column: Ints) -> int:
    return int(np.count_nonzero((column >= 0).any(axis=1)))


def _trouble(pack: Pack, told: Columns, when: Longs, of: int) -> Trouble:
    """`when` is [game]: the turn less one, or -1 for a game that was spared."""
    (games,) = np.nonzero(when >= 0)
    turns = when[games]
    by_turn = np.bincount(turns, minlength=pack.turns)
    ends = np.cumsum([stage.turns for stage in pack.stages]).tolist()
    by_stage = {
        stage.id: int(by_turn[end - stage.turns : end].sum()) for stage, end in zip(pack.stages, ends, strict=True)
    }
    places = Counter(zip(told.event[games, turns].tolist(), told.choice[games, turns].tolist(), strict=True))
    spots = [
        Spot(pack.events[event].id, pack.events[event].options[choice].id, count)
        for (event, choice), count in sorted(places.items(), key=lambda item: (-item[1], item[0]))
    ]
    return Trouble(len(games), of, by_turn.tolist(), by_stage, spots)


def _repetition(pack: Pack, told: Columns) -> Repetition:
    game, turn = np.nonzero(told.event >= 0)
    count = len(pack.events)
    pairs, times = np.unique(game * count + told.event[game, turn], return_counts=True)
    event, most = pairs % count, np.zeros(count, np.int64)
    np.maximum.at(most, event, times)
    reread = np.maximum(times - np.array([len(each.descriptions) for each in pack.events])[event], 0)
    columns = np.bincount(event, minlength=count), np.bincount(event, times, count).astype(np.int64), most
    events = [EventUse(each.id, *row) for each, row in zip(pack.events, np.array(columns).T.tolist(), strict=True)]
    return Repetition(
        events_a_game=round(len(pairs) / len(told.event), 1),
        times_each=round(len(game) / max(len(pairs), 1), 1),
        reread_percent=round(100 * int(reread.sum()) / max(len(game), 1)),
        events=sorted(events, key=lambda use: -use.times),
    )
