import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from stp.build.hashing import identity
from stp.errors import BadInput
from stp.pipelines import catalogue
from stp.pipelines.compose import compose, compose_over
from stp.pipelines.initialisation import init

RECIPE = "role: the café's clerk\ncorpus:\n  path: my stories\nseed: 12\nsearch: quick\nstructure:\n  stages: 2\n"


@pytest.fixture
def mine(workspace):
    def write(content, *words):
        (workspace / "recipes").mkdir(exist_ok=True)
        (workspace / "recipes/mine.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return compose(["recipe=mine", *words])

    return write


@pytest.mark.parametrize("name", sorted(catalogue.recipes()))
def test_every_shipped_recipe_composes(workspace, name):
    assert compose([f"recipe={name}"]).name


def test_the_command_line_beats_the_recipe_which_beats_the_defaults(mine):
    recipe = mine(RECIPE, "seed=13", "gate=g2")
    assert (recipe.name, recipe.seed, recipe.k, recipe.gate.name) == ("mine", 13, 60, "g2")
    assert (recipe.structure.stages, recipe.structure.promotions, recipe.search.polish) == (2, 3, 0)


def test_a_group_chosen_on_the_command_line_beats_the_recipes_numbers(workspace):
    structure = compose(["recipe=frontier", "structure=short", "structure.characters=5"]).structure
    assert (structure.stages, structure.turns_per_stage, structure.characters) == (2, 10, 5)


def test_a_recipe_keeps_its_say_where_the_chosen_option_changes_nothing(mine):
    recipe = "generate: ollama\ngenerate.model: mine\ngenerate.retries: 4\ngenerate.context: 999"
    assert mine(recipe, "generate=ollama").generate.model == "mine"
    generate = mine(recipe, "generate=openai").generate
    assert (generate.model != "mine", generate.retries) == (True, 4)


def test_stories_named_on_the_command_line_replace_the_recipes(workspace):
    assert compose(["recipe=four-million", "corpus.path=here"]).corpus.urls == ()
    corpus = compose(["recipe=frontier", "corpus.urls=http://127.0.0.1/a.txt?b=c"]).corpus
    assert (corpus.path, corpus.urls) == ("", ("http://127.0.0.1/a.txt?b=c",))


def test_a_recipe_comes_back_from_its_settings_in_the_lock(workspace):
    recipe = compose(["recipe=frontier", "corpus.path=", "generate=ollama", "generate.model=x", "gate=g3", "k=9"])
    assert compose_over(identity(recipe), []).recipe == recipe
    assert compose_over(identity(recipe), ["gate=none", "checks.pacing.low=1"]).recipe.checks.pacing.low == 1


def test_a_workspaces_recipes_and_groups_hide_the_shipped_ones(workspace, mine):
    with pytest.raises(BadInput, match=r"mine\.yaml"):
        mine("broken: [")
    (workspace / "recipes/frontier.yaml").write_text("k: 7\nsearch: quick")
    (workspace / "conf/search").mkdir(parents=True)
    (workspace / "conf/search/quick.yaml").write_text("evaluations: 5\npolish: 1")
    recipe = compose(["recipe=frontier"])
    assert (recipe.k, recipe.search.evaluations) == (7, 5)


@pytest.mark.parametrize(
    "content",
    [
        RECIPE.encode("utf-8-sig"),
        RECIPE.encode("utf-16"),
        RECIPE.replace("\n", "\r\n").encode("cp1252"),
        "# @package _global_\n---\n" + RECIPE + "\n\n",
        RECIPE.replace("search: quick", "defaults:\n  - override /search: quick"),
        RECIPE.replace("structure:\n  stages", "structure.stages"),
        RECIPE.replace("  ", "\t"),
        RECIPE.replace("  ", "\xa0\xa0"),
        RECIPE.replace("my stories", "“my stories”"),
        RECIPE.replace("12", "'12'"),
        RECIPE.replace("12", "012"),
        RECIPE + "k:\n",
        RECIPE.replace(": ", ":"),
        RECIPE.replace(": ", ":\xa0"),
        f"```yaml\n{RECIPE}```\n",
    ],
)
def test_a_recipe_is_the_same_however_it_was_saved(mine, content):
    assert mine(content) == mine(RECIPE)


@pytest.mark.parametrize("text", ["no", "010", "1.10", "1:30", "null", "2024-01-02"])
def test_text_is_not_taken_for_a_number_or_a_date(mine, text):
    assert mine(f"role: {text}").role == text


def test_a_windows_path_names_the_same_folder(workspace, stp):
    (workspace / "a/b").mkdir(parents=True)
    assert "a/b is an empty folder" in stp("recipe=frontier", "corpus.path=a\\b").err


@pytest.mark.parametrize(
    "text",
    ["café", "西部", "sheriff's", "~/x", "tales (1)", "a=b", "a#b", "a&b!", "poor, proud", "1e3", "null", "C:\\a b\\",
     "[x]", '"A" or "B"', "${oc.env:HOME}"],
)  # fmt: skip
def test_a_path_or_role_works_as_typed(workspace, text):
    recipe = compose(["recipe=frontier", f"role={text}", f"corpus.path={text}"])
    assert (recipe.role, recipe.corpus.path) == (text, text)


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("a é'\",:#\\${}[]", min_size=1, max_size=12).map("x{}".format))
def test_init_writes_any_role_so_that_it_reads_back(workspace, role):
    path = init("mine", "corpora/frontier", [f"role={role}"])
    assert compose(["recipe=mine"]).role == role
    path.unlink()


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("sede=3", "Unknown setting sede. The nearest is seed"),
        ("+typo=3", "Unknown setting typo"),
        ("stages=3", "or structure.stages"),
        ("structure.stages=0", "structure.stages=0 is impossible. The nearest valid value is 1"),
        ("k=many", "k=many: it must be a whole number"),
        ("k=" + "9" * 30, "k is too large"),
        ("seed=1,2", "Add -m"),
        ("gate=g9", "gate=g9 is not an option"),
        ("embed=anthropic", "Anthropic has no embeddings"),
        ("name=../outside", "It names a folder under packs/"),
        ("name=/etc/x", "It names a folder under packs/"),
        ("hydra.run.dir=/tmp", "no effect here"),
    ],
)
def test_a_wrong_setting_is_named(workspace, word, message):
    with pytest.raises(BadInput) as error:
        compose(["recipe=frontier", word])
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("role: ${oc.env:HOME}", "role calls a resolver"),
        ("gate:\n  _target_: os.system", "Unknown setting gate._target_"),
        ("k: !!python/object/apply:os.getpid []", "k=\\[\\]: it must be a whole number"),
        ("hydra:\n  run:\n    dir: /tmp", "cannot configure Hydra"),
        ("pipeline: os", "pipeline: os is unknown"),
        ("defaults:\n  - ../../x", "defaults may only choose options"),
        ("k: 1\nk: 2", "k is set twice"),
        ("role: a: b", "line 1"),
        ("", "a recipe is a list of"),
        (b"\x89PNG\0\0\xff\xd8\0", "not a text file"),
        ("a: &a [*a, *a]", "nested over"),
    ],
)
def test_a_recipe_is_data_and_its_faults_are_named(mine, content, message):
    with pytest.raises(BadInput, match=message):
        mine(content)


def test_init_writes_what_was_typed_and_never_replaces_a_recipe(workspace, stp):
    typed = ["name=my harbour", "corpus.path=corpora/frontier", "structure=short", "gate=g2", "gate.z=1.5", "k=9"]
    assert "stp 'recipe=my harbour'" in stp("init", *typed).out
    assert compose(["recipe=my harbour"]) == compose(
        ["recipe=frontier", *typed, f"role={compose(['recipe=my harbour']).role}"]
    )
    again = stp("init", *typed)
    assert (again.code, "exists already" in again.err) == (2, True)
    assert stp("init", "name=other", "corpus.path=nowhere").code == 2
    assert [path.name for path in workspace.rglob("*")] == ["recipes", "my harbour.yaml"]
