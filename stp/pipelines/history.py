"""A pack's life after its build: edits, tunes and retunes, kept in `record/history/` and pinned in the lock."""

import glob
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from stp.build.cache import Cache
from stp.build.hashing import digest, identity, unix_lines
from stp.build.lock import FILE, Entry, Step, read_lock, write_lock
from stp.errors import AnswerIsNo, BadInput
from stp.files import read_bytes, write_atomic
from stp.pipelines.compose import compose_build, compose_over, take
from stp.pipelines.pipeline import PACKS
from stp.spelling import nearest

if TYPE_CHECKING:
    from stp.pipelines.pack_recipe import PackRecipe

PACK_FILE = "pack.json"
EDIT = "edit"
MAX_BYTES = 64 * 2**20


@dataclass(frozen=True)
class OpenPack:
    path: Path
    data: bytes
    """The file as it was when opened."""
    recipe: "PackRecipe"
    workspace: Path | None = None
    """The folder whose lock has the pack's build. None for a loose file."""
    key: str = ""

    @property
    def entry(self) -> Entry | None:
        return read_lock(self.workspace / FILE).builds.get(self.key) if self.workspace else None


class Undone(msgspec.Struct, frozen=True):
    pack: str
    steps: list[str]
    """The kinds of step that were undone, the latest first."""
    kept: str
    """Where the pack as it stood has been put."""


def open_pack(pack: str | Path, overrides: Sequence[str] = ()) -> OpenPack:
    """A pack by name, folder or file, with the settings that it was built with and `overrides` on top."""
    path = _find(pack)
    data = read_bytes(path, MAX_BYTES)
    workspace, key, entry = _find_build(path)
    with Cache() as cache:
        memory = cache if cache.path.is_file() else None  # Looking at a pack leaves no cache behind.
        if take(overrides, "recipe")[0]:
            composed = compose_build(overrides, memory)
        else:
            composed = compose_over(entry.settings if entry else {}, overrides, memory)
    if composed.kind != "pack":
        raise BadInput(f"That recipe makes a {composed.kind} report. Name the pack's own recipe, or none.")
    return OpenPack(path, data, composed.recipe, workspace, key)


def save_step(opened: OpenPack, kind: str, after: bytes, inputs: bytes = b"") -> None:
    """Replace the pack with `after`, having recorded any hand edit and then this step."""
    if opened.workspace is None:
        _save_loose(opened, kind, after, inputs)
        return
    with Cache(opened.workspace) as cache, cache.exclusive():
        lock = read_lock(opened.workspace / FILE)
        entry = lock.builds[opened.key]
        _require_unchanged(opened)
        steps = _with_edit(entry, opened.data)
        if after != opened.data:
            settings = identity(opened.recipe)
            changed = {section: value for section, value in settings.items() if entry.settings.get(section) != value}
            steps.append(Step(kind, _keep(opened, after), _keep(opened, inputs) if inputs else "", changed))
        if steps != list(entry.history):
            _keep(opened, opened.data)
            write_atomic(opened.path, after)
            lock.builds[opened.key] = msgspec.structs.replace(entry, history=tuple(steps))
            write_lock(lock, opened.workspace / FILE)


def earlier_inputs(opened: OpenPack, kind: str) -> list[bytes]:
    """The inputs of the recorded steps of one kind, the oldest first."""
    if opened.workspace is None:
        return [path.read_bytes() for path in _beside(opened, kind)]
    steps = entry.history if (entry := opened.entry) else ()
    return [read_kept(opened.path.parent, step.inputs) for step in steps if step.kind == kind and step.inputs]


def earlier_packs(opened: OpenPack) -> list[bytes]:
    """Every earlier state of the pack that has been kept, the oldest first."""
    if not (entry := opened.entry):
        return [path.read_bytes() for path in _beside(opened, "bak")]
    states = dict.fromkeys([entry.files[PACK_FILE], *(step.output for step in entry.history)])
    paths = [kept_path(opened.path.parent, state) for state in states]
    return [unix_lines(path.read_bytes()) for path in paths if path.is_file()]


def restore(folder: Path, entry: Entry) -> None:
    """Put back a missing pack as its last recorded step left it."""
    if entry.history and not (folder / PACK_FILE).exists():
        write_atomic(folder / PACK_FILE, read_kept(folder, last_state(entry)))


def undo(pack: str | Path, steps: int = 1) -> Undone:
    """Take back the latest edits, tunes or retunes. The pack as it stood stays in `record/history/`."""
    opened = open_pack(pack)
    if opened.workspace is None:
        raise BadInput(f"{opened.path} was not built in a workspace, so it has no history. Look for its .bak copies.")
    with Cache(opened.workspace) as cache, cache.exclusive():
        lock = read_lock(opened.workspace / FILE)
        entry = lock.builds[opened.key]
        _require_unchanged(opened)
        history = _with_edit(entry, opened.data)
        if not 1 <= steps <= len(history):
            done = ", ".join(step.kind for step in history) or "none"
            raise AnswerIsNo(f"Cannot undo {steps} of the steps since {opened.key} was built. They are: {done}.")
        restored = msgspec.structs.replace(entry, history=tuple(history[:-steps]))
        earlier = _earlier_state(opened, restored, cache)
        kept = kept_path(opened.path.parent, _keep(opened, opened.data))
        write_atomic(opened.path, earlier)
        lock.builds[opened.key] = restored
        write_lock(lock, opened.workspace / FILE)
    return Undone(opened.path.as_posix(), [step.kind for step in reversed(history[-steps:])], kept.as_posix())


def last_state(entry: Entry) -> str:
    return entry.history[-1].output if entry.history else entry.files[PACK_FILE]


def step_settings(entry: Entry, step: Step) -> dict[str, Any]:
    return entry.settings | step.settings


def kept_path(folder: Path, name: str) -> Path:
    return folder / "record" / "history" / f"{name[:16]}.json"


def read_kept(folder: Path, name: str) -> bytes:
    path = kept_path(folder, name)
    if not path.is_file() or digest(data := unix_lines(path.read_bytes())) != name:
        raise AnswerIsNo(f"{path.as_posix()} is missing or has been altered. Restore it from version control.")
    return data


def _earlier_state(opened: OpenPack, entry: Entry, cache: Cache) -> bytes:
    """A pack that was edited before any tune has no copy of itself as built, but the cache has, or a build will."""
    state = last_state(entry)
    if entry.history or kept_path(opened.path.parent, state).is_file():
        return read_kept(opened.path.parent, state)
    if built := cache.get("output", state):
        return built
    raise AnswerIsNo(f"The cache no longer has {opened.key} as built. Run its recipe, which spares edits, then undo.")


def _with_edit(entry: Entry, data: bytes) -> list[Step]:
    found = digest(unix_lines(data))
    return [*entry.history, *([Step(EDIT, found)] if found != last_state(entry) else [])]


def _keep(opened: OpenPack, data: bytes) -> str:
    data = unix_lines(data)
    write_atomic(kept_path(opened.path.parent, digest(data)), data)
    return digest(data)


def _save_loose(opened: OpenPack, kind: str, after: bytes, inputs: bytes) -> None:
    """With no lock to hold its history, a pack's earlier states lie beside it as `pack.json.1.bak` and so on."""
    if after != opened.data:
        _require_unchanged(opened)
        number = max(map(_number, _beside(opened, "*")), default=0) + 1
        write_atomic(Path(f"{opened.path}.{number}.bak"), opened.data)
        write_atomic(opened.path, after)
        if inputs:
            write_atomic(Path(f"{opened.path}.{number}.{kind}"), inputs)


def _beside(opened: OpenPack, suffix: str) -> list[Path]:
    paths = opened.path.parent.glob(f"{glob.escape(opened.path.name)}.*.{suffix}")
    return sorted((path for path in paths if path.suffixes[-2][1:].isdecimal()), key=_number)


def _number(path: Path) -> int:
    return int(path.suffixes[-2][1:])


def _require_unchanged(opened: OpenPack) -> None:
    if read_bytes(opened.path, MAX_BYTES) != opened.data:
        raise AnswerIsNo(f"{opened.path} was edited while stp worked on it, so it is left alone. Run this again.")


def _find(pack: str | Path) -> Path:
    given = Path(pack).expanduser()
    for path in (given, given / PACK_FILE, PACKS / given / PACK_FILE):
        if path.is_file():
            return path
    names = [path.parent.name for path in PACKS.glob(f"*/{PACK_FILE}")]
    unbuilt = "Build one with `stp recipe=NAME`, or give the path of a pack.json."
    remedy = f"The nearest is pack={nearest(str(pack), names)}." if names else unbuilt
    raise BadInput(f"There is no pack at {pack}. {remedy}")


def _find_build(path: Path) -> tuple[Path | None, str, Entry | None]:
    """The workspace whose lock knows this file, wherever stp is run from."""
    folder = path.parent.resolve()
    for packs in folder.parents if path.name == PACK_FILE else ():
        if packs.name == PACKS.name:
            key = folder.relative_to(packs).as_posix()
            if (entry := read_lock(packs.parent / FILE).builds.get(key)) and entry.pipeline == "pack":
                return packs.parent, key, entry
    return None, "", None
