"""Tells one game of a check, turn by turn."""

from msgspec import Struct

from stp.errors import BadInput
from stp.game.checks.trial import PLAYERS, seat
from stp.game.games import trace
from stp.game.pack import Amounts, Pack
from stp.game.rules import compile_rules
from stp.game.tables import ENDINGS
from stp.game.verdict import Replay
from stp.spelling import nearest


class ToldTurn(Struct, frozen=True):
    turn: int
    event: str | None
    option: str | None
    passed: bool | None
    rank: str
    state: Amounts
    """After the turn: money, debt, standing and every path that a rank requires."""


class ToldGame(Struct, frozen=True):
    player: str
    seed: int
    turns: list[ToldTurn]
    ending: str


def parse_replay(text: str) -> Replay:
    player, _, seed = text.partition(":")
    if player not in PLAYERS:
        raise BadInput(f"replay={text}: there is no player {player}. The nearest is {nearest(player, PLAYERS)}.")
    if not (seed.isdecimal() and len(seed) <= 10 and int(seed) < 2**32):
        raise BadInput(f"replay={text} needs a seed from 0 to {2**32 - 1}, as in replay={player}:7.")
    return Replay(player, int(seed))


def tell(pack: Pack, replay: Replay) -> ToldGame:
    rules, policy = seat(compile_rules(pack), replay.player)
    game = trace(rules, policy, [replay.seed])
    shown = dict.fromkeys(["money", "debt", "standing", *(path for rank in pack.ranks for path in rank.requires)])
    turns = []
    for at in range(game.turns[0]):
        event = pack.events[game.event[0, at]] if game.event[0, at] >= 0 else None
        turns.append(
            ToldTurn(
                turn=at + 1,
                event=event.id if event else None,
                option=event.options[game.choice[0, at]].id if event else None,
                passed=bool(game.check[0, at]) if game.check[0, at] >= 0 else None,
                rank=pack.ranks[game.rank[0, at]].id,
                state={path: int(game.state[0, at, rules.paths.index(path)]) for path in shown},
            )
        )
    return ToldGame(replay.player, replay.seed, turns, ENDINGS[game.ending[0]])
