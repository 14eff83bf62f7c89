"""The model calls that a pack's build would make, worked out without making any."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from stp.build.journal import refuse
from stp.build.replies import StageJournal
from stp.build.runner import Run
from stp.build.stage import Summary
from stp.errors import AnswerIsNo
from stp.pipelines.pack_recipe import PackRecipe
from stp.providers.endpoint import find_endpoint
from stp.providers.settings import Builtin, LocalEmbed, steps
from stp.providers.slots import Answer, Generator, Question
from stp.providers.spending import Spend
from stp.situations.settings import needs_model

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from stp.providers.embedding import RecordedEmbedder

R = TypeVar("R")


def forecast(recipe: PackRecipe, run: Run, stand_in: Run) -> list[Spend]:
    """Retries aside. `stand_in` has reached the outline, by the builtin reader if need be.

    A stage whose inputs wait on a model is sized from the stand-in's, and marked as rough.
    """
    from stp.providers.embedding import RecordedEmbedder
    from stp.providers.generation import open_generator
    from stp.situations.embed import embed_members
    from stp.situations.gates import gate_clusters
    from stp.situations.modelled import reading_calls
    from stp.situations.taxonomy import load_taxonomy
    from stp.writing.assist import assist_calls

    journal, taxonomy = StageJournal(run.archive), load_taxonomy(recipe.taxonomy.file)
    generator, work = open_generator(recipe.generate, journal, refuse), steps(recipe.generate)
    spends: list[Spend] = []

    def source(stage: str) -> Run:
        return run if stage in run.results else stand_in

    def add(found: Sequence[Spend], after: str) -> None:
        spends.extend(replace(spend, rough=after not in run.results) for spend in found if spend.calls)

    if generator and "read" in work:
        add(reading_calls(run.value("chunk"), taxonomy, generator), "chunk")
    if not isinstance(recipe.embed, LocalEmbed):
        embedder = _DryEmbedder(RecordedEmbedder(recipe.embed, journal, refuse))
        embed_members(source("curate").value("curate"), run.value("chunk"), recipe.discover, embedder)
        add(embedder.spends, "curate")
    if generator and needs_model(recipe.gate):
        judge, clustered = _DryGenerator(generator), source("cluster")
        gate_clusters(clustered.value("embed"), clustered.value("cluster"), recipe.gate, recipe.seed, judge)
        add(judge.spends, "cluster")
    if generator and set(work) - {"read"}:
        outline = stand_in.value("outline")
        add(assist_calls(outline, stand_in.value("world"), run.value("names"), taxonomy, work, generator), "outline")
    return spends


def require_worth_spending(recipe: PackRecipe, survey: Summary) -> None:
    """Refuses a run that would spend on one stage only to fail at a later one."""
    for slot in (recipe.generate, recipe.embed):
        if not isinstance(slot, Builtin | LocalEmbed) and any(
            (spend["task"] == "embed") == (slot is recipe.embed) for spend in survey.facts["model_calls"]
        ):
            find_endpoint(slot.provider)
    sufficiency = survey.facts["sufficiency"]
    if not isinstance(recipe.generate, Builtin) and sufficiency["estimated"]:
        found, needed = sufficiency["found"], sufficiency["needed"]
        if found < recipe.generate.min_estimate * needed:
            raise AnswerIsNo(
                f"No model was called. By the builtin reader's estimate this corpus yields {found} situations; the "
                f"pack needs {needed}. {sufficiency['advice']} To have the model try all the same, set "
                "generate.min_estimate=0."
            )


class _DryGenerator:
    def __init__(self, generator: Generator) -> None:
        self.samples, self.estimate = generator.samples, generator.estimate
        self.spends: list[Spend] = []

    def ask(self, task: str, questions: Sequence[Question[R]]) -> list[Answer[R]]:
        self.spends.append(self.estimate(task, questions))
        return [Answer(None, "not asked")] * len(questions)


class _DryEmbedder:
    def __init__(self, embedder: RecordedEmbedder) -> None:
        self._embedder = embedder
        self.spends: list[Spend] = []

    def embed(self, texts: Sequence[str]) -> NDArray[np.int8]:
        import numpy as np

        self.spends.append(self._embedder.estimate(texts))
        return np.ones((len(texts), 1), np.int8)
