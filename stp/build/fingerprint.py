"""Finds, without importing it, everything besides its arguments that shapes a stage's output."""

import ast
import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from importlib.util import find_spec, resolve_name
from pathlib import Path
from typing import TypeVar

import msgspec

from stp import data
from stp.build.cache import Cache
from stp.build.hashing import digest, digest_of, encode, unix_lines
from stp.files import decode

T = TypeVar("T")

_DISTRIBUTIONS = {"sklearn": "scikit_learn", "yaml": "pyyaml", "hydra": "hydra_core", "markdown_it": "markdown_it_py"}
_PYTHON = "{}.{}".format(*sys.version_info)


class Footprint(msgspec.Struct, frozen=True):
    code: dict[str, str]
    """Module, or file beside one, to a digest."""
    data: dict[str, str]
    """File under `conf/data` to a digest."""
    libraries: dict[str, str]
    """Name to version."""


class _Source(msgspec.Struct, frozen=True):
    digest: str
    imports: frozenset[tuple[str, str]]
    """(module, name taken from it)."""
    words: frozenset[str]
    """String literals that could name a file."""


class Fingerprints:
    """The code and data as they stand now. Parsing is slow, so its results are kept in the cache by content."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._unsaved: dict[str, bytes] = {}
        self._modules: dict[str, tuple[_Source, set[str], dict[str, str]]] = {}
        self._data: dict[Path, str] = {}
        self._roots: dict[str, Path] = {}

    def footprint(
        self, modules: Iterable[str], settings: Iterable[object] = (), files: Iterable[Path] = ()
    ) -> Footprint:
        """That of `modules`, of all that they import from their own package, and of the files that any of them names.

        A string among `settings` may name a data file too.
        """
        code = {file.name: self.data_digest(file) for file in files}
        words = {setting for setting in settings if isinstance(setting, str)}
        libraries = {"python": _PYTHON}
        waiting = set(modules)
        while waiting:
            module = waiting.pop()
            source, helpers, beside = self._module(module)
            code |= {module: source.digest} | beside
            waiting |= helpers - code.keys()
            words |= source.words
            for imported, _ in source.imports:
                top = imported.partition(".")[0]
                name = _DISTRIBUTIONS.get(top, top).lower()
                if name in self._versions:
                    libraries[name] = self._versions[name]
        prefixes = tuple(word for word in words if "/" in word)
        named = {
            name: self.data_digest(path)
            for name, path in self._data_files.items()
            if name.startswith(prefixes) or name.rpartition(".")[0] in words
        }
        return Footprint(code, named, libraries)

    def data_digest(self, path: Path) -> str:
        """Of what the file means: YAML's comments, layout and encoding do not count."""
        if path not in self._data:
            content = unix_lines(path.read_bytes())
            is_yaml = path.suffix == ".yaml"
            self._data[path] = self._memo(content, _yaml_digest, str) if is_yaml else digest(content)
        return self._data[path]

    def save(self) -> None:
        if self._unsaved:
            self._cache.put("memo", "code", self._unsaved)
            self._unsaved = {}

    def _module(self, module: str) -> tuple[_Source, set[str], dict[str, str]]:
        """A module's source, the modules of its package that it imports, and the files beside it that it names."""
        if module not in self._modules:
            path = self._locate(module)
            if path is None:
                raise ModuleNotFoundError(module)
            source = self._memo(path.read_bytes(), _scan, _Source)
            package = module if path.stem == "__init__" else module.rpartition(".")[0]
            helpers = set()
            for imported, name in source.imports:
                parent = resolve_name(imported, package)
                if parent.partition(".")[0] == module.partition(".")[0]:
                    helpers.add(f"{parent}.{name}" if name and self._locate(f"{parent}.{name}") else parent)
            beside = {
                f"{package}/{file.relative_to(path.parent).as_posix()}": self.data_digest(file)
                for file in _named_files(path.parent, source.words)
            }
            self._modules[module] = source, {helper for helper in helpers if self._locate(helper)}, beside
        return self._modules[module]

    def _locate(self, module: str) -> Path | None:
        top, *rest = module.split(".")
        if top not in self._roots:
            spec = find_spec(top)
            if spec is None or not spec.submodule_search_locations:
                return None
            self._roots[top] = Path(spec.submodule_search_locations[0])
        stem = "/".join([str(self._roots[top]), *rest])
        # Plain strings: this runs for every name that any module imports.
        return next((Path(file) for file in (f"{stem}.py", f"{stem}/__init__.py") if os.access(file, os.F_OK)), None)

    def _memo(self, content: bytes, compute: Callable[[bytes], T], shape: type[T]) -> T:
        key = digest(f"{compute.__name__} {_PYTHON} {self._own_digest} ".encode() + content)
        stored = self._unsaved.get(key) or self._cache.get("memo", key)
        if stored is None:
            stored = self._unsaved[key] = encode(compute(content))
        return msgspec.msgpack.decode(stored, type=shape)

    @cached_property
    def _own_digest(self) -> str:
        return digest(Path(__file__).read_bytes())

    @cached_property
    def _data_files(self) -> dict[str, Path]:
        return data.files()

    @cached_property
    def _versions(self) -> dict[str, str]:
        """Read off the installed packages' folder names, at a hundredth of the cost of importlib.metadata."""
        versions: dict[str, str] = {}
        for folder in reversed(sys.path):
            for entry in os.listdir(folder) if folder and Path(folder).is_dir() else ():  # noqa: PTH208
                if entry.endswith(".dist-info"):
                    name, _, version = entry.removesuffix(".dist-info").partition("-")
                    versions[name.lower()] = version
        return versions


def _named_files(folder: Path, words: frozenset[str]) -> list[Path]:
    """The files in `folder` that a word names, or that lie in a folder that a word names. Packages are not data."""
    files = []
    for name in {word.partition("/")[0] for word in words}.intersection(os.listdir(folder)):  # noqa: PTH208
        path = folder / name
        if not (path / "__init__.py").exists():
            files += [
                file for file in (path, *path.rglob("*")) if file.is_file() and file.suffix not in (".py", ".pyc")
            ]
    return files


def _scan(source: bytes) -> _Source:
    tree = ast.parse(source)
    imports = set()
    words = set()
    for node in ast.walk(tree):
        for field in ("body", "orelse"):
            if isinstance(statements := getattr(node, field, None), list):
                statements[:] = [statement for statement in statements if not _is_docstring(statement)]
        if isinstance(node, ast.Import):
            imports |= {(alias.name, "") for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imports |= {("." * node.level + (node.module or ""), alias.name) for alias in node.names}
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and re.fullmatch(r"\w[\w./-]*", node.value):
            words.add(node.value)
    return _Source(digest_of(ast.dump(tree)), frozenset(imports), frozenset(words))


def _is_docstring(statement: ast.AST) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _yaml_digest(content: bytes) -> str:
    import yaml

    try:
        # Events, not values: they are flat, so aliases are never expanded.
        events = yaml.parse(
            decode(content, "A file in conf/data"), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        )
        fields = ("anchor", "tag", "implicit", "value")
        return digest_of([(type(event).__name__, [getattr(event, name, None) for name in fields]) for event in events])
    except yaml.YAMLError:
        return digest(content)  # The stage that reads it will say what is wrong.
