"""A toy package of stages, so that the build system is tested with no stories and no game."""

import sys
from textwrap import dedent

import msgspec
import pytest

from stp.build.cache import Cache
from stp.build.journal import refuse
from stp.build.replies import Archive
from stp.build.runner import Run
from stp.build.stage import Stage

SOURCES = {
    "__init__": "",
    "helper": """
        def shout(text):
            return text.upper()
    """,
    "words": """
        def words(files) -> list[str]:
            return sorted(word for content in files.values() for word in content.decode().split())
    """,
    "ask": '''
        from toy.helper import shout

        ASKED = []


        def ask(words, journal) -> list[str]:
            """A model that shouts."""
            for word, reply in zip(words, journal.recall("shout", "toy", words)):
                if reply is None:
                    ASKED.append(word)
                    journal.record("shout", "toy", [(word, shout(word).encode())])
            return [reply.decode() for reply in journal.recall("shout", "toy", words)]
    ''',
    "join": """
        from stp import data


        def join(words, most) -> str:
            return data.load("toy/glue", dict)["glue"].join(words[:most])
    """,
}
STAGES = [
    Stage("words", "toy.words:words", ("files",)),
    Stage("ask", "toy.ask:ask", ("words", "journal")),
    Stage("join", "toy.join:join", ("ask", "recipe.most"), file="out.txt"),
]


class Recipe(msgspec.Struct):
    most: int = 9
    unread: int = 0


class Toy:
    def __init__(self, folder):
        self.folder = folder
        self.asked = []
        self.stages = list(STAGES)

    def edit(self, file, old, new):
        path = self.folder / file
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def build(self, text=b"b a", records=(), mode="build", new_process=True, **settings):
        if new_process:
            forget_toy()
        with Cache() as cache:
            archive = Archive(records or [self.folder / "record"], None if mode == "verify" else cache)
            run = Run(self.stages, Recipe(**settings), {"in.txt": text}, cache, archive, refuse, mode)
            run.result("join")
        self.asked = getattr(sys.modules.get("toy.ask"), "ASKED", [])
        return run


def forget_toy():
    for name in [name for name in sys.modules if name.partition(".")[0] == "toy"]:
        del sys.modules[name]


@pytest.fixture
def toy(workspace, monkeypatch):
    (workspace / "toy").mkdir()
    for name, source in SOURCES.items():
        (workspace / "toy" / f"{name}.py").write_text(dedent(source))
    (workspace / "conf/data/toy").mkdir(parents=True)
    (workspace / "conf/data/toy/glue.yaml").write_text("glue: '+'\n")
    monkeypatch.syspath_prepend(workspace)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield Toy(workspace)
    forget_toy()
