"""Writes finished builds to their folders and to the lock, and never over a designer's edit."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from stp.build.hashing import digest, unix_lines
from stp.build.lock import FILE, Entry, Lock, read_lock, write_lock
from stp.build.record import decode_record
from stp.errors import AnswerIsNo, BadInput
from stp.files import decode, holds, unfinished, write_atomic
from stp.pipelines.job import Job

Writes = dict[Path, bytes | None]
"""None deletes."""


class Work(NamedTuple):
    edited: list[Path]
    """Left alone."""
    writes: Writes
    entry: Entry


def file_digest(path: Path) -> str:
    return digest(unix_lines(path.read_bytes()))


def edited_files(job: Job, before: Entry | None, after: Entry | None = None) -> list[Path]:
    """The job's files that hold something other than what the last build wrote."""
    edited = []
    for stage in job.run.stages:
        path = job.place.folder / stage.file
        if stage.file and not stage.view and path.exists():
            built = [entry.files.get(stage.file) for entry in (before, after) if entry]
            if (found := file_digest(path)) not in built and found not in _intended(job, path):
                edited.append(path)
    return edited


def refusal(job: Job, edited: Path) -> AnswerIsNo:
    return AnswerIsNo(
        f"{edited.as_posix()} has been edited or retuned since it was built, so it is left alone. To build this "
        f"recipe beside it, add name={job.composed.recipe.name}-2. To start afresh, move that file away."
    )


def work_left(job: Job, lock: Lock) -> Work:
    """What publishing a job would do. Refuses if an edit is in the way."""
    before, entry = lock.builds.get(job.place.key), job.entry()
    edited = edited_files(job, before, entry)
    unchanged = before is not None and before.files == entry.files
    if edited and not unchanged:
        raise refusal(job, edited[0])
    folder = job.place.folder
    wanted = _kept_inputs(job, before) | _records(job, before)
    for stage in job.stages:
        # Pages made from the built file would no longer show the edited one.
        if stage.file and folder / stage.file not in edited and not (stage.view and edited):
            wanted[folder / stage.file] = job.run.result(stage.name).output
    wanted |= dict.fromkeys(map(unfinished, [*wanted, Path(FILE)]))
    if before and unchanged and (job.place.read_only or all((folder / name).exists() for name in entry.files)):
        entry = msgspec.structs.replace(entry, history=before.history)
    writes = {path: data for path, data in wanted.items() if (path.exists() if data is None else not holds(path, data))}
    return Work(edited, writes, entry)


def publish(jobs: Sequence[Job]) -> list[Path]:
    """Returns the files that were left alone. The lock is written once, last, and not at all if nothing is new."""
    for job in jobs:
        for stage in job.stages:
            job.run.result(stage.name)
    try:
        lock, works = _look(jobs)
    except AnswerIsNo:  # What looks like an edit may be another build, between its files and its lock.
        with jobs[0].run.cache.exclusive():
            lock, works = _look(jobs)
    if any(work.writes or work.entry != lock.builds.get(job.place.key) for job, work in zip(jobs, works, strict=True)):
        for job, work in zip(jobs, works, strict=True):
            _note_intent(job, work)
            _save_old_replies(job, work.writes)
        with jobs[0].run.cache.exclusive():
            lock, works = _look(jobs)
            for job, work in zip(jobs, works, strict=True):
                _carry_out(job, work, lock)
            if not any(job.place.read_only for job in jobs):
                write_lock(lock)
    for job in jobs:
        job.remember()
    return [path for work in works for path in work.edited]


def _look(jobs: Sequence[Job]) -> tuple[Lock, list[Work]]:
    lock = read_lock()
    return lock, [work_left(job, lock) for job in jobs]


def _carry_out(job: Job, work: Work, lock: Lock) -> None:
    for path, content in work.writes.items():
        if content is None:
            path.unlink(missing_ok=True)
        else:
            write_atomic(path, content)
    lock.builds[job.place.key] = work.entry
    pins = lock.downloads.pop(job.place.key, {})
    if used := {key: pin for key, pin in pins.items() if pin.file in work.entry.inputs}:
        lock.downloads[job.place.key] = used


def _records(job: Job, before: Entry | None) -> Writes:
    records = {name: result.record for name, result in job.run.results.items() if result.record}
    stale = {path.stem for path in job.place.record.glob("*.json")} & (before.record.keys() if before else set())
    return {job.place.record / f"{name}.json": records.get(name) for name in sorted(records.keys() | stale)}


def _kept_inputs(job: Job, before: Entry | None) -> Writes:
    """A copy of each input. A copy is replaced or deleted only while it is as a build left it."""
    if not job.composed.pipeline.keeps_inputs or job.place.in_sweep:
        return {}
    corpus, files = job.place.corpus, job.run.files
    old = before.inputs if before else {}
    writes: Writes = {}
    for name in sorted(files.keys() | old.keys()):
        path = corpus / name
        if name not in files:
            if path.is_file() and path.resolve().is_relative_to(corpus.resolve()) and old[name] in _digests(path):
                writes[path] = None
        elif not path.exists():
            writes[path] = files[name]
        elif not holds(path, files[name]) and job.run.inputs[name] not in (found := _digests(path)):
            if not found & {old.get(name), *_intended(job, path)}:
                raise AnswerIsNo(
                    f"{path.as_posix()} has been edited, but it is only a copy, and the build reads the original. "
                    "Make the change there, and delete the copy."
                )
            writes[path] = files[name]
    return writes


def _digests(path: Path) -> set[str]:
    """Of a file as it is, and of its text, which git or an editor may have saved in another way."""
    content = path.read_bytes()
    try:
        return {digest(content), digest(decode(content, path.name).encode())}
    except BadInput:
        return {digest(content)}


def _note_intent(job: Job, work: Work) -> None:
    """If this process dies between a file and the lock, neither the old file nor the new must pass for an edit."""
    intents = {}
    for path, content in work.writes.items():
        if content is not None:
            present = {file_digest(path)}.intersection(_intended(job, path)) if path.is_file() else ()
            intents[f"wrote {path.as_posix()}"] = " ".join([digest(content), *present]).encode()
    if intents:
        job.run.cache.put("memo", "intent", intents)


def _intended(job: Job, path: Path) -> list[str]:
    return (job.run.cache.get("memo", f"wrote {path.as_posix()}") or b"").decode().split()


def _save_old_replies(job: Job, writes: Writes) -> None:
    """Replies that drop out of the record move to the cache, so that going back to a setting repeats no call."""
    for path in writes:
        if path.parent == job.place.record and path.is_file():
            with suppress(BadInput):  # A damaged record is simply replaced.
                job.run.archive.keep(path.stem, decode_record(path.read_bytes(), str(path)))
