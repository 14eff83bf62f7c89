import pytest
from msgspec.structs import replace

from stp import data
from stp.corpus.names import build_lexicon
from stp.corpus.records import Corpus, Story
from stp.errors import BadInput
from stp.pipelines.compose import load_group
from stp.writing.records import Extras
from stp.writing.settings import SpineSettings
from stp.writing.wording import Trade
from stp.writing.world import read_world
from tests.writing.harbour import ROLE, Harbour


def world_of(text, harbour, **structure):
    corpus = Corpus(tuple(Story(f"{at}.txt", "", (text,), len(text.split())) for at in range(5)))
    spine = load_group("spine", "default", SpineSettings)
    shape = replace(harbour.structure, **structure), harbour.writing
    return read_world(corpus, (), build_lexicon(corpus), ROLE, spine, *shape)


def test_sailors_are_not_office_workers(harbour):
    sea = harbour.world
    office = world_of("The salesman asked the manager for a salary of ten dollars, and the stenographer wept.", harbour)
    assert (sea.trade, sea.setting, sea.labels.currency) == ("sea", "Port Ennis", "pounds")
    assert (office.trade, office.setting, office.labels.currency) == ("office", "", "dollars")
    assert (sea.member("authority").title, sea.member("authority").gender) == ("the captain", "m")
    assert sea.labels.skills["craft"] == "Seamanship"
    assert not set(sea.ranks) & set(office.ranks) and not set(sea.places) & set(office.places)


def test_stories_of_no_listed_trade_get_a_general_world(harbour):
    assert world_of("It rained, and they talked of it.", harbour).trade == "general"


def test_nobody_is_named_after_anybody_in_the_stories(harbour):
    period = data.load("writing/names", dict[str, Extras])["period"]
    taken = {*period.m, *period.f, *period.family}
    world = world_of(" ".join(sorted(taken)), harbour, characters=8)
    names = [world.player, *(word for member in world.cast for word in member.name.split())]
    assert len(set(names)) == 17 and not taken & set(names)


@pytest.mark.parametrize("trade", data.load("writing/trades", dict[str, Trade]))
def test_every_trade_fills_the_largest_cast_and_ladder(trade):
    world = Harbour(stories=3, spine={"trade": trade}, structure={"characters": 8, "promotions": 5}).world
    assert len(set(world.ranks)) == 6 and len({member.title for member in world.cast}) == 8


def test_the_recipe_has_the_last_word():
    world = Harbour(stories=3, spine={"currency": "shells", "ranks": ("A", "B", "C", "D")}).world
    assert (world.labels.currency, world.ranks) == ("shells", ("A", "B", "C", "D"))
    with pytest.raises(BadInput, match=r"spine.ranks lists 2 names, but structure.promotions calls for 4"):
        Harbour(stories=3, spine={"ranks": ("A", "B")})
