"""Reads a chat log from a file: a SimSwarm result, a bare list of records, MiroFish JSON Lines or a table."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct

from stp.errors import BadInput
from stp.signals.chatlog import Agent, ChatLog, convert, parse_log
from stp.signals.crowd import check_size
from stp.signals.fields import Fields
from stp.signals.phrases import counted, listed
from stp.signals.records import Setting
from stp.signals.settings import Days
from stp.tables import is_json, json_lines, plain

DEFAULT_DAYS = 30

_NATIVE_KEYS = {"round_num", "agent_id", "agent_name", "action_type", "action_args"}
_YES_NO = dict.fromkeys(("true", "yes", "y", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)


class Talk(Struct, frozen=True):
    log: ChatLog
    setting: Setting


class _Scale(Struct):
    horizon_days: Days | None = None


class _Structured(Struct):
    sim_scale: _Scale | None = None


class _Result(Struct):
    chat_log: list[Any]
    graph: Any = None
    graph_data: Any = None
    goal: str | None = None
    forecast_days: Days | None = None
    structured: _Structured | None = None

    @property
    def days(self) -> int | None:
        scale = self.structured and self.structured.sim_scale
        return self.forecast_days or (scale.horizon_days if scale else None)


def read_talk(files: Mapping[str, bytes], goal: str, days: int | None) -> Talk:
    """`files` has `log/<name>` and perhaps `graph/<name>`, in UTF-8. A goal or days given here outrank the log's."""
    texts = {key.partition("/")[0]: (key.partition("/")[2], content.decode()) for key, content in files.items()}
    name, text = texts["log"]
    fields = Fields("chat_log")
    result, lines, cut_off = _contents(text, name, fields)
    notes = [f"{name} stops in the middle of a record, which is left out."] if cut_off else []
    records = [_native(record, fields) for record in result.chat_log]
    actions = [record for record in records if isinstance(record, dict) and not record.get("event_type")]
    if not any("round_num" in record or "round" in record for record in actions):
        notes.append(f"{name} gives no rounds, so its records are taken to be evenly spread in time.")
        for number, record in enumerate(actions, 1):
            record["round_num"] = number
    elif not is_json(text):  # a spreadsheet's merged cell is filled on its first row only
        for above, record in pairwise(actions):
            record.setdefault("round_num", above.get("round_num", 0))
    graph_name, graph = f"{name}: graph", result.graph or result.graph_data or {}
    if "graph" in texts:
        graph_name, graph = texts["graph"][0], _graph(*texts["graph"])
    log = parse_log(records, graph, name, graph_name, lines)
    if not any(agent.id for agent in log.agents):
        raise BadInput(f"{name} has no record of an agent doing anything. Set log= to a chat log (docs/signals.md).")
    check_size(log, name)
    if not (days := days or result.days):
        notes.append(f"{name} gives no horizon, so weeks are counted over {DEFAULT_DAYS} days. Set forecast_days.")
    notes += _unheard(name, log, actions)
    nameless = not any(log.names.values())
    named = [Agent(each.id, " ".join((each.id if nameless else each.name).split()), each.role) for each in log.agents]
    goal = " ".join((goal or result.goal or "").split())
    return Talk(ChatLog(log.actions, named), Setting(goal, days or DEFAULT_DAYS, notes))


def _unheard(name: str, log: ChatLog, records: list[dict[str, Any]]) -> list[str]:
    """Words that the report passes over may be the whole point of the log."""
    pairs = zip(log.actions, records, strict=True)
    kinds = Counter(str(record.get("action_type")).lower() for act, record in pairs if act.text and act.kind == "other")
    del kinds["comment_on_market"]
    if kinds:
        return [
            f"{name}: {listed([repr(kind[:40]) for kind, _ in kinds.most_common()], 4)} is no type of post or reply, "
            f"so the text of {counted(kinds.total(), 'record')} counts toward no bloc."
        ]
    return [] if any(action.text for action in log.actions) else [f"{name}: no record has any text."]


def _contents(text: str, name: str, fields: Fields) -> tuple[_Result, list[int], bool]:
    """What the file holds, each record's line where it has one, and whether the last is cut off."""
    if not is_json(text):
        rows, cut_off = fields.table(text, name, [("agent_name", "agent_id"), ("text", "action_type")])
    else:
        rows, cut_off = json_lines(text, name)
        whole = rows[0][1]
        if len(rows) == 1 and isinstance(whole, list):
            return _Result(whole), [], cut_off
        if len(rows) == 1 and isinstance(whole, dict) and "chat_log" in whole:
            return convert(whole, _Result, name), [], cut_off
    return _Result([record for _, record in rows]), [line for line, _ in rows], cut_off


def _native(record: Any, fields: Fields) -> Any:
    """A record in SimSwarm's shape. One that has it already, or MiroFish's, is left as it is."""
    if not isinstance(record, dict) or "event_type" in record or record.keys() >= _NATIVE_KEYS:
        return record
    found = fields.pick(record)
    arguments, result = (_object(found.pop(key, None)) for key in ("action_args", "action_result"))
    found |= {key: None for key in ("round_num", "round", "action_type") if record.get(key, "") is None}
    if "text" in found:
        found.setdefault("action_type", "reply" if "target" in found else "create_post")
    if isinstance(speaker := found.get("agent_name"), str):  # however it was typed
        found.setdefault("agent_id", " ".join(speaker.casefold().split()))
    own, target = found.pop("post_id", None), found.pop("target", None)
    if isinstance(arguments, dict):
        arguments |= {key: found.pop(key) for key in ("text", "value") if key in found}
        if target is not None or (own is not None and "text" not in arguments):
            arguments["post_id"] = own if target is None else target
    if own is not None:
        result = {"post_id": own}
    if isinstance(success := found.get("success"), str):
        found["success"] = _YES_NO.get(plain(success), success)
    return found | {"action_args": arguments, "action_result": result}


def _object(value: Any) -> Any:
    """A table holds an object as JSON in one cell."""
    try:
        return msgspec.json.decode(value) if isinstance(value, str) else value or {}
    except (msgspec.DecodeError, RecursionError):
        return value


def _graph(name: str, text: str) -> Any:
    whole = json_lines(text, name)[0][0][1] if is_json(text) else None
    graph = whole.get("graph", whole) if isinstance(whole, dict) else None
    if not isinstance(graph, dict) or "nodes" not in graph:
        raise BadInput(f"{name} is not a graph. Set graph= to a JSON object that has `nodes`, or leave it out.")
    return graph
