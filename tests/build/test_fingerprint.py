import ast
import sys
from importlib.util import find_spec
from pathlib import Path

from stp import data
from stp.build.cache import Cache
from stp.build.fingerprint import Fingerprints
from stp.pipelines.compose import compose
from stp.pipelines.pack import stages


def test_every_library_that_a_real_stage_imports_has_its_version_in_the_key(workspace):
    """It fails for a library whose import name is not its distribution's, until the fingerprint is told of it."""
    modules = {stage.module for stage in stages(compose(["recipe=frontier", "generate=ollama"]))}
    footprint = Fingerprints(Cache()).footprint(modules)
    sources = [
        Path(find_spec(name).origin).read_bytes()
        for name in footprint.code
        if name.startswith("stp.") and "/" not in name
    ]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    imported = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    imported += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    libraries = {name.partition(".")[0] for name in imported} - {"stp", *sys.stdlib_module_names}
    assert "numba" in libraries
    assert len(footprint.libraries.keys() - {"python"}) == len(libraries), (
        sorted(footprint.libraries),
        sorted(libraries),
    )


def test_the_pages_templates_and_scripts_are_in_their_keys(workspace):
    code = Fingerprints(Cache()).footprint(["stp.game.player.page", "stp.pipelines.pack_report"]).code
    assert {"stp.game.player/engine.js", "stp.reports/templates/base.html"} <= code.keys()


def test_every_shipped_word_list_is_in_the_key_of_a_stage_that_could_read_it(workspace):
    modules = {stage.module for stage in stages(compose(["recipe=frontier"]))}
    named = Fingerprints(Cache()).footprint(modules).data.keys()
    assert {name for name in data.files() if name.startswith(("corpus/", "writing/"))} <= named
