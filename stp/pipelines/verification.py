"""Recomputes a build and its history from the inputs and the record, trusting no cache."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from stp.build.cache import Cache
from stp.build.hashing import digest, unix_lines
from stp.build.lock import Entry
from stp.build.stage import load_function
from stp.errors import AnswerIsNo, BadInput
from stp.pipelines import history
from stp.pipelines.comparison import locked_entry, require_match
from stp.pipelines.compose import Composed, compose_build, compose_over
from stp.pipelines.job import Job, open_job
from stp.pipelines.pipeline import Place
from stp.pipelines.publish import file_digest

REPLAYS = {"tune": "stp.pipelines.tune:replay", "retune": "stp.pipelines.retune:replay"}


class Verified(msgspec.Struct, frozen=True):
    name: str
    stages: list[str]
    steps: list[str]
    """The edits, tunes and retunes that were replayed."""
    files: dict[str, str]
    """Each file's SHA-256."""


def verify(recipe: str, overrides: Sequence[str] = ()) -> Verified:
    """Recompute a recipe from its inputs and recorded model replies. Raises AnswerIsNo at the first difference."""
    with Cache() as cache:
        composed = compose_build([f"recipe={recipe}", *overrides], cache)
        return _verify(composed, composed.recipe.name, cache)


def verify_pack(pack: str | Path, overrides: Sequence[str] = ()) -> Verified:
    """Like `verify`, without the recipe: from the settings in the lock and the stories kept beside the pack."""
    opened = history.open_pack(pack, overrides)
    if opened.workspace != Path.cwd().resolve():
        raise BadInput(f"{opened.path} is not in this folder's stp.lock. Run stp where the pack was built.")
    with Cache() as cache:
        return _verify(Composed("pack", opened.recipe), opened.key, cache)


def _verify(composed: Composed, key: str, cache: Cache) -> Verified:
    entry = locked_entry(key)
    job = open_job(composed, Place(key, read_only=True), cache, mode="verify")
    require_match(job, entry)
    files = dict(entry.files)
    if entry.history:
        files[history.PACK_FILE] = _replay(job, entry)
    for name, expected in files.items():
        path = job.place.folder / name
        if not path.is_file():
            raise AnswerIsNo(f"The build matches stp.lock, but {path.as_posix()} is missing. Build with --locked.")
        if file_digest(path) != expected:
            remedy = f" `stp tune pack={key}` records the edit." if name == history.PACK_FILE else ""
            raise AnswerIsNo(f"The build matches stp.lock, but {path.as_posix()} has been edited since.{remedy}")
    return Verified(key, job.run.ran, [step.kind for step in entry.history], files)


def _replay(job: Job, entry: Entry) -> str:
    folder = job.place.folder
    pack = job.run.result("pack").output
    for number, step in enumerate(entry.history, 1):
        if step.kind == history.EDIT:
            pack = history.read_kept(folder, step.output)
        elif step.kind in REPLAYS:
            recipe = compose_over(history.step_settings(entry, step), (), job.run.cache).recipe
            inputs = history.read_kept(folder, step.inputs) if step.inputs else b""
            pack = unix_lines(load_function(REPLAYS[step.kind])(pack, recipe, inputs))
        if digest(pack) != step.output:
            raise AnswerIsNo(
                f"{job.place.key} differs from stp.lock at step {number} of its history: the {step.kind} gives "
                "other numbers. The lock was probably written by another version of stp."
            )
    return digest(pack)
