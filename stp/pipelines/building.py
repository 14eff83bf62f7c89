"""Builds a recipe."""

import sys
from collections.abc import Sequence
from typing import Any

import msgspec

from stp.build.cache import Cache
from stp.build.lock import read_lock
from stp.build.stage import Summary
from stp.pipelines.comparison import locked_entry, require_match
from stp.pipelines.compose import compose_build
from stp.pipelines.consent import Asker
from stp.pipelines.history import restore
from stp.pipelines.job import Job, open_job
from stp.pipelines.pipeline import Place
from stp.pipelines.publish import edited_files, publish, refusal


class Built(msgspec.Struct, frozen=True):
    name: str
    folder: str
    ok: bool
    """For a pack, whether it is viable."""
    text: str
    facts: dict[str, Any]
    ran: list[str]
    """The stages that were not in the cache."""
    left_alone: list[str]
    """Files that have been edited or retuned."""


def build_recipe(recipe: str, overrides: Sequence[str] = (), *, locked: bool = False, yes: bool = False) -> Built:
    """Build a recipe into `packs/<name>/` and pin it in `stp.lock`.

    `locked` fails rather than change the lock. `yes` agrees to calls to a shared or paid model.
    """
    with Cache() as cache:
        composed = compose_build([f"recipe={recipe}", *overrides], cache)
        place = Place(composed.recipe.name, read_only=locked)
        entry = locked_entry(place.key) if locked else read_lock().builds.get(place.key)
        asker = Asker(yes)
        job = open_job(composed, place, cache, asker)

        def preview() -> str:
            if edited := edited_files(job, entry):  # Spend nothing on a pack that could not be written.
                raise refusal(job, edited[0])
            return job.preview()

        asker.preview = preview
        for line in job.run.skipped:
            print(line, file=sys.stderr)
        if entry and locked:
            require_match(job, entry)
            restore(place.folder, entry)
        left_alone = [path.as_posix() for path in publish([job])]
        summary = job.run.read("summary", Summary)
        rates = _rejection_rates(job)
    text = "\n".join([*rates, summary.text])
    if left_alone:
        text = (
            f"{left_alone[0]} has been edited or retuned, and is left alone. The recipe still builds what it did.\n"
            f"To build a fresh copy beside it, add name={place.key}-2."
        )
    ok = summary.ok or bool(left_alone)
    return Built(place.key, place.folder.as_posix(), ok, text, summary.facts, job.run.ran, left_alone)


def _rejection_rates(job: Job) -> list[str]:
    """How often a generation model's replies were rejected, for each task."""
    records = [
        result.record
        for name, result in job.run.results.items()
        if result.record and "recipe.generate" in job.run.needs(name)
    ]
    if not records:
        return []
    from stp.providers.rates import rates

    return [str(rate) for rate in rates(records)]
