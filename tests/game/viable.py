"""One viable pack for the tests, found once by the quick search."""

from functools import cache
from pathlib import Path

from stp.game.pack import Rank
from stp.game.packfile import read_pack
from stp.game.settings import ChecksSettings
from stp.pipelines.compose import load_group
from stp.tuning.search import search_numbers
from stp.tuning.settings import SearchSettings

CHECKS = load_group("checks", "default", ChecksSettings)
QUICK = load_group("search", "quick", SearchSettings)


def sample_draft(turns_per_stage=15, promotions=3):
    """The directions and hints of a draft of the sample stories, with placeholders for its prose."""
    draft = read_pack(Path(__file__).with_name("sample_draft.json"))
    draft.ranks = [Rank(id=f"rank{rank}", title="", income=1) for rank in range(promotions + 1)]
    for stage in draft.stages:
        stage.turns = turns_per_stage
    return draft


@cache
def viable_pack():
    """Shared: copy it before editing."""
    return search_numbers(sample_draft(), CHECKS, QUICK, 1).pack
