"""Writes a designer's first recipe."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from stp import data
from stp.build.hashing import flatten
from stp.corpus.gather import gather
from stp.errors import BadInput
from stp.files import write_atomic
from stp.pipelines import catalogue
from stp.pipelines.compose import compose_over

_TEMPLATE = """\
# Build this with `stp recipe=NAME`. `stp recipe=NAME --cfg job` lists every setting that could go here.
name: {name}

# Who the player is, in one line. It opens the game, and helps stp to choose the trade and the ranks.
role: {role}

corpus:
  path: {corpus_path} # from the folder in which you run stp

seed: {seed} # another seed gives another pack from the same stories
k: {k} # how many clusters the lines are sorted into

structure:
  stages: {structure_stages}
  turns_per_stage: {structure_turns_per_stage} # a pack needs about two situations for every three turns
  promotions: {structure_promotions}
  characters: {structure_characters}
"""
_HINTS = {
    "generate": "# generate: ollama # have a language model read the stories; also openai, anthropic",
    "search": "# search: overnight # look longer for fair numbers; or quick",
}
_SHOWN = ("name", "role", "corpus.path", "seed", "k")


def init(name: str, stories: str | Path, overrides: Sequence[str] = ()) -> Path:
    """Write `recipes/<name>.yaml` for a folder of stories, with any other settings in it. Never replaces a recipe."""
    recipe = compose_over({}, [f"name={name}", f"corpus.path={stories}", *overrides]).recipe
    gather(data.find(recipe.corpus.path))  # A wrong path is best heard of now.
    path = Path("recipes", f"{recipe.name}.yaml")
    for existing in (path, path.with_suffix(".yml")):
        if existing.exists():
            raise BadInput(f"{existing.as_posix()} exists already, and is left alone. Edit it, or choose another name.")
    settings = flatten(msgspec.to_builtins(recipe))
    shown = {key: value for key, value in settings.items() if key in _SHOWN or key.startswith("structure.")}
    text = _TEMPLATE.format_map({key.replace(".", "_"): _yaml(value) for key, value in shown.items()})
    typed = {key.lstrip("+"): value for key, _, value in (word.partition("=") for word in overrides)}
    groups = catalogue.groups()
    lines = [f"{key}: {option}" for key, option in typed.items() if key in groups and key != "structure"]
    lines += [
        f"{key}: {_yaml(value)}"
        for key, value in settings.items()
        if key not in shown and any(f"{key}.".startswith(f"{word}.") for word in typed.keys() - groups.keys())
    ]
    lines += [hint for key, hint in _HINTS.items() if key not in typed]
    write_atomic(path, "\n".join([text, *lines, ""]).encode())
    return path


def _yaml(value: Any) -> str:
    """JSON is YAML, with no word that means something else."""
    return msgspec.json.encode(value).decode().replace("${", "\\\\${")
