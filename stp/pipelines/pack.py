"""From a folder of stories to a playable pack. Whatever calls a model comes before the search."""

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
    model_reads = "read" in steps(recipe.generate)
    model_assists = bool(set(steps(recipe.generate)) - {"read"})
    skim, reader = ("skim", "skim") if model_reads else ("read", "read_builtin")
    judge = "generator" if needs_model(recipe.gate) else ""
    draft = "assist.draft" if model_assists else "prose"
    shape = "recipe.structure recipe.writing"
    listed = [
        _stage("taxonomy", "situations.taxonomy:load_taxonomy", "recipe.taxonomy.file", tool=True),
        _stage("embedder", "providers.embedding:open_embedder", "recipe.embed journal consent", tool=True),
        _stage("generator", "providers.generation:open_generator", "recipe.generate journal consent", tool=True),
        _stage("split", "corpus.split:split_corpus", "files recipe.corpus"),
        _stage("chunk", "corpus.scenes:cut_scenes", "split"),
        _stage("names", "corpus.names:build_lexicon", "split"),
        Stage(skim, f"stp.situations.builtin:{reader}", ("chunk", "taxonomy", "journal"), reads=(weights_path(),)),
        model_reads and _stage("read", "situations.modelled:read_with_model", "chunk names taxonomy skim generator"),
        _stage("curate", "writing.curate:retype_lines", "read taxonomy recipe.writing"),
        _stage("embed", "situations.embed:embed_members", "curate chunk recipe.discover embedder"),
        _stage("cluster", "situations.cluster:cluster_members", "embed recipe.k recipe.seed"),
        _stage("gate", "situations.gates:gate_clusters", f"embed cluster recipe.gate recipe.seed {judge}"),
        _stage("world", "writing.world:read_world", f"split chunk names recipe.role recipe.spine {shape}"),
        _stage("outline", "writing.outline:plan_events", f"curate gate.clusters chunk names taxonomy world {shape}"),
        _stage(
            "prose", "writing.draft:write_draft", f"outline world taxonomy {shape} recipe.name recipe.role recipe.seed"
        ),
        model_assists
        and _stage(
            "assist",
            "writing.assist:assist_draft",
            "prose outline world names taxonomy recipe.generate.steps generator",
        ),
        _stage("search", "tuning.search:search_numbers", f"{draft} recipe.checks recipe.search recipe.seed"),
        _stage("pack", "game.packfile:encode_pack", "search.pack", file="pack.json"),
        _page("player", "game.player.page:player_page", "search.pack", file="play.html"),
        _page(
            "report",
            "pipelines.pack_report:report",
            "search split curate embed gate outline skipped",
            file="report.html",
        ),
        _page(
            "summary",
            "pipelines.pack_summary:summarise",
            f"search split gate.note outline.sufficiency {'assist.notes' * model_assists}",
        ),
    ]
    return [stage for stage in listed if stage]


def _stage(name: str, code: str, needs: str, file: str = "", tool: bool = False) -> Stage:
    return Stage(name, f"stp.{code}", tuple(needs.split()), file, tool=tool)


def _page(name: str, code: str, needs: str, file: str = "") -> Stage:
    return Stage(name, f"stp.{code}", tuple(needs.split()), file, view=True)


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
