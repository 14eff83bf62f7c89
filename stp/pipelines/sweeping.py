"""Builds every combination of some settings, a stage at a time, so that jobs share all that they can."""

import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

from stp.build.cache import Cache
from stp.build.hashing import digest_of
from stp.build.lock import read_lock
from stp.build.runner import Result
from stp.build.stage import Stage, Summary
from stp.errors import BadInput, StpError
from stp.pipelines import catalogue, workers
from stp.pipelines.comparison import locked_entry, require_inputs, require_match
from stp.pipelines.compose import Composed, compose_build
from stp.pipelines.consent import Asker
from stp.pipelines.hydra_config import sweep_values
from stp.pipelines.job import Job, open_job, read_inputs
from stp.pipelines.pipeline import Inputs, Place
from stp.pipelines.publish import publish, work_left
from stp.pipelines.ranking import Outcome, Swept, rank, write_tables
from stp.pipelines.recipe_file import RecipeFile

MAX_JOBS = 1_000
TASKS_A_LAUNCH = 64
"""Results reach the cache after each launch, so a sweep that is killed loses at most this many."""


@dataclass
class _Entrant:
    """A job, and what has become of it."""

    words: tuple[str, ...]
    varied: tuple[str, ...]
    job: Job | None = None
    error: str = ""


def sweep(recipe: str, overrides: Sequence[str] = (), *, locked: bool = False, yes: bool = False) -> Swept:
    """Build each combination of values such as `seed=11,12,13` under `packs/<name>/sweep/`, and rank the results.

    `hydra/launcher=joblib` or `hydra/launcher=ray` among the overrides spreads the work. A job that fails is listed,
    and does not stop the others.
    """
    for_hydra = [word for word in overrides if re.match(r"\+*hydra\b", word)]
    launcher = workers.read_launcher(for_hydra)
    entrants = _expand(recipe, [word for word in overrides if word not in for_hydra])
    asker = Asker(yes)
    with Cache() as cache:
        jobs = _open(entrants, cache, asker, locked)
        asker.preview = jobs[0].preview
        while waiting := _next_stage(entrants):
            _run_stage(waiting, launcher, asker)
        lock = read_lock()
        for entrant in entrants:
            if (job := entrant.job) and not entrant.error:
                try:
                    if locked:
                        require_match(job, locked_entry(job.place.key))
                    work_left(job, lock)
                except StpError as error:
                    entrant.error = str(error)
        publish([entrant.job for entrant in entrants if entrant.job and not entrant.error])
        swept = rank([_outcome(entrant) for entrant in entrants], jobs[0].place.home / "sweep")
        with cache.exclusive():
            write_tables(swept)
    return swept


def _expand(recipe: str, words: Sequence[str]) -> list[_Entrant]:
    recipes = [recipe] if recipe in catalogue.recipes() else [name.strip() for name in recipe.split(",")]
    kind = RecipeFile(catalogue.find_recipe(recipes[0])).kind
    latest = {word.partition("=")[0].lstrip("+"): word for word in words}.values()
    axes = [[f"recipe={name}" for name in recipes], *(sweep_values(word, kind, MAX_JOBS + 1) for word in latest)]
    axes = [list(dict.fromkeys(axis)) for axis in axes]
    if not 1 <= prod(map(len, axes)) <= MAX_JOBS:
        raise BadInput(f"A sweep takes from 1 to {MAX_JOBS:,} jobs. Change the number of values.")
    return [
        _Entrant(chosen, tuple(sorted(word for word, axis in zip(chosen, axes, strict=True) if len(axis) > 1)))
        for chosen in product(*axes)
    ]


def _open(entrants: Sequence[_Entrant], cache: Cache, asker: Asker, locked: bool) -> list[Job]:
    """Composes each job and reads its inputs. If none can start, the fault is the command's."""
    read: dict[str, Inputs] = {}
    shared: dict[str, Result] = {}
    faults = []
    for entrant in entrants:
        try:
            composed = compose_build(entrant.words, cache)
            place = Place(f"{composed.recipe.name}/sweep/{_folder(entrant)}", read_only=locked)
            if (source := _source(composed)) not in read:
                read[source] = read_inputs(composed, place)
                print(*read[source].skipped, sep="\n", end="\n" * bool(read[source].skipped), file=sys.stderr)
            job = open_job(composed, place, cache, asker, inputs=read[source])
            job.run.shared = shared
            if locked:
                require_inputs(job, locked_entry(place.key))
            entrant.job = job
        except StpError as error:
            entrant.error = str(error)
            faults.append(error)
    if len(faults) == len(entrants):
        raise faults[0]
    return [entrant.job for entrant in entrants if entrant.job]


def _source(composed: Composed) -> str:
    """The same for jobs that read the same files."""
    recipe = composed.recipe
    return digest_of([recipe.name, getattr(recipe, "corpus", recipe)])


def _folder(entrant: _Entrant) -> str:
    """Such as `k=60,seed=11`."""
    label = ",".join(entrant.varied or sorted(entrant.words[1:]) or entrant.words)
    plain = re.sub(r"[^a-z0-9_.,=-]+", "-", label.lower())[:80].strip(".")
    return label if plain == label else f"{plain}-{digest_of(ascii(label))[:8]}"


def _next_stage(entrants: Sequence[_Entrant]) -> list[tuple[_Entrant, Job, Stage]]:
    """Each job's first stage that has yet to run, for the jobs that are furthest behind."""
    waiting = []
    for entrant in entrants:
        if (job := entrant.job) and not entrant.error:
            left = [stage for stage in job.stages if stage.name not in job.run.results]
            waiting += [(len(left), (entrant, job, left[0]))] if left else []
    most = max((left for left, _ in waiting), default=0)
    return [item for left, item in waiting if left == most]


def _run_stage(waiting: Sequence[tuple[_Entrant, Job, Stage]], launcher: Sequence[str], asker: Asker) -> None:
    alike: dict[str, list[tuple[_Entrant, Job, Stage]]] = defaultdict(list)
    for entrant, job, stage in waiting:
        try:
            if not job.run.is_cached(stage.name):
                alike[job.run.key(stage.name)].append((entrant, job, stage))
        except StpError as error:
            entrant.error = str(error)
    remote = [group for group in alike.values() if launcher and len(alike) > 1 and _can_travel(*group[0][1:])]
    for start in range(0, len(remote), TASKS_A_LAUNCH):
        batch = remote[start : start + TASKS_A_LAUNCH]
        tasks = [workers.Task.of(job.run, stage.name) for (_, job, stage), *_ in batch]
        print(f"· {tasks[0].name}: {len(tasks)} jobs sent to workers", file=sys.stderr, flush=True)
        for group, task, result in zip(batch, tasks, workers.launch(tasks, launcher), strict=True):
            if isinstance(result, Result):
                group[0][1].run.adopt(task.name, result)
            _settle(group, result)
    for group in alike.values():
        entrant, job, stage = group[0]
        if stage.name not in job.run.results and not entrant.error:
            try:
                _settle(group, job.run.result(stage.name))
            except Exception as error:  # One job's fault, even a bug, must not cost the others their results.
                if error is asker.refusal:
                    raise
                _settle(group, workers.describe(error))


def _settle(group: Sequence[tuple[_Entrant, Job, Stage]], result: Result | str) -> None:
    """Jobs that share a stage share its failure too. Its success they find in the cache."""
    if isinstance(result, str):
        for entrant, _, stage in group:
            entrant.error = f"{stage.name}: {result}"
    elif result.interrupted:
        raise KeyboardInterrupt


def _can_travel(job: Job, stage: Stage) -> bool:
    """Every stage up to the last that may call a model stays with the parent, as do those too slight to send."""
    later = job.stages[job.stages.index(stage) :]
    needs_parent = any({"journal", "files"} & set(job.run.needs(other.name)) for other in later)
    return not (needs_parent or stage.file or stage.view)


def _outcome(entrant: _Entrant) -> Outcome:
    varied = {key: value for key, _, value in (word.partition("=") for word in entrant.varied)}
    if entrant.error or not entrant.job:
        return Outcome(varied, entrant.words, error=entrant.error)
    job = entrant.job
    summary = job.run.read("summary", Summary)
    return Outcome(
        varied,
        entrant.words,
        folder=job.place.folder.as_posix(),
        ok=summary.ok,
        situations=summary.facts.get("situations"),
        score=summary.facts.get("score"),
        files=job.entry().files,
        ran=job.run.ran,
    )
