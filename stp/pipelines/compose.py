"""From the words of a command line to a typed, validated recipe."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from stp.build.cache import Cache
from stp.build.hashing import digest_of, encode, flatten
from stp.errors import BadInput
from stp.files import read_bytes
from stp.pipelines import catalogue
from stp.pipelines.pipeline import Pipeline, load_pipeline

T = TypeVar("T")

MAX_CONFIG_BYTES = 2**20
_TAGS = {"embed": "provider", "generate": "provider", "discover": "method", "gate": "name"}
"""The groups whose options have different keys, and the key that says which option a lock holds."""


@dataclass(frozen=True)
class Composed:
    kind: str
    recipe: Any

    @property
    def pipeline(self) -> Pipeline:
        return load_pipeline(self.kind)


def compose(words: Sequence[str]) -> Any:
    """The recipe that `stp` would build for these words, such as `["recipe=frontier", "k=80"]`."""
    return compose_build(words).recipe


def compose_build(words: Sequence[str], cache: Cache | None = None) -> Composed:
    name, overrides = take(words, "recipe")
    if name is None:
        raise BadInput(f"Name a recipe, as in recipe=frontier. There are: {', '.join(sorted(catalogue.recipes()))}.")
    return _compose(catalogue.find_recipe(name), overrides, cache)


def compose_over(settings: dict[str, Any], words: Sequence[str], cache: Cache | None = None) -> Composed:
    """A pack's recipe from the settings that the lock holds for it, with `words` on top."""
    groups = catalogue.groups()
    typed = {word.partition("=")[0].lstrip("+~") for word in words}
    options = [
        f"{section}={option}"
        for section, tag in _TAGS.items()
        if section not in typed and (option := settings.get(section, {}).get(tag)) in groups[section]
    ]
    merged: dict[str, Any] = msgspec.to_builtins(_compose(None, [*options, *words], cache).recipe)
    for section in settings.keys() - typed:
        if section in groups and isinstance(settings[section], dict):
            merged[section] = _over(settings[section], merged.get(section, {}), section, typed)
        elif section in merged:
            merged[section] = settings[section]
    return Composed("pack", _typed(merged, load_pipeline("pack").recipe))


def load_group(group: str, option: str, shape: Any) -> Any:
    """One option of one config group, as a `shape`, which may be a union."""
    from stp.pipelines.hydra_config import group_settings

    return _typed(group_settings(group, option), shape)


def take(words: Sequence[str], key: str) -> tuple[str | None, list[str]]:
    """The last value that the words give to `key`, and the other words."""
    values = [word.partition("=")[2] for word in words if word.startswith(f"{key}=")]
    return values[-1] if values else None, [word for word in words if not word.startswith(f"{key}=")]


def _compose(recipe: Path | None, words: Sequence[str], cache: Cache | None) -> Composed:
    """Importing and running Hydra is most of a build with nothing to do, so its answer is kept by all that it reads."""
    here = Path(__file__).parent
    read = [
        *catalogue.config_files(),
        here / "hydra_config.py",
        here / "recipe_file.py",
        here / "schema.py",
        *filter(None, [recipe]),
    ]
    key = digest_of([ascii(words), [(ascii(path.parts[-2:]), read_bytes(path, MAX_CONFIG_BYTES)) for path in read]])
    if stored := cache and cache.get("memo", key):
        kind, settings = msgspec.msgpack.decode(stored)
    else:
        from stp.pipelines.hydra_config import compose_settings

        kind, settings = compose_settings(recipe, words)
    composed = Composed(kind, _typed(settings, load_pipeline(kind).recipe))
    if cache and not stored:
        cache.put("memo", "recipe", {key: encode([kind, settings])})
    return composed


def _typed(settings: dict[str, Any], shape: type[T]) -> T:
    try:
        # Through the stored form, so that settings are in one order wherever they came from.
        settings = msgspec.msgpack.decode(encode(settings))
    except (OverflowError, TypeError, UnicodeEncodeError):
        key = next((key for key, value in flatten(settings).items() if not _storable(value)), "A key")
        raise BadInput(f"{key} is too large a number, or not plain text. Correct it.") from None
    try:
        return msgspec.convert(settings, shape)
    except msgspec.ValidationError as error:
        from stp.pipelines.schema import explain

        raise BadInput(explain(error, settings, shape)) from None


def _storable(value: object) -> bool:
    try:
        return bool(encode(value))
    except (OverflowError, TypeError, UnicodeEncodeError):
        return False


def _over(locked: dict[str, Any], composed: dict[str, Any], path: str, typed: set[str]) -> dict[str, Any]:
    """`locked`, but for the keys that were typed. Only the composed settings have the keys that the lock leaves out."""
    merged = composed | locked
    for name, value in composed.items():
        key = f"{path}.{name}"
        if key in typed:
            merged[name] = value
        elif isinstance(value, dict) and any(other.startswith(f"{key}.") for other in typed):
            merged[name] = _over(locked.get(name, {}), value, key, typed)
    return merged
