"""From a folder of stories to a playable pack. Whatever calls a model comes before the search."""

from msgspec.structs import replace

from stp.build.stage import Stage
from stp.pipelines.forecast import require_worth_spending
from stp.pipelines.pack_recipe import PackRecipe
from stp.pipelines.pack_survey import survey
from stp.pipelines.pipeline import Pipeline
from stp.pipelines.stories import read_stories
from stp.providers.settings import Builtin, steps
from stp.situations.builtin import weights_path
from stp.situations.settings import needs_model, require_model


def stages(recipe: PackRecipe) -> list[Stage]:
    require_model(recipe.gate, has_model=not isinstance(recipe.generate, Builtin))
    reads, assists = "read" in steps(recipe.generate), bool(set(steps(recipe.generate)) - {"read"})
    skim, reader = ("skim", "skim") if reads else ("read", "read_builtin")
    draft, notes = ("assist.draft", "assist.notes") if assists else ("prose", "")
    judge = "generator" if needs_model(recipe.gate) else ""
    form, who, work = "recipe.structure recipe.writing", "recipe.name recipe.role", "recipe.generate.steps generator"
    listed = [
        _tool("taxonomy", "situations.taxonomy:load_taxonomy", "recipe.taxonomy.file"),
        _tool("embedder", "providers.embedding:open_embedder", "recipe.embed journal consent"),
        _tool("generator", "providers.generation:open_generator", "recipe.generate journal consent"),
        _stage("split", "corpus.split:split_corpus", "files recipe.corpus"),
        _stage("chunk", "corpus.scenes:cut_scenes", "split"),
        _stage("names", "corpus.names:build_lexicon", "split"),
        replace(_stage(skim, f"situations.builtin:{reader}", "chunk taxonomy journal"), reads=(weights_path(),)),
        reads and _stage("read", "situations.modelled:read_with_model", "chunk names taxonomy skim generator"),
        _stage("curate", "writing.curate:retype_lines", "read taxonomy recipe.writing"),
        _stage("embed", "situations.embed:embed_members", "curate chunk recipe.discover embedder"),
        _stage("cluster", "situations.cluster:cluster_members", "embed recipe.k recipe.seed"),
        _stage("gate", "situations.gates:gate_clusters", f"embed cluster recipe.gate recipe.seed {judge}"),
        _stage("world", "writing.world:read_world", f"split chunk names recipe.role recipe.spine {form}"),
        _stage("outline", "writing.outline:plan_events", f"curate gate.clusters chunk names taxonomy world {form}"),
        _stage("prose", "writing.draft:write_draft", f"outline world taxonomy {form} {who} recipe.seed"),
        assists and _stage("assist", "writing.assist:assist_draft", f"prose outline world names taxonomy {work}"),
        _stage("search", "tuning.search:search_numbers", f"{draft} recipe.checks recipe.search recipe.seed"),
        _stage("pack", "game.packfile:encode_pack", "search.pack", "pack.json"),
        _view("player", "game.player.page:player_page", "search.pack", "play.html"),
        _view("report", "pipelines.pack_report:page", "search split curate embed gate outline skipped", "report.html"),
        _view("summary", "pipelines.pack_summary:summarise", f"search split gate.note outline.sufficiency {notes}"),
    ]
    return [stage for stage in listed if stage]


_DOING = {
    "split": "finding the stories",
    "chunk": "cutting them into scenes",
    "names": "listing people and places",
    "skim": "reading the dialogue without the model",
    "read": "reading the dialogue for situations",
    "curate": "making your corrections",
    "embed": "measuring what the lines mean",
    "cluster": "grouping lines that are alike",
    "gate": "keeping the groups that recur",
    "world": "choosing the trade, the ranks and the cast",
    "outline": "planning the events",
    "prose": "writing the events",
    "assist": "asking the model about options",
    "search": "searching for fair numbers",
    "pack": "writing the pack and its pages",
}


def _stage(name: str, code: str, needs: str, file: str = "") -> Stage:
    return Stage(name, f"stp.{code}", tuple(needs.split()), file, doing=_DOING.get(name, ""))


def _tool(name: str, code: str, needs: str) -> Stage:
    return replace(_stage(name, code, needs), tool=True)


def _view(name: str, code: str, needs: str, file: str = "") -> Stage:
    return replace(_stage(name, code, needs, file), view=True)


PIPELINE = Pipeline(
    PackRecipe,
    stages,
    read_stories,
    free_text=("role", "corpus.path", "corpus.heading", "writing.title"),
    survey=survey,
    before_spending=require_worth_spending,
    noun=("story file", "story files"),
    keeps_inputs=True,
)
