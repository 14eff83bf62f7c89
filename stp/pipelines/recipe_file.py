"""Reads a designer's recipe into the form that Hydra composes."""

import re
from pathlib import Path
from typing import Any

import yaml

from stp.errors import BadInput
from stp.files import read_text
from stp.pipelines import catalogue
from stp.pipelines.pipeline import PRIMARY_CONFIGS, load_pipeline
from stp.pipelines.schema import is_text
from stp.spelling import nearest

MAX_BYTES = 2**20
MAX_DEPTH = 12
MAX_VALUES = 20_000
"""Counted with aliases expanded."""

_INDENT = re.compile(r"^[ \t\xa0]+", re.MULTILINE)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_KEY_WITHOUT_SPACE = re.compile(r"^( *[a-z_.]+):(?:[\t\xa0]+|(?=[^\s/]))", re.MULTILINE)
_CURLY_QUOTED = re.compile(r"\A“([^“”]*)”\Z")


class RecipeFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._values = 0
        self._root = self._parse()
        self.kind = self._kind()
        self._shape = load_pipeline(self.kind).recipe

    def config(self) -> dict[str, Any]:
        """Its settings, with each `group: option` moved to Hydra's defaults list."""
        settings: dict[str, Any] = self._value(self._root, "")
        settings.pop("pipeline", None)
        defaults = settings.pop("defaults", [])
        if not isinstance(defaults, list):
            raise self._fault("defaults must be a list")
        chosen: dict[str, Any] = {}
        for entry in defaults:
            if isinstance(entry, dict):
                chosen |= {re.sub(r"^(override )?/?", "", group): option for group, option in entry.items()}
            elif entry != "_self_":
                raise self._fault(f"defaults may only choose options, such as `- override /search: quick`, not {entry}")
        groups = catalogue.groups()
        nested: dict[str, Any] = {"name": self.path.stem}
        for key, value in settings.items():
            if key in groups and isinstance(value, str):
                chosen[key] = value
            else:
                self._nest(nested, key.split("."), value)
        if "hydra" in nested:
            raise self._fault("a recipe cannot configure Hydra. Choose a launcher on the command line")
        for group, option in chosen.items():
            catalogue.check_option(group, str(option), f"{self.path}: ")
        return {"defaults": [{f"override /{group}": option} for group, option in chosen.items()]} | nested

    def _parse(self) -> yaml.MappingNode:
        try:
            root = yaml.compose(_tidy(read_text(self.path, MAX_BYTES)), yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise BadInput(
                f"{self.path}, line {line}: {error.problem}. "
                "Indent the lines of a group alike, and put quotation marks around text that holds a colon."
            ) from None
        except (yaml.YAMLError, RecursionError):
            raise self._fault("it is not YAML that stp can read. Save it as plain text") from None
        if not isinstance(root, yaml.MappingNode):
            raise self._fault("a recipe is a list of `key: value` lines. `stp init` writes one")
        return root

    def _kind(self) -> str:
        kind = next((str(value.value) for key, value in self._root.value if key.value == "pipeline"), "pack")
        if kind not in PRIMARY_CONFIGS:
            raise self._fault(f"pipeline: {kind} is unknown. The nearest is {nearest(kind, PRIMARY_CONFIGS)}")
        return kind

    def _value(self, node: yaml.Node, key: str, depth: int = 0) -> Any:
        self._values += 1
        if depth > MAX_DEPTH or self._values > MAX_VALUES:
            raise self._fault(f"it is nested over {MAX_DEPTH} deep or has over {MAX_VALUES:,} values. Simplify it")
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, f"{key}.0", depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, f"{key}." if key else "", depth)
        if is_text(self._shape, key):
            # As typed: YAML would make false of `no`, and 8 of `010`. Word processors curl the quotation marks.
            return node.value if getattr(node, "style", None) else _CURLY_QUOTED.sub(r"\1", node.value)
        if re.fullmatch(r"\d+", node.value):
            return int(node.value[:30])
        try:
            value = yaml.SafeLoader("").construct_object(node)
        except (yaml.YAMLError, ValueError, KeyError):
            raise self._fault(f"{key} cannot be read. A recipe holds only plain values") from None
        return value if isinstance(value, int | float | None) else node.value

    def _mapping(self, node: yaml.MappingNode, prefix: str, depth: int) -> dict[str, Any]:
        mapping = {}
        for name_node, value in node.value:
            name = str(name_node.value)
            if name in mapping:
                raise self._fault(f"{prefix}{name} is set twice. Remove one")
            if not (value.tag.endswith(":null") and not value.value):  # A key with nothing after it keeps its default.
                mapping[name] = self._value(value, prefix + name, depth + 1)
        return mapping

    def _nest(self, tree: dict[str, Any], path: list[str], value: Any) -> None:
        """Set a dotted key, merging with what other lines have put in the same group."""
        for name in reversed(path[1:MAX_DEPTH]):
            value = {name: value}
        if path[0] not in tree or path == ["name"]:
            tree[path[0]] = value
        elif isinstance(value, dict) and isinstance(tree[path[0]], dict):
            for name, inner in value.items():
                self._nest(tree[path[0]], [name], inner)
        else:
            raise self._fault(f"{path[0]} is set twice. Remove one")

    def _fault(self, what: str) -> BadInput:
        return BadInput(f"{self.path}: {what}.")


def _tidy(text: str) -> str:
    """Mends what typing, or pasting from a page, does to YAML. Every line keeps its number."""
    text = _INDENT.sub(lambda indent: indent[0].replace("\xa0", " ").expandtabs(4), _FENCE.sub("", text))
    return _KEY_WITHOUT_SPACE.sub(r"\1: ", text)
