"""A chat log in any of its shapes, checked and brought to one."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from stp.errors import BadInput

T = TypeVar("T")
Kind = Literal["post", "reply", "like", "dislike", "repost", "buy", "sell", "other"]
Round = Annotated[int, Meta(ge=0, le=10**9)]

_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("create_post", "post"), "post"),
    **dict.fromkeys(("reply", "create_comment", "comment"), "reply"),
    **dict.fromkeys(("vote", "like_post", "like"), "like"),
    **dict.fromkeys(("buy_shares", "buy"), "buy"),
    **dict.fromkeys(("sell_shares", "sell"), "sell"),
    **dict.fromkeys(("dislike_post", "dislike"), "dislike"),
    "repost": "repost",
}


class Action(Struct, frozen=True, gc=False, array_like=True):
    round: int
    agent: str
    kind: Kind
    text: str = ""
    success: bool = True
    post: str = ""
    """The id of the post that it made or, for a like, dislike or repost, of the one it is aimed at."""

    @property
    def is_statement(self) -> bool:
        return self.kind in ("post", "reply")

    @property
    def post_names(self) -> tuple[str, ...]:
        """What a vote may call this statement: its id or, in an older log, its author and round (`ben_r8`)."""
        marker = f"{self.agent}_r{self.round}"
        return (self.post, marker) if self.post and self.post != marker else (marker,)


class Agent(Struct, frozen=True, gc=False, array_like=True):
    id: str
    name: str
    role: str


class ChatLog(Struct, frozen=True, dict=True):
    actions: list[Action]
    agents: list[Agent]
    """In order of first appearance."""

    @cached_property
    def names(self) -> dict[str, str]:
        return {agent.id: agent.name for agent in self.agents}

    @cached_property
    def roles(self) -> dict[str, str]:
        return {agent.id: agent.role for agent in self.agents}

    def labels(self) -> dict[str, str]:
        """Names fit to show: namesakes are told apart by their ids."""
        uses = Counter(self.names.values())
        return {
            agent: name if name and uses[name] == 1 else f"{name or 'Unnamed'} ({agent})"
            for agent, name in self.names.items()
        }

    def reactions(self) -> list[tuple[Action, list[int]]]:
        """Each successful like, dislike and repost that found its mark, with the places of the statements it names."""
        aimed = [action for action in self.actions if action.success and action.kind in ("like", "dislike", "repost")]
        if not aimed:
            return []
        places: dict[str, list[int]] = {action.post: [] for action in aimed}
        for at, action in enumerate(self.actions):
            if action.success and action.is_statement:
                for name in action.post_names:
                    if name in places:
                        places[name].append(at)
        return [(action, places[action.post]) for action in aimed if places[action.post]]


class _Record(Struct, gc=False):
    """One record as SimSwarm writes it, or as MiroFish does (`round`, `result`, `event_type`)."""

    round_num: Round = 0
    round: Round = 0
    agent_id: str | int = ""
    agent_name: str = ""
    action_type: str = ""
    platform: str | None = None
    action_args: dict[str, Any] | None = None
    action_result: Any = None
    result: Any = None
    success: bool = True
    event_type: str | None = None
    role: str | None = None
    """Only a table gives one here. Otherwise roles come from the graph."""


class _Node(Struct):
    id: str | int | None = None
    uuid: str | None = None
    name: str | None = None
    label: str | None = None
    labels: list[str | None] | None = None
    group: str | None = None


class _Graph(Struct):
    nodes: list[_Node] = []


def convert(value: object, shape: type[T], name: str, lines: Sequence[int] = ()) -> T:
    """A caller's plain data as a record, or an error that names the field. `lines` says where a list's items were."""
    try:
        return msgspec.convert(value, shape, strict=False, from_attributes=True)
    except msgspec.ValidationError as error:
        fault, _, where = str(error).partition(" - at `$")
        if lines and (item := re.match(r"\[(\d+)\](\.?)", where)):
            where = f", line {lines[int(item[1])]}{item[2] and ', '}{where[item.end() :]}"
        elif "." in name and where.startswith("."):  # a file's name
            where = f", {where[1:]}"
        raise BadInput(f"{name}{where.rstrip('`')}: {fault}. Correct that value.") from None


def parse_log(
    records: object,
    graph: object,
    log_name: str = "chat_log",
    graph_name: str = "graph_data",
    lines: Sequence[int] = (),
) -> ChatLog:
    """The two names, and each record's line, are for error messages."""
    actions = []
    names: dict[str, str] = {}
    roles: dict[str, str] = {}
    for record in convert(records, list[_Record], log_name, lines):
        if not record.event_type:
            agent = str(record.agent_id) or record.agent_name
            if not names.get(agent):
                names[agent] = record.agent_name
            if record.role:
                roles[agent] = record.role
            actions.append(_action(record, agent))
    return ChatLog(actions, _agents(convert(graph, _Graph, graph_name), names, roles))


def _action(record: _Record, agent: str) -> Action:
    args = record.action_args or {}
    kind = _KINDS.get(record.action_type.strip().lower().replace(" ", "_"), "other")
    post = None
    if kind in ("post", "reply"):
        result = record.action_result or record.result
        post = result.get("post_id") if isinstance(result, dict) else None
        if post is None and kind == "post":  # MiroFish; in a reply's arguments it would be the parent's id
            post = args.get("post_id")
    elif kind in ("like", "dislike", "repost"):
        post = args.get("post_id")
        if kind == "like" and not _is_positive(args.get("value", 1)):
            kind = "dislike"
    if post is None:
        post = None if kind in ("post", "reply") else args.get("target_post")
    elif (record.platform or "").strip().lower() == "reddit":  # MiroFish's two platforms each number posts from 1
        post = f"reddit:{post}"
    text = str(args.get("text") or args.get("content") or "")
    return Action(
        record.round_num or record.round, agent, kind, text, record.success, "" if post is None else str(post)
    )


def _is_positive(vote: Any) -> bool:
    try:
        return vote is None or float(vote) > 0
    except (TypeError, ValueError):
        return False


def _agents(graph: _Graph, names: dict[str, str], roles: dict[str, str]) -> list[Agent]:
    by_id: dict[str | None, str] = dict(roles.items())
    by_name = {}
    for node in graph.nodes:
        if role := next((label for label in (*(node.labels or ()), node.group) if label and label != "Entity"), ""):
            by_id[node.uuid if node.id is None else str(node.id)] = by_name[node.name or node.label] = role
    return [Agent(agent, name, by_id.get(agent) or by_name.get(name, "")) for agent, name in names.items()]
