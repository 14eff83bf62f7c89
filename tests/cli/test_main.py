import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from benchmarks.workspaces import run
from stp import api
from stp.cli.commands import COMMANDS, FLAGS
from stp.cli.completion import suggest
from stp.cli.main import main, parse

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help_a_function_and_a_place_in_the_manual(name, capsys):
    assert main([name, "--help"]) == 0
    assert capsys.readouterr().out.startswith(f"Usage: stp {name}")
    assert getattr(api, name).__doc__
    manual = (DOCS / "commands.md").read_text("utf-8")
    assert f"`stp {name}" in manual
    assert f"`{name}(" in manual


def test_each_flag_is_in_the_manual():
    manual = (DOCS / "commands.md").read_text("utf-8")
    assert [flag for flag in FLAGS if flag not in manual] == []


@pytest.mark.parametrize("page", ["commands.md", "recipes.md", "lock.md"])
def test_the_manuals_command_lines_parse(page):
    lines = re.findall(r"^stp (?!-sc)(.*)", (DOCS / page).read_text("utf-8"), re.MULTILINE)
    assert lines
    assert all(parse(shlex.split(line, comments=True)).command in COMMANDS for line in lines)


def test_the_manuals_recipes_compose(workspace):
    recipes = re.findall(r"```yaml\n(.*?)```", (DOCS / "recipes.md").read_text("utf-8"), re.DOTALL)
    assert recipes
    for text in recipes:
        Path("example.yaml").write_text(text, "utf-8")
        assert api.compose(["recipe=example.yaml"]).name


def test_help_imports_no_library(workspace):
    ran = run(workspace, "--help", program=(sys.executable, "-X", "importtime", "-m", "stp"))
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "stp.cli.help" in imported
    assert not imported & {"msgspec", "hydra", "yaml", "numpy", "sqlite3"}
    assert all(f"  {name} " in ran.stdout for name in COMMANDS)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("biuld", "The nearest is build"),
        ("frontier", "Write recipe=frontier"),
        ("check frontier", "Write pack=frontier"),
        ("--recipe frontier", "The nearest is recipe="),
        ("recipe=frontier --lock", "The nearest is --locked"),
        ("recipe=frontiers", "The nearest is recipe=frontier"),
        ("recipe=frontier role=a clerk", "in quotation marks if it holds a space"),
        ("k=3", "needs recipe="),
        ("gc k=3", "does not take k=3"),
        ("-m recipe=frontier --cfg job", "without -m"),
        ("recipe=frontier gate=g4", "generate=builtin has none"),
    ],
)
def test_a_mistake_is_one_sentence_and_exit_code_2(workspace, capsys, line, message):
    assert main([*line.split(), "--json"]) == 2
    out, err = capsys.readouterr()
    assert message in err
    assert json.loads(out) == {"error": err.strip(), "exit_code": 2}


def test_cfg_job_prints_the_settings_and_leaves_nothing_behind(workspace, capsys):
    assert main(["k=7", "--cfg", "job", "recipe=frontier"]) == 0
    assert "\nk: 7\n" in capsys.readouterr().out
    assert list(workspace.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("stp ver", ["verify"]),
        ("stp recipe=fro", ["recipe=frontier"]),
        ("stp recipe=frontier search=o", ["search=overnight"]),
        ("stp recipe=frontier structure.t", ["structure.turns_per_stage="]),
        ("stp gc --d", ["--dry-run"]),
    ],
)
def test_tab_completion(workspace, line, expected):
    assert suggest(line) == expected


def test_the_completion_hook_calls_stp(capsys):
    assert main(["-sc", "install=bash"]) == 0
    assert "-sc query=bash" in capsys.readouterr().out
