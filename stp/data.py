"""Finds the files that ship with stp: configs, recipes, word lists and the sample corpus."""

import os
from pathlib import Path
from typing import TypeVar

import msgspec

from stp.errors import BadInput
from stp.files import read_text

T = TypeVar("T")

_PACKAGE = Path(__file__).parent
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
"""The folder that holds `conf/`, `recipes/` and `corpora/`: inside a wheel, or the checkout."""

OWN = Path("conf", "data")
"""The workspace's word lists and taxonomies."""

MAX_DATA_BYTES = 8 * 2**20


def locate(name: str) -> Path:
    """`conf/data/<name>.yaml`, from the workspace if it has one."""
    relative = OWN / f"{name}.yaml"
    return relative if relative.is_file() else SHIPPED / relative


def find(path: str) -> Path:
    """A path that a recipe gives: in the workspace, or else among the shipped samples."""
    given = Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib's raises on a folder such as ~drafts)
    if not given.exists():  # A recipe written on Windows should work elsewhere.
        given = Path(str(given).replace("\\", "/"))
    is_sample = given.parts[:1] == ("corpora",) and len(given.parts) > 1 and (SHIPPED / given).exists()
    return SHIPPED / given if is_sample and not given.exists() else given


def files() -> dict[str, Path]:
    """Every file under `conf/data`, by its path from there. The workspace's hide the shipped ones."""
    folders = (SHIPPED / OWN, OWN)
    return {
        path.relative_to(folder).as_posix(): path for folder in folders for path in folder.rglob("*") if path.is_file()
    }


def load(name: str, shape: type[T]) -> T:
    """A word list or taxonomy, checked against its record type."""
    path = locate(name)
    try:
        return msgspec.yaml.decode(read_text(path, MAX_DATA_BYTES), type=shape)
    except msgspec.DecodeError as error:
        raise BadInput(f"{path}: {error}. Correct that entry.") from None
