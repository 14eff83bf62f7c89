"""From articles, or signals already extracted, to a community's resilience day by day."""

import os
from pathlib import Path
from typing import ClassVar

import msgspec
from msgspec import Struct

from stp import data
from stp.build.replies import StageJournal
from stp.build.runner import Run
from stp.build.stage import Stage, Summary
from stp.errors import BadInput
from stp.files import read_text
from stp.pipelines.pipeline import Inputs, Name, Pipeline, Place
from stp.providers.settings import GenerateSettings
from stp.signals.phrases import counted
from stp.signals.settings import DateOrder, TaxonomySettings

MAX_EVIDENCE_BYTES = 256 * 2**20
MAX_FILES = 5_000

_SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv")


class ResilienceRecipe(Struct, frozen=True, forbid_unknown_fields=True):
    LOCAL: ClassVar = ("evidence",)

    name: Name
    evidence: str
    dates: DateOrder
    taxonomy: TaxonomySettings
    generate: GenerateSettings


def stages(recipe: ResilienceRecipe) -> list[Stage]:
    code = "stp.signals.resilience"
    return [
        Stage("taxonomy", f"{code}.weights:load_weighted", ("recipe.taxonomy.file",), tool=True),
        Stage(
            "generator", "stp.providers.generation:open_generator", ("recipe.generate", "journal", "consent"), tool=True
        ),
        Stage("read", f"{code}.dossier:read_dossier", ("files", "recipe.dates")),
        Stage("extract", f"{code}.gathering:gather_evidence", ("read", "taxonomy", "generator")),
        Stage("score", f"{code}.scoring:score_evidence", ("extract", "taxonomy")),
        Stage("signals", f"{code}.result:encode_signals", ("extract",), file="signals.jsonl"),
        Stage("scores", f"{code}.result:encode_scores", ("score",), file="scores.json"),
        Stage("markdown", "stp.reports.resilience:resilience_markdown", ("score", "taxonomy"), file="report.md"),
        Stage("page", "stp.reports.resilience:resilience_page", ("score", "taxonomy"), file="report.html", view=True),
        Stage("summary", "stp.reports.resilience:summarise", ("recipe.name", "score", "taxonomy"), view=True),
    ]


def read_files(recipe: ResilienceRecipe, place: Place) -> Inputs:
    path = data.find(recipe.evidence)
    if not recipe.evidence or not path.exists():
        raise BadInput(
            f"evidence={recipe.evidence} is not there. Set it to a JSON Lines or CSV file, or a folder of them."
        )
    found = sorted(file for file in path.iterdir() if not file.name.startswith((".", "~"))) if path.is_dir() else [path]
    chosen = [file for file in found if file.is_file() and (file == path or file.suffix.lower() in _SUFFIXES)]
    if not chosen:
        raise BadInput(f"{path} holds no {', '.join(_SUFFIXES)} file. Save the articles or signals as one of those.")
    if len(chosen) > MAX_FILES or sum(file.stat().st_size for file in chosen) > MAX_EVIDENCE_BYTES:
        raise BadInput(
            f"{path} is over the limit of {MAX_FILES:,} files or {MAX_EVIDENCE_BYTES >> 20} MB. Score fewer days."
        )
    skipped = [f"{_name(file)}: skipped, it is not a JSON or CSV file" for file in sorted(set(found) - set(chosen))]
    return Inputs({_name(file): read_text(file, MAX_EVIDENCE_BYTES).encode() for file in chosen}, tuple(skipped))


def _name(file: Path) -> str:
    return os.fsencode(file.name).decode(errors="replace")


def survey(recipe: ResilienceRecipe, run: Run) -> Summary:
    from stp.providers.generation import open_generator
    from stp.signals.resilience.backfill import estimate_backfill
    from stp.signals.resilience.gathering import NO_READER, needs_reader
    from stp.signals.resilience.weights import load_weighted

    dossier, taxonomy = run.value("read"), load_weighted(recipe.taxonomy.file)
    generator = open_generator(recipe.generate, StageJournal(run.archive), run.consent)
    backfill = estimate_backfill(dossier, taxonomy, generator)
    found = f"{counted(len(dossier.articles), 'article')} and {counted(len(dossier.claims), 'signal')}"
    lines = [f"Taxonomy {taxonomy.name}, version {taxonomy.version}. The input has {found}."]
    if backfill.stale_signals:
        lines.append(f"An earlier version was used to read {counted(backfill.stale_signals, 'signal')}.")
    if backfill.spend.calls:
        scope = f"{counted(backfill.articles, 'article')} over {counted(backfill.days, 'day')}"
        lines.append(f"A backfill would read {scope}.\n  {backfill.spend}")
        lines += (
            []
            if generator or not dossier.claims
            else ["Add generate=ollama, openai or anthropic to see the price, and to run it."]
        )
    elif backfill.stale_signals and not dossier.articles:
        lines.append("A backfill needs their articles, which are not in the input.")
    else:
        lines.append("Backfill: nothing to do, no model calls.")
    unreadable = generator is None and needs_reader(dossier)
    lines += [NO_READER.format(name=taxonomy.name)] * unreadable
    facts = {"taxonomy": taxonomy.name, "taxonomy_version": taxonomy.version, "backfill": msgspec.to_builtins(backfill)}
    return Summary("\n".join(lines), facts, not unreadable)


PIPELINE = Pipeline(ResilienceRecipe, stages, read_files, survey=survey)
