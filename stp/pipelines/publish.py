"""Writes a finished build to its folder and to the lock, and never over a designer's edit."""

from pathlib import Path

import msgspec

from stp.build.hashing import digest, unix_lines
from stp.build.lock import Entry, read_lock, write_lock
from stp.build.record import decode_record
from stp.errors import AnswerIsNo
from stp.files import holds, write_atomic
from stp.pipelines.job import Job


def file_digest(path: Path) -> str:
    return digest(unix_lines(path.read_bytes()))


def edited_files(job: Job, before: Entry | None, after: Entry | None = None) -> list[Path]:
    """The job's files that hold something other than what a build wrote."""
    edited = []
    for stage in job.run.stages:
        path = job.place.folder / stage.file
        if stage.file and not stage.view and path.exists():
            found = file_digest(path)
            built = [entry.files.get(stage.file) for entry in (before, after) if entry]
            if found not in built and not job.run.cache.get("memo", _intent(path, found)):
                edited.append(path)
    return edited


def refusal(job: Job, edited: Path) -> AnswerIsNo:
    return AnswerIsNo(
        f"{edited.as_posix()} has been edited or retuned since it was built, so it is left alone. To build this "
        f"recipe beside it, add name={job.composed.recipe.name}-2. To start afresh, move that file away."
    )


def publish(job: Job) -> list[Path]:
    """Returns the files that were left alone. A build with nothing to write takes no lock."""
    entry = job.entry()
    before = read_lock().builds.get(job.place.key)
    edited, writes, merged = _work(job, before, entry)
    if writes or merged != before:
        cache = job.run.cache
        # Noted first: if this process dies between the file and the lock, the file must not pass for an edit.
        cache.put("memo", "intent", {_intent(job.place.folder / name, made): b"1" for name, made in entry.files.items()})
        _save_old_replies(job, writes)
        with cache.exclusive():
            lock = read_lock()
            before = lock.builds.get(job.place.key)
            edited, writes, lock.builds[job.place.key] = _work(job, before, entry)
            for path, content in writes.items():
                if content is None:
                    path.unlink(missing_ok=True)
                else:
                    write_atomic(path, content)
            if not job.place.read_only:
                write_lock(lock)
    job.remember()
    return edited


def _work(job: Job, before: Entry | None, entry: Entry) -> tuple[list[Path], dict[Path, bytes | None], Entry]:
    """The edited files, what to write (or, for None, delete), and the lock's entry."""
    edited = edited_files(job, before, entry)
    unchanged = before is not None and before.files == entry.files
    if edited and not unchanged:
        raise refusal(job, edited[0])
    folder = job.place.folder
    wanted = _kept_inputs(job, before) | _records(job, before)
    for stage in job.run.stored_stages:
        # Pages made from the built file would no longer show the edited one.
        if stage.file and folder / stage.file not in edited and not (stage.view and edited):
            wanted[folder / stage.file] = job.run.result(stage.name).output
    if before and unchanged and (job.place.read_only or all((folder / name).exists() for name in entry.files)):
        entry = msgspec.structs.replace(entry, history=before.history)
    writes = {path: data for path, data in wanted.items() if (path.exists() if data is None else not holds(path, data))}
    return edited, writes, entry


def _records(job: Job, before: Entry | None) -> dict[Path, bytes | None]:
    records = {name: result.record for name, result in job.run.results.items() if result.record}
    names = records.keys() | (before.record if before else {})
    return {job.place.record / f"{name}.json": records.get(name) for name in sorted(names)}


def _kept_inputs(job: Job, before: Entry | None) -> dict[Path, bytes | None]:
    """A copy of each input. Only the untouched copy of a file that has left the corpus is deleted."""
    if not job.composed.pipeline.keeps_inputs or job.place.folder != job.place.home:
        return {}
    corpus = job.place.corpus
    kept: dict[Path, bytes | None] = {
        path: None
        for name in (before.inputs.keys() - job.run.files.keys() if before else ())
        if (path := corpus / name).is_file() and path.resolve().is_relative_to(corpus.resolve())
        if before and file_digest(path) == before.inputs[name]
    }
    return kept | {corpus / name: content for name, content in job.run.files.items()}


def _save_old_replies(job: Job, writes: dict[Path, bytes | None]) -> None:
    """Replies that drop out of the record move to the cache, so that going back to a setting repeats no call."""
    for path in writes:
        if path.parent == job.place.record and path.is_file():
            job.run.archive.keep(path.stem, decode_record(path.read_bytes(), str(path)))


def _intent(path: Path, made: str) -> str:
    return f"wrote {path.as_posix()} {made}"
