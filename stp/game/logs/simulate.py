"""Play logs from the kernel, row for row as the player writes them."""

from collections.abc import Iterator, Sequence

from stp.game.games import Traces, trace
from stp.game.logs.records import ENDING_OF, PlayLog, Turn, description_id, pack_hash
from stp.game.policy import Policy
from stp.game.rules import Rules


def simulate(rules: Rules, policy: Policy, seeds: Sequence[int], player: str = "") -> list[PlayLog]:
    return logs_of(rules, trace(rules, policy, seeds), seeds, player)


def logs_of(rules: Rules, games: Traces, seeds: Sequence[int], player: str = "") -> list[PlayLog]:
    version = pack_hash(rules.to_pack())
    return [
        PlayLog(rules.pack.name, version, seed, player, tuple(rows(rules, games, game)), ENDING_OF[games.ending[game]])
        for game, seed in enumerate(seeds)
    ]


def rows(rules: Rules, games: Traces, game: int) -> Iterator[Turn]:
    """One game's choices."""
    pack, played = rules.pack, games.turns[game]
    columns = games.event, games.description, games.offered, games.choice, games.check, games.rank, games.state
    turns = zip(*(column[game, :played].tolist() for column in columns), strict=True)
    for turn, (drawn, description, offered, choice, check, rank, state) in enumerate(turns, 1):
        if drawn >= 0:
            event = pack.events[drawn]
            yield Turn(
                turn=turn,
                event=event.id,
                description=description_id(event, description),
                offered=tuple([option.id for slot, option in enumerate(event.options) if offered >> slot & 1]),
                option=event.options[choice].id,
                check=None if check < 0 else check > 0,
                state={path: value for path, value in zip(rules.paths, state, strict=True) if value},
                rank=pack.ranks[rank].id,
            )
