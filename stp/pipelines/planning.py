"""Says what a build would do, and why."""

from collections.abc import Sequence
from typing import Any

import msgspec

from stp.build.cache import Cache
from stp.build.journal import WouldSpend
from stp.build.lock import Entry, read_lock
from stp.errors import AnswerIsNo
from stp.pipelines.compose import compose_build
from stp.pipelines.job import Job, open_job
from stp.pipelines.pipeline import Place
from stp.pipelines.publish import edited_files, refusal


class PlannedStage(msgspec.Struct, frozen=True):
    name: str
    cached: bool
    why: str


class Plan(msgspec.Struct, frozen=True):
    stages: list[PlannedStage]
    ok: bool
    """For a pack, whether the corpus is large enough."""
    text: str
    facts: dict[str, Any]
    """For a pack: `stories`, `skipped`, `notices`, `sufficiency` and `model_calls`."""


def plan(recipe: str, overrides: Sequence[str] = ()) -> Plan:
    """What was found in the inputs, which stages would run and why, and the model calls to expect.

    It calls no generation model and writes no pack.
    """
    with Cache() as cache:
        composed = compose_build([f"recipe={recipe}", *overrides], cache)
        job = open_job(composed, Place(composed.recipe.name), cache, mode="plan")
        entry = read_lock().builds.get(job.place.key)
        survey = job.survey()
        stages = _stages(job, entry)
        lines = [*job.run.skipped, *([survey.text, ""] if survey.text else []), "Stages"]
        width = max(len(stage.name) for stage in stages)
        lines += [f"  {s.name:<{width}}  {'cached' if s.cached else f'would run: {s.why}'}" for s in stages]
        if not composed.pipeline.survey and (spending := _spending(job)):
            lines += ["", f"Model calls to expect: {spending}"]
        lines += [f"\n{refusal(job, path)}" for path in edited_files(job, entry)]
    return Plan(stages, survey.ok, "\n".join(lines), survey.facts | {"skipped": job.run.skipped})


def _stages(job: Job, entry: Entry | None) -> list[PlannedStage]:
    run = job.run
    planned = []
    for name in (stage.name for stage in run.stored_stages):
        knowable = all(earlier in run.results for earlier in run.upstream(name))
        cached = knowable and run.is_cached(name) and name not in run.ran
        planned.append(PlannedStage(name, cached, "" if cached else _why(job, name, entry)))
    return planned


def _why(job: Job, name: str, entry: Entry | None) -> str:
    if entry is None:
        return "not built before"
    run = job.run
    reasons = job.changes(name, entry) + job.code_changes(name, entry)
    upstream = run.upstream(name)
    if changed := [
        other for other in upstream if other in run.results and run.digest(other) != entry.stages.get(other)
    ]:
        reasons.append(f"{' and '.join(changed)} changed")
    if not reasons and (waiting := [other for other in upstream if other not in run.results]):
        reasons.append(f"follows {' and '.join(waiting)}")
    return "; ".join(reasons) or "not in the cache"


def _spending(job: Job) -> str:
    """The first batch of calls that the build would ask consent for."""
    stages = job.run.stored_stages
    try:
        for stage in stages:
            if "consent" in job.run.needs(stage.name):
                job.run.result(stage.name)
    except WouldSpend as spending:
        return str(spending)
    except AnswerIsNo as stop:
        return f"unknown. {stop}"
    return ""
