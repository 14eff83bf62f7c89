"""The table that ends a sweep: for the terminal, as CSV, and as a page with a plot."""

import csv
import io
import shlex
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from msgspec import Struct

from stp.files import write_atomic


class Outcome(Struct, frozen=True):
    """One job of a sweep."""

    settings: dict[str, str]
    """Those that the sweep varies."""
    words: tuple[str, ...]
    """The command line that builds it alone."""
    folder: str = ""
    ok: bool = False
    situations: int | None = None
    score: float | None = None
    files: dict[str, str] = {}
    """Each file's SHA-256."""
    ran: list[str] = []
    """The stages that were computed for this job, rather than shared or cached."""
    error: str = ""

    @property
    def label(self) -> str:
        return _label(self.settings)


class Median(Struct, frozen=True):
    """Over the seeds of jobs that agree in all else."""

    settings: dict[str, str]
    seeds: int
    viable: int
    situations: float
    score: float


class Swept(Struct, frozen=True):
    folder: str
    jobs: list[Outcome]
    """The best first."""
    failed: list[Outcome]
    medians: list[Median]
    adopt: str
    """The command that builds the best as the main pack."""

    @property
    def ok(self) -> bool:
        return not self.failed and self.jobs[0].ok

    @property
    def text(self) -> str:
        lines = _aligned(_job_rows(self.jobs)) if self.jobs else []
        lines += ["", "Medians over seeds", *_aligned(_median_rows(self.medians))] if self.medians else []
        lines += ["", "Failed", *(f"  {job.label}  {job.error}" for job in self.failed)] if self.failed else []
        lines += ["", f"Table and plot: {self.folder}/sweep.html, {self.folder}/sweep.csv"]
        if self.jobs:
            lines += [f"To adopt the best{'' if self.jobs[0].ok else ', though none is viable'}:  {self.adopt}"]
        return "\n".join(lines).lstrip("\n")


def rank(outcomes: Sequence[Outcome], folder: Path) -> Swept:
    """Viable packs come first; then those with more situations; then those with the higher score."""
    built = [job for job in outcomes if not job.error]
    jobs = sorted(built, key=lambda job: (not job.ok, -(job.situations or 0), -(job.score or 0)))
    adopt = shlex.join(["stp", *jobs[0].words]) if jobs else ""
    return Swept(folder.as_posix(), jobs, [job for job in outcomes if job.error], _medians(built), adopt)


def write_tables(swept: Swept) -> None:
    write_atomic(Path(swept.folder, "sweep.csv"), _csv(swept).encode("utf-8-sig"))
    write_atomic(Path(swept.folder, "sweep.html"), _page(swept).encode())


def _medians(jobs: Sequence[Outcome]) -> list[Median]:
    groups: dict[tuple[tuple[str, str], ...], list[Outcome]] = defaultdict(list)
    for job in jobs:
        if "seed" in job.settings and job.situations is not None:
            groups[tuple(_but_seed(job).items())].append(job)
    return [
        Median(
            dict(settings),
            seeds=len(group),
            viable=sum(job.ok for job in group),
            situations=median(job.situations or 0 for job in group),
            score=round(median(job.score or 0 for job in group), 4),
        )
        for settings, group in groups.items()
    ]


def _but_seed(job: Outcome) -> dict[str, str]:
    return {key: value for key, value in job.settings.items() if key != "seed"}


def _label(settings: dict[str, str]) -> str:
    return " ".join(f"{key}={value}" for key, value in settings.items())


def _job_rows(jobs: Sequence[Outcome]) -> list[list[str]]:
    rows = [
        [str(place), *job.settings.values(), _number(job.situations), _number(job.score), _yes(job.ok), job.folder]
        for place, job in enumerate(jobs, 1)
    ]
    return [["rank", *jobs[0].settings, "situations", "score", "viable", "folder"], *rows]


def _median_rows(medians: Sequence[Median]) -> list[list[str]]:
    rows = [
        [*row.settings.values(), _number(row.situations), _number(row.score), f"{row.viable} of {row.seeds}"]
        for row in medians
    ]
    return [[*medians[0].settings, "situations", "score", "viable"], *rows]


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:g}"


def _yes(value: bool) -> str:
    return "yes" if value else "no"


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _csv(swept: Swept) -> str:
    header, *rows = _job_rows([*swept.jobs, *swept.failed])
    rows = [[*row, ""] for row in rows[: len(swept.jobs)]]
    rows += [["", *job.settings.values(), "", "", "", "", job.error] for job in swept.failed]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([map(_inert, row) for row in [[*header, "error"], *rows]])
    return text.getvalue()


def _inert(cell: str) -> str:
    """A spreadsheet must not take a setting for a formula."""
    is_number = cell.removeprefix("-").replace(".", "", 1).isdigit()
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) and not is_number else cell


def _page(swept: Swept) -> str:
    from stp.reports.page import render
    from stp.reports.plots import Point, scatter

    points = [
        Point(job.situations, job.score, group=_label(_but_seed(job)), label=job.label, faint=not job.ok)
        for job in swept.jobs
        if job.situations is not None and job.score is not None
    ]
    plot = scatter(points, title="Each job", x_label="Situations found", y_label="Score") if points else ""
    jobs = _job_rows(swept.jobs) if swept.jobs else []
    return render(
        "sweep.html", swept=swept, plot=plot, jobs=jobs, medians=swept.medians and _median_rows(swept.medians)
    )
