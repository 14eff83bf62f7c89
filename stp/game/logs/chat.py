"""A played game as a conversation: a character's line, the player's answer, and how the cast took it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from stp.game.logs.records import PlayLog, Turn
from stp.game.pack import Event, Option, Pack, path_range

PLAYER = "the player"
"""The player's agent id."""
NARRATOR = "the narrator"

_SPOKEN = re.compile(r'[“"]([^“”"]+)[”"]')


class Exchange(NamedTuple):
    turn: int
    event: Event
    line: str
    option: Option
    moves: dict[tuple[str, str], int]
    """The points by which the answer moved each (character, relationship stat)."""

    def reactions(self) -> dict[str, int]:
        """The points that each character moved in all, for those who did."""
        totals: dict[str, int] = {}
        for (character, _), points in self.moves.items():
            totals[character] = totals.get(character, 0) + points
        return {character: points for character, points in totals.items() if points}


class Script:
    """Reads the games of one pack. A choice that the pack does not have is passed over."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._choices = {(event.id, option.id): (event, option) for event in pack.events for option in event.options}
        self._lines = {
            (event.id, name): " ".join(_SPOKEN.findall(description.text)) or description.text
            for event in pack.events
            for place, description in enumerate(event.descriptions)
            for name in (str(place), description.id or str(place))
        }
        self._paths = {
            f"relationships.{character.id}.{stat}": (character.id, stat)
            for character in pack.cast
            for stat in pack.labels.relationship_stats
        }

    def exchanges(self, log: PlayLog) -> Iterator[Exchange]:
        state = {path: self.pack.economy.start.get(path, 0) for path in self._paths}
        for turn in log.turns:
            if choice := self._choices.get((turn.event, turn.option)):
                event, option = choice
                # stp's own logs hold the numbers as they were played, which a retune may since have changed.
                logged = log.pack_hash and turn.state
                after = {path: turn.state.get(path, 0) for path in state} if logged else _after(state, option, turn)
                moves = {self._paths[path]: after[path] - was for path, was in state.items() if after[path] != was}
                line = self._lines.get((event.id, turn.description)) or self._lines[event.id, "0"]
                yield Exchange(turn.turn, event, line, option, moves)
                state = after


def _after(state: dict[str, int], option: Option, turn: Turn) -> dict[str, int]:
    applied = [option.effects]
    if option.check and turn.check is not None:
        applied.append((option.check.success if turn.check else option.check.failure).effects)
    after = dict(state)
    for path in {path for effects in applied for path in effects} & state.keys():
        low, high = path_range(path)
        after[path] = min(high, max(low, state[path] + sum(effects.get(path, 0) for effects in applied)))
    return after


def chat_log(pack: Pack, log: PlayLog) -> list[dict[str, Any]]:
    """One game in SimSwarm's records. A turn is a round, a line a post, an answer a reply and a reaction a vote."""
    names = {PLAYER: "The player", NARRATOR: "The narrator"} | {person.id: person.name for person in pack.cast}
    records = []
    for exchange in Script(pack).exchanges(log):
        line, answer = f"line-{exchange.turn}", f"answer-{exchange.turn}"
        actions: list[tuple[str, str, dict[str, Any], str]] = [
            (exchange.event.speaker or NARRATOR, "create_post", {"text": exchange.line}, line),
            (PLAYER, "reply", {"post_id": line, "text": exchange.option.text}, answer),
        ]
        for character, points in exchange.reactions().items():
            actions.append((character, "vote", {"post_id": answer, "value": 1 if points > 0 else -1}, answer))
        records += [
            {
                "round_num": exchange.turn,
                "agent_id": agent,
                "agent_name": names.get(agent, agent),
                "action_type": kind,
                "platform": "social",
                "action_args": arguments,
                "action_result": {"post_id": post},
                "timestamp": None,
                "success": True,
            }
            for agent, kind, arguments, post in actions
        ]
    return records
