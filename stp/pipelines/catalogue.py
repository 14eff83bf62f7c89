"""The recipes and config groups within reach. A workspace's own hide the shipped ones of the same name."""

from pathlib import Path

from stp.data import SHIPPED
from stp.errors import BadInput
from stp.spelling import nearest

ROOTS = (SHIPPED, Path())
"""Later ones win."""

_NOT_GROUPS = ("data", "hydra")


def recipes() -> dict[str, Path]:
    paths = (path for root in ROOTS for path in sorted(root.glob("recipes/*")))
    return {path.stem: path for path in paths if path.suffix.lower() in (".yaml", ".yml")}


def find_recipe(name: str) -> Path:
    """By name, or by the path of its file."""
    known = recipes()
    if path := known.get(name):
        return path
    if Path(name).suffix.lower() in (".yaml", ".yml") and Path(name).is_file():
        return Path(name)
    raise BadInput(
        f"There is no recipes/{name}.yaml. The nearest is recipe={nearest(name, known)}, "
        f"of {', '.join(sorted(known))}. `stp init` writes a new one."
    )


def groups() -> dict[str, list[str]]:
    """Each config group and its options."""
    found: dict[str, set[str]] = {}
    for path in config_files():
        if path.parent.name != "conf":
            found.setdefault(path.parent.name, set()).add(path.stem)
    return {group: sorted(options) for group, options in sorted(found.items())}


def check_option(group: str, option: str, where: str = "") -> None:
    known = groups()
    if group not in known:
        raise BadInput(f"{where}There is no config group {group}. The nearest is {nearest(group, known)}.")
    if (group, option) == ("embed", "anthropic"):
        raise BadInput(f"{where}Anthropic has no embeddings. Choose embed from {', '.join(known[group])}.")
    if option not in known[group]:
        hint = " To name a folder of stories, set corpus.path." if group == "corpus" else ""
        raise BadInput(
            f"{where}{group}={option} is not an option. The nearest is {nearest(option, known[group])}, "
            f"of {', '.join(known[group])}.{hint}"
        )


def config_files() -> list[Path]:
    """All that Hydra may read."""
    folders = [root / "conf" for root in ROOTS]
    folders += [path for folder in folders for path in sorted(folder.glob("*/")) if path.name not in _NOT_GROUPS]
    return [path for folder in folders for path in sorted(folder.glob("*.yaml"))]
