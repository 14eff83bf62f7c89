"""The function behind each command. The workspace is the current folder, and `overrides` are words such as `k=80`.

Each raises `BadInput` where the command would exit with 2, and `AnswerIsNo` where it has no result and would exit
with 1. See docs/commands.md.
"""

from stp.errors import AnswerIsNo, BadInput, StpError
from stp.pipelines.analyze import analyze
from stp.pipelines.building import build_recipe as build
from stp.pipelines.check import check
from stp.pipelines.collection import gc
from stp.pipelines.compose import compose
from stp.pipelines.history import undo
from stp.pipelines.initialisation import init
from stp.pipelines.planning import plan
from stp.pipelines.play import play
from stp.pipelines.retune import retune
from stp.pipelines.scoring import score_model as score
from stp.pipelines.simulate import simulate
from stp.pipelines.sweeping import sweep
from stp.pipelines.tune import tune
from stp.pipelines.verification import verify, verify_pack

__all__ = [
    "AnswerIsNo",
    "BadInput",
    "StpError",
    "analyze",
    "build",
    "check",
    "compose",
    "gc",
    "init",
    "plan",
    "play",
    "retune",
    "score",
    "simulate",
    "sweep",
    "tune",
    "undo",
    "verify",
    "verify_pack",
]
