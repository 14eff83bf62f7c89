"""Runs stages through one of Hydra's launchers. A worker is sent all that it reads, and shares no file."""

import contextlib
import io
import os
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from stp import data
from stp.build import explain
from stp.build.cache import Cache
from stp.build.fingerprint import Footprint
from stp.build.journal import refuse
from stp.build.replies import Archive
from stp.build.runner import Result, Run
from stp.build.stage import Stage
from stp.errors import BadInput, StpError

LAUNCHERS = ("basic", "joblib", "ray")
_CHOICE = "hydra/launcher"
_QUIET = ("hydra.output_subdir=null", "hydra/job_logging=none", "hydra/hydra_logging=none", "hydra.job.chdir=false")
_RAY_DEFAULTS = (
    "++hydra.launcher.ray.init.include_dashboard=false",
    "++hydra.launcher.ray.init.object_store_memory=null",  # A running cluster refuses the launcher's own value.
)


@dataclass(frozen=True)
class Task:
    """One stage of one job."""

    name: str
    stages: Sequence[Stage]
    recipe: object
    earlier: dict[str, Result]
    footprint: Footprint
    own_data: dict[str, bytes]
    """The workspace's files under `conf/data`."""

    @classmethod
    def of(cls, run: Run, name: str) -> "Task":
        footprint = run.basis(name).footprint
        earlier = {other: Result(run.result(other).output) for other in run.upstream(name)}
        own = {file: path for file in footprint.data if (path := data.OWN / file).is_file()}
        return cls(name, run.stages, run.recipe, earlier, footprint, {file: own[file].read_bytes() for file in own})


def read_launcher(words: Sequence[str]) -> list[str]:
    """The words that choose and configure a launcher, checked. Empty for one process."""
    chosen = "basic"
    for word in words:
        key, _, value = word.partition("=")
        if key == _CHOICE:
            chosen = value
        elif not key.lstrip("+").startswith("hydra.launcher.") or "_target_" in word or "${" in word:
            raise BadInput(f"{word} has no effect here. A sweep takes only {_CHOICE}=… and hydra.launcher.….")
    if chosen not in LAUNCHERS:
        raise BadInput(f"{_CHOICE}={chosen} is not an option. Choose from {', '.join(LAUNCHERS)}.")
    if chosen == "basic":
        if any(not word.startswith(_CHOICE) for word in words):
            raise BadInput(f"The settings of a launcher need one: add {_CHOICE}=joblib or {_CHOICE}=ray.")
        return []
    if not (find_spec("hydra_plugins") and find_spec(f"hydra_plugins.hydra_{chosen}_launcher")):
        raise BadInput(f"The {chosen} launcher is an extra. Install it: pip install 'story-to-pack[{chosen}]'")
    return list(words)


def launch(tasks: Sequence[Task], launcher: Sequence[str]) -> list[Result | str]:
    """The result of each task, or why it failed."""
    from hydra import version
    from hydra._internal.hydra import Hydra
    from hydra._internal.utils import create_config_search_path
    from hydra.core.global_hydra import GlobalHydra

    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    version.setbase("1.3")
    with tempfile.TemporaryDirectory(prefix="stp-") as litter, contextlib.redirect_stdout(sys.stderr):
        hydra = Hydra.create_main_hydra2("stp", create_config_search_path(None))
        defaults = _RAY_DEFAULTS if f"{_CHOICE}=ray" in launcher else ()
        words = [
            *defaults,
            *launcher,
            *_QUIET,
            f"hydra.sweep.dir='{Path(litter).as_posix()}'",
            f"+task=range(0,{len(tasks)})",
        ]
        try:
            (returns,) = hydra.multirun(None, partial(_work, tasks), words, with_log_configuration=False)
        except Exception as error:  # Each launcher has errors of its own.
            raise BadInput(f"The launcher failed: {describe(error)}. Check {' '.join(launcher)}.") from None
        finally:
            GlobalHydra.instance().clear()
    return [returned.return_value for returned in returns]


def describe(error: Exception) -> str:
    return str(error) if isinstance(error, StpError) else f"{type(error).__name__}: {' '.join(str(error).split())}"


def _work(tasks: Sequence[Task], config: Any) -> Result | str:
    task = tasks[config.task]
    quiet = contextlib.redirect_stderr(io.StringIO())  # Several workers' progress bars would garble one terminal.
    with tempfile.TemporaryDirectory(prefix="stp-worker-") as folder, contextlib.chdir(folder), quiet:
        try:
            for name, content in task.own_data.items():
                path = data.OWN / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            run = Run(task.stages, task.recipe, {}, Cache(), Archive((), None), refuse, "verify", dict(task.earlier))
            if changes := explain.footprint_changes(task.footprint, run.footprint(task.name)):
                return f"A worker is not installed as this machine is: {'; '.join(changes)}."
            return run.result(task.name)
        except Exception as error:  # Left to Hydra, one failure would hide every other result.
            return describe(error)
