"""From a chat log to a story-signal report."""

from typing import ClassVar

from msgspec import Struct

from stp import data
from stp.build.stage import Stage
from stp.errors import BadInput
from stp.files import read_text
from stp.pipelines.pipeline import Name, Pipeline, Place
from stp.providers.settings import GenerateSettings
from stp.signals.settings import Days, LexiconSettings

MAX_LOG_BYTES = 256 * 2**20


class SignalsRecipe(Struct, frozen=True, forbid_unknown_fields=True):
    LOCAL: ClassVar = ("log", "graph")

    name: Name
    log: str
    graph: str
    goal: str
    forecast_days: Days | None
    lexicon: LexiconSettings
    generate: GenerateSettings


def stages(recipe: SignalsRecipe) -> list[Stage]:
    everything = ("read.setting", "story", "beliefs", "tone", "prose")
    return [
        Stage("lexicon", "stp.signals.lexicon:open_lexicon", ("recipe.lexicon",), tool=True),
        Stage(
            "generator", "stp.providers.generation:open_generator", ("recipe.generate", "journal", "consent"), tool=True
        ),
        Stage("read", "stp.signals.logfile:read_talk", ("files", "recipe.goal", "recipe.forecast_days")),
        Stage("story", "stp.signals.story:find_story", ("read.log", "read.setting.days", "lexicon")),
        Stage("beliefs", "stp.signals.crowd:trace_beliefs", ("read.log", "read.setting.goal")),
        Stage("tone", "stp.signals.trajectories:trace_tone", ("read.log",)),
        Stage("prose", "stp.signals.writer:write_prose", ("read.setting.goal", "story", "generator")),
        Stage("signals", "stp.signals.result:encode_result", everything, file="signals.json"),
        Stage("markdown", "stp.signals.report:to_markdown", ("prose.report",), file="report.md"),
        Stage("page", "stp.reports.signals:signals_page", everything, file="report.html", view=True),
        Stage("summary", "stp.reports.signals:summarise", ("recipe.name", "read.setting", "story", "prose"), view=True),
    ]


def read_files(recipe: SignalsRecipe, place: Place) -> dict[str, bytes]:
    files = {}
    for key, given in {"log": recipe.log, **({"graph": recipe.graph} if recipe.graph else {})}.items():
        if not (path := data.find(given)).is_file():
            raise BadInput(f"{key}={given} is {'a folder' if path.is_dir() else 'not there'}. Set it to one file.")
        files[f"{key}/{path.name}"] = read_text(path, MAX_LOG_BYTES).encode()
    return files


PIPELINE = Pipeline(SignalsRecipe, stages, read_files, free_text=("goal",))
