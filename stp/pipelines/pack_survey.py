"""A look ahead that spends nothing: the stories found, whether they are enough, and the model calls to expect."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec

from stp.build.explain import count
from stp.build.journal import WouldSpend
from stp.build.runner import Run
from stp.build.stage import Summary
from stp.pipelines.compose import load_group
from stp.pipelines.pack_recipe import PackRecipe
from stp.pipelines.pipeline import load_pipeline
from stp.providers.settings import Builtin, LocalEmbed, steps
from stp.situations.settings import GateSettings, needs_model

if TYPE_CHECKING:
    from stp.corpus.records import Corpus
    from stp.writing.records import Sufficiency


def survey(recipe: PackRecipe, run: Run) -> Summary:
    corpus: Corpus = run.value("split")
    words = sum(story.words for story in corpus.stories)
    lines = [f"{count(len(corpus.stories), ('story', 'stories')).capitalize()}, {words:,} words"]
    lines += [f"  {story.words:>6,}  {story.title}  ({story.file})" for story in corpus.stories]
    notices = [str(notice) for notice in corpus.notices]
    lines += ["", *notices] if notices else []

    outlined, estimated = _outlined(recipe, run)
    sufficiency: Sufficiency = outlined.value("outline").sufficiency
    lines += ["", *filter(None, [outlined.value("gate").note]), str(sufficiency)]
    lines += ["That is an estimate, made without the model."] * estimated

    calls = []
    if steps(recipe.generate) or needs_model(recipe.gate) or not isinstance(recipe.embed, LocalEmbed):
        from stp.pipelines.forecast import forecast

        calls = forecast(recipe, run, outlined)
    lines += ["Model calls to expect:" + ("" if calls else " none."), *(f"  {spend}" for spend in calls)]
    facts = {
        "stories": [{"file": story.file, "title": story.title, "words": story.words} for story in corpus.stories],
        "notices": notices,
        "sufficiency": msgspec.to_builtins(sufficiency) | {"estimated": estimated},
        "model_calls": msgspec.to_builtins(calls),
    }
    return Summary("\n".join(lines), facts, sufficiency.found >= sufficiency.needed)


def _outlined(recipe: PackRecipe, run: Run) -> tuple[Run, bool]:
    """A run that has reached the outline, and whether it had to do without a shared or paid model to get there."""
    try:
        run.result("outline")
        return run, False
    except WouldSpend:
        gate = load_group("gate", "default", GateSettings) if needs_model(recipe.gate) else recipe.gate
        free = msgspec.structs.replace(recipe, embed=LocalEmbed(), generate=Builtin(), gate=gate)
        # The skim, unlike the builtin read, puts up with types that only the model is meant to know.
        skim = next((msgspec.structs.replace(stage, name="read") for stage in run.stages if stage.name == "skim"), None)
        stages = [skim if skim and stage.name == "read" else stage for stage in load_pipeline("pack").stages(free)]
        return replace(run, stages=stages, recipe=free, results={}, ran=[]), True
