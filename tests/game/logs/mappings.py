from functools import cache

import msgspec

from stp.game.logs.records import Found, PlayLog, Turn
from stp.game.logs.settings import PlaylogSettings
from stp.pipelines.compose import load_group


@cache
def _shipped(name):
    return load_group("playlog", name, PlaylogSettings)


def mapping(name="default", /, **fields):
    return msgspec.structs.replace(_shipped(name), **fields)


def ids_alone(log, player=""):
    return PlayLog(player=player, turns=tuple(Turn(turn=t.turn, event=t.event, option=t.option) for t in log.turns))


def found(logs):
    return [Found(f"log{number}", log) for number, log in enumerate(logs)]
