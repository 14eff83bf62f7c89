"""Holds a job to its entry in the lock, and names the first thing that differs."""

from stp.build import explain
from stp.build.hashing import digest
from stp.build.lock import Entry, read_lock
from stp.errors import AnswerIsNo
from stp.pipelines.job import Job


def locked_entry(key: str) -> Entry:
    if entry := read_lock().builds.get(key):
        return entry
    raise AnswerIsNo(f"stp.lock has no build named {key}. Build it first, without --locked.")


def _input_difference(job: Job, entry: Entry) -> str:
    """The first stage whose settings or files are not those of `entry`, and how; or nothing. Runs no stage."""
    for stage in job.run.stored_stages:
        if changes := job.changes(stage.name, entry):
            return f"stage {stage.name}: {'; '.join(changes)}"
    unread = explain.setting_changes(entry.settings, job.settings).values()
    return f"the settings: {'; '.join(unread)}" if unread else ""


def require_match(job: Job, entry: Entry) -> None:
    require_inputs(job, entry)
    _refuse(job, _output_difference(job, entry))


def require_inputs(job: Job, entry: Entry) -> None:
    if entry.interrupted:
        raise AnswerIsNo(
            f"The last build of {job.place.key} was stopped during {entry.interrupted}. Build it to the end."
        )
    _refuse(job, _input_difference(job, entry))


def _refuse(job: Job, difference: str) -> None:
    if difference:
        raise AnswerIsNo(
            f"{job.place.key} differs from stp.lock at {difference}. Undo that, or build without --locked to accept it."
        )


def _output_difference(job: Job, entry: Entry) -> str:
    for name in (stage.name for stage in job.run.stored_stages if not stage.view):
        record = job.run.result(name).record
        if (digest(record) if record else None) != entry.record.get(name):
            return (
                f"stage {name}: its model replies are not the pinned ones ({job.place.record.as_posix()}/{name}.json)"
            )
        if job.run.digest(name) != entry.stages.get(name):
            causes = job.code_changes(name, entry) or ["the lock was probably written by another version of stp"]
            return f"stage {name}: the same inputs give another output; {'; '.join(causes)}"
    made = job.entry()
    for field, prefix in (("data", "conf/data/"), ("models", "model "), ("stages", "stage "), ("files", "file ")):
        if names := explain.differing(getattr(entry, field), getattr(made, field)):
            return prefix + names[0]
    return ""
