"""What a kind of recipe declares, and where its builds go."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from stp.build.explain import Noun
from stp.build.runner import Run
from stp.build.stage import Stage, Summary

PRIMARY_CONFIGS = {"pack": "config", "signals": "signals", "resilience": "resilience"}
"""Each kind of recipe, and the file in `conf/` that lists its defaults. A recipe can name nothing else to run."""

PACKS = Path("packs")
MAX_INPUT_BYTES = 64 * 2**20

Name = Annotated[
    str,
    Meta(
        pattern=r"^\w([\w .'’-]{0,62}\w)?\Z",
        description="It names a folder under packs/: use up to 64 letters, digits, spaces, dots and hyphens.",
    ),
]


@dataclass(frozen=True)
class Place:
    """Where one build is kept."""

    key: str
    """Its folder under `packs/`, and its entry in the lock."""
    read_only: bool = False
    """Whether the lock must stay as it is."""

    @property
    def folder(self) -> Path:
        return PACKS / self.key

    @property
    def record(self) -> Path:
        return self.folder / "record"

    @property
    def in_sweep(self) -> bool:
        return "/" in self.key

    @property
    def home(self) -> Path:
        """The folder of the main pack, which for a job of a sweep is not its own."""
        return PACKS / self.key.partition("/")[0]

    @property
    def corpus(self) -> Path:
        return self.home / "corpus"


class Inputs(NamedTuple):
    files: Mapping[str, bytes]
    skipped: tuple[str, ...] = ()
    """A line for each file that was passed over. Only pages show them: a stray file must not move the lock."""


@dataclass(frozen=True)
class Pipeline:
    recipe: type[Any]
    stages: Callable[[Any], list[Stage]]
    """In the order in which they run. The last is `summary`."""
    files: Callable[[Any, Place], Inputs | dict[str, bytes]]
    """Reads the inputs."""
    free_text: tuple[str, ...] = ()
    """Keys in whose values a comma is only a comma, even in a sweep."""
    survey: Callable[[Any, Run], Summary] | None = None
    """What `stp plan` shows besides the stages, and what is shown before anything is spent on a model."""
    before_spending: Callable[[Any, Summary], None] | None = None
    """Given the survey, raises if the build would spend on a model only to fail later."""
    noun: Noun = ("input file", "input files")
    keeps_inputs: bool = False
    """Whether the inputs are copied to the build's `corpus/`."""


def load_pipeline(kind: str) -> Pipeline:
    assert kind in PRIMARY_CONFIGS
    pipeline: Pipeline = importlib.import_module(f"stp.pipelines.{kind}").PIPELINE
    return pipeline
