"""Drafts of many shapes, from the real pipeline: the sample stories and the corpora in STP_DATA."""

import os
import random
from collections.abc import Iterator
from contextlib import chdir
from itertools import count
from pathlib import Path

from stp.build.cache import Cache
from stp.data import SHIPPED
from stp.errors import AnswerIsNo
from stp.game.pack import Pack
from stp.game.packfile import encode_pack, read_pack
from stp.pipelines.compose import compose_build
from stp.pipelines.job import open_job
from stp.pipelines.pipeline import Place

CORPORA = ("sample", "four-million", "business", "frontier")
SHAPES = {"stages": (2, 6), "turns_per_stage": (8, 25), "promotions": (1, 5), "characters": (3, 8)}
FIRST_UNSEEN = 2000
"""Earlier draws shaped the search."""


def real_draft(workspace: Path, corpus: str, overrides: list[str]) -> Pack:
    """AnswerIsNo if the corpus is too small for the structure."""
    data = SHIPPED / "corpora" / "frontier" if corpus == "sample" else Path(os.environ["STP_DATA"], "corpora", corpus)
    words = ["recipe=frontier", f"name={corpus}", f"corpus.path={data.resolve()}", *overrides]
    workspace.mkdir(parents=True, exist_ok=True)
    with chdir(workspace), Cache() as cache:
        draft: Pack = open_job(compose_build(words, cache), Place(corpus), cache).run.value("prose")
    return draft


def varied_drafts(workspace: Path, first: int = 0) -> Iterator[tuple[int, Pack]]:
    """Numbered draws of corpus, seed and structure, less those whose corpus is too small. `workspace` keeps them."""
    for draw in count(first):
        rng = random.Random(draw)
        kept, corpus = workspace / f"draft-{draw}.json", CORPORA[draw % len(CORPORA)]
        overrides = [f"structure.{key}={rng.randint(*span)}" for key, span in SHAPES.items()]
        if not kept.exists():
            try:
                kept.write_bytes(
                    encode_pack(real_draft(workspace, corpus, [*overrides, f"seed={rng.randint(11, 13)}"]))
                )
            except AnswerIsNo:
                kept.write_bytes(b"")
        if kept.stat().st_size:
            yield draw, read_pack(kept)
