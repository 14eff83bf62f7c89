"""Composition by Hydra. Nothing here instantiates an object or calls a resolver, so a recipe stays data."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import yaml
from hydra import version
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.utils import create_config_search_path
from hydra.core.config_store import ConfigStore
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from stp.build.hashing import flatten
from stp.errors import BadInput
from stp.pipelines import catalogue
from stp.pipelines.pipeline import PRIMARY_CONFIGS, load_pipeline
from stp.pipelines.recipe_file import RecipeFile
from stp.pipelines.schema import is_text, is_text_list

_NOT_A_REFERENCE = re.compile(r"(?<!\\)(?:\\\\)*\$\{(?![\w.]+\})")
"""The start of any `${…}` other than a plain reference to another key."""


def config_loader(roots: Sequence[Path] = catalogue.ROOTS) -> ConfigLoaderImpl:
    """Hydra's own `searchpath` only appends, and would let the shipped files beat the workspace's."""
    version.setbase("1.3")
    search_path = create_config_search_path(None)
    for root in roots:
        if (root / "conf").is_dir():
            search_path.prepend("stp", f"file://{(root / 'conf').absolute()}")
    return ConfigLoaderImpl(search_path)


def compose_settings(recipe: Path | None, words: Sequence[str]) -> tuple[str, dict[str, Any]]:
    """The kind of recipe, and its settings with the command line's on top."""
    file = RecipeFile(recipe) if recipe else None
    kind = file.kind if file else "pack"
    overrides = [_override(word, load_pipeline(kind).recipe) for word in words]
    primary, config = PRIMARY_CONFIGS[kind], file.config() if file else None
    if config:
        _give_way(primary, config, overrides)
        _replace_source(config, overrides)
    return kind, _load(primary, overrides, config, str(recipe or "the settings"))


def group_settings(group: str, option: str) -> Any:
    catalogue.check_option(group, option)
    return _load(None, [f"+{group}={option}"])[group]


def sweep_values(word: str, kind: str, most: int) -> list[str]:
    """One word for each value that `word` sweeps over, up to `most`."""
    pipeline = load_pipeline(kind)
    key, _, value = word.partition("=")
    bare = key.lstrip("+")
    if bare in pipeline.free_text or is_text_list(pipeline.recipe, bare) or _is_quoted(value):
        return [word]
    if is_text(pipeline.recipe, bare):
        return [f"{key}={choice.strip()}" for choice in value.split(",")]
    try:
        override = OverridesParser.create(config_loader()).parse_overrides([word])[0]
        if not override.is_sweep_override():
            return [word]
        return [f"{key}={choice}" for choice in islice(override.sweep_string_iterator(), most)]
    except (HydraException, ValueError):
        raise BadInput(f"Cannot sweep over {word}. Write key=1,2,3 or key=range(40,100,20).") from None


def _give_way(primary: str, recipe: dict[str, Any], overrides: Sequence[str]) -> None:
    """Drops the recipe's say in each setting that an option on the command line changes.

    Hydra would let the recipe win, and `structure=short` would do nothing to a recipe that gives its own numbers.
    """
    chosen = dict(word.split("=", 1) for word in overrides if word.partition("=")[0] in catalogue.groups())
    if contested := [group for group in chosen if isinstance(recipe.get(group), dict)]:
        before = _load(primary, [], {"defaults": recipe["defaults"]})
        for group in contested:
            old, new = before.get(group, {}), group_settings(group, chosen[group])
            recipe[group] = {
                key: value for key, value in recipe[group].items() if old.get(key) == new.get(key) or key not in old
            }


def _replace_source(recipe: dict[str, Any], overrides: Sequence[str]) -> None:
    """Stories named on the command line take the place of the recipe's, by path or by address, and do not join them."""
    if isinstance(corpus := recipe.get("corpus"), dict):
        for typed, other in (("path", "urls"), ("urls", "path")):
            if any(word.startswith(f"++corpus.{typed}=") for word in overrides):
                corpus.pop(other, None)


def _load(
    primary: str | None, overrides: list[str], recipe: dict[str, Any] | None = None, name: str = "the settings"
) -> dict[str, Any]:
    try:
        if recipe:
            # Registered by hand: Hydra would look in `recipe/`, and ignore a file that lacks a `# @package` line.
            ConfigStore.instance().store(group="recipe", name="chosen", node=recipe, package="_global_")
            overrides = ["+recipe=chosen", *overrides]
        # A search path can name a Python package, which Hydra would import.
        overrides = [*overrides, "hydra.searchpath=[]", "hydra.job.name=stp"]
        config = config_loader().load_configuration(primary, overrides, RunMode.RUN)
        config = OmegaConf.masked_copy(config, [str(key) for key in config if key != "hydra"])
        for key, value in flatten(OmegaConf.to_container(config)).items():
            if any(_NOT_A_REFERENCE.search(text) for text in _texts(value)):
                raise BadInput(f"{key} calls a resolver. A recipe may refer to another key, as ${{name}}, and no more.")
        settings: Any = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError, OSError, RecursionError) as error:
        cause = " ".join(str(str(error) or error.__cause__).partition("\nConfig search path")[0].split())
        raise BadInput(f"Cannot compose {name}: {cause}") from None
    return dict(settings)


def _texts(value: object) -> list[str]:
    if isinstance(value, dict | list):
        return [text for item in (value.values() if isinstance(value, dict) else value) for text in _texts(item)]
    return [value] if isinstance(value, str) else []


def _override(word: str, shape: type) -> str:
    """A word of the command line in Hydra's grammar. The typed record, not Hydra, then judges whether a key exists."""
    key, equals, value = word.partition("=")
    key = key.lstrip("+")
    if re.match(r"~?hydra\b", key):
        raise BadInput(f"{word} has no effect here. Only a sweep (-m) takes hydra/launcher and its settings.")
    if key.startswith("~"):
        return word
    if not equals or not re.fullmatch(r"[\w.-]+", key, re.ASCII):
        raise BadInput(f"Cannot read {word!r}. Write key=value, in quotation marks if it holds a space.")
    if key in catalogue.groups():
        if "," in value:
            raise BadInput(f"{word} gives several values. Add -m to sweep over them.")
        catalogue.check_option(key, value)
        return f"{key}={value}"
    if is_text_list(shape, key):
        items = [item.strip() for item in value.removeprefix("[").removesuffix("]").split(",") if item.strip()]
        return f"++{key}=[{','.join(map(_quote, items))}]"
    try:
        parsed = None if is_text(shape, key) else OverridesParser.create().parse_overrides([f"{key}={value}"])[0]
    except HydraException:
        parsed = None
    if parsed and parsed.is_sweep_override():
        raise BadInput(f"{word} gives several values. Add -m to sweep over them.")
    return f"++{key}={value if parsed else _quote(value)}"


def _is_quoted(value: str) -> bool:
    return len(value) > 1 and value[0] == value[-1] and value[0] in "'\"" and value[0] not in value[1:-1]


def _quote(value: str) -> str:
    """Text exactly as typed, less the inner quotation marks that Hydra's users add from habit."""
    text = re.sub(r"(\\*)\$\{", r"\1\1\\${", value[1:-1] if _is_quoted(value) else value)
    return QuotedString(text, Quote.single).with_quotes()
