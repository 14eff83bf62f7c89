"""One recipe with its inputs read, ready to be built, planned or verified."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import msgspec

from stp import data
from stp.build import explain
from stp.build.cache import Cache
from stp.build.fingerprint import Footprint
from stp.build.hashing import digest, encode, identity
from stp.build.journal import Consent, WouldSpend, refuse
from stp.build.lock import Entry
from stp.build.replies import Archive
from stp.build.runner import Run
from stp.build.stage import Stage, Summary
from stp.pipelines.compose import Composed
from stp.pipelines.pipeline import PACKS, Inputs, Place

SAMPLE_RECORD = data.SHIPPED / "packs" / "frontier" / "record"
"""With it, the sample builds the same pack on any machine, and needs no model."""


class Latest(msgspec.Struct, frozen=True):
    """What the cache remembers of a stage's last build here, to say later why it would run again."""

    key: str
    footprint: Footprint


@dataclass(frozen=True)
class Job:
    composed: Composed
    place: Place
    run: Run

    @property
    def settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = identity(self.composed.recipe)
        return settings

    @property
    def stages(self) -> list[Stage]:
        """Those that the job needs. One of a sweep goes without pages."""
        return [stage for stage in self.run.stored_stages if not (self.place.in_sweep and stage.view and stage.file)]

    def entry(self) -> Entry:
        """What the lock should hold. Runs whatever has yet to run."""
        results = {stage: self.run.result(stage.name) for stage in self.run.stored_stages if not stage.view}
        return Entry(
            pipeline=self.composed.kind,
            settings=self.settings,
            inputs=self.run.inputs,
            stages={stage.name: self.run.digest(stage.name) for stage in results},
            files={stage.file: self.run.digest(stage.name) for stage in results if stage.file},
            data=self._own_data([stage.name for stage in results]),
            models={model: weights for result in results.values() for model, weights in result.models.items()},
            record={stage.name: digest(result.record) for stage, result in results.items() if result.record},
            interrupted=next((stage.name for stage, result in results.items() if result.interrupted), ""),
        )

    def survey(self) -> Summary:
        """Looks ahead without storing a result or calling a shared or paid model."""
        survey = self.composed.pipeline.survey
        run = (
            self.run if self.run.mode == "plan" else replace(self.run, consent=refuse, mode="plan", results={}, ran=[])
        )
        try:
            return survey(self.composed.recipe, run) if survey else Summary("")
        except WouldSpend:
            return Summary("")

    def preview(self) -> str:
        """What to show before anything is spent on a model. Raises if the spending would be in vain."""
        survey = self.survey()
        if check := self.composed.pipeline.before_spending:
            check(self.composed.recipe, survey)
        return survey.text

    def changes(self, name: str, entry: Entry) -> list[str]:
        """How the settings and files that a stage reads differ from those of `entry`."""
        needs = self.run.needs(name)
        read = tuple(f"{need}.".removeprefix("recipe.") for need in needs if need.partition(".")[0] == "recipe")
        settings = explain.setting_changes(entry.settings, self.settings)
        changes = [change for key, change in settings.items() if f"{key}.".startswith(read)]
        if "files" in needs:
            changes += explain.file_changes(entry.inputs, self.run.inputs, self.composed.pipeline.noun)
        return changes

    def code_changes(self, name: str, entry: Entry) -> list[str]:
        """How a stage's code, data files and libraries differ, as far as the cache or else the lock remembers."""
        footprint = self.run.basis(name).footprint
        if latest := read_latest(self.run.cache, self.place.key).get(name):
            return explain.footprint_changes(latest.footprint, footprint)
        changed = explain.differing(entry.data, self._own_data([name]))
        return [f"conf/data/{file} changed" for file in changed if file in footprint.data]

    def remember(self) -> None:
        run = self.run
        latest = {stage.name: Latest(run.key(stage.name), run.basis(stage.name).footprint) for stage in self.stages}
        if run.cache.get("memo", f"latest {self.place.key}") != (value := encode(latest)):
            run.cache.put("memo", "latest", {f"latest {self.place.key}": value})

    def _own_data(self, stages: Sequence[str]) -> dict[str, str]:
        """Shipped data is like code: it reaches the lock only through what it makes."""
        read = {name: found for stage in stages for name, found in self.run.basis(stage).footprint.data.items()}
        shipped = {name: data.SHIPPED / data.OWN / name for name in read}
        return {
            name: found
            for name, found in read.items()
            if not shipped[name].is_file() or self.run.fingerprints.data_digest(shipped[name]) != found
        }


def open_job(
    composed: Composed,
    place: Place,
    cache: Cache,
    consent: Consent = refuse,
    mode: Literal["build", "plan", "verify"] = "build",
    inputs: Inputs | None = None,
) -> Job:
    pipeline = composed.pipeline
    if mode == "verify":
        archive = Archive([place.record], None)
    else:
        records = [place.record, place.home / "record", SAMPLE_RECORD]
        archive = Archive(list(dict.fromkeys(records)), cache, spares=sorted(PACKS.glob("*/record")))
    stages = pipeline.stages(composed.recipe)
    files, skipped = inputs or read_inputs(composed, place)
    run = Run(stages, composed.recipe, files, cache, archive, consent, mode, skipped=skipped)
    return Job(composed, place, run)


def read_inputs(composed: Composed, place: Place) -> Inputs:
    found = composed.pipeline.files(composed.recipe, place)
    inputs = found if isinstance(found, Inputs) else Inputs(found)
    return Inputs(dict(sorted(inputs.files.items())), inputs.skipped)


def read_latest(cache: Cache, key: str) -> dict[str, Latest]:
    stored = cache.get("memo", f"latest {key}")
    return msgspec.msgpack.decode(stored, type=dict[str, Latest]) if stored else {}
