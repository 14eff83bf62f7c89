"""JSON Schemas for replies, in the strict and self-contained form that all three providers accept."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec


def one_of(values: Iterable[str]) -> Any:
    """A string that the schema limits to `values`, but that decodes whatever it is.

    A validator can then reject one invented value, and keep the rest of the reply.
    """
    return Annotated[str, msgspec.Meta(extra_json_schema={"enum": list(values)})]


def list_of(item: Any, most: int) -> Any:
    """A list that the schema limits in length, so that a small model cannot run on until it is cut off."""
    return Annotated[list[item], msgspec.Meta(extra_json_schema={"maxItems": most})]


def schema_of(shape: type) -> dict[str, Any]:
    """Names and docstrings are left out, so that rewording the code repeats no call."""
    whole = msgspec.json.schema(shape)
    definitions = whole.pop("$defs", {})

    def plain(node: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in node:
            node = definitions[node["$ref"].rpartition("/")[2]]
        node = {key: value for key, value in node.items() if key not in ("title", "description", "default")}
        if "properties" in node:
            node["properties"] = {name: plain(field) for name, field in node["properties"].items()}
            node |= {"required": list(node["properties"]), "additionalProperties": False}
        if isinstance(node.get("items"), dict):
            node["items"] = plain(node["items"])
        if "anyOf" in node:
            node["anyOf"] = [plain(choice) for choice in node["anyOf"]]
        if "enum" in node and all(isinstance(value, str) for value in node["enum"]):
            node["type"] = "string"
        return node

    return plain(whole)
