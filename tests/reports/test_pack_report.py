import html
import re

import pytest
import yaml
from markupsafe import Markup
from msgspec.structs import replace

from benchmarks.planted import gate
from stp.corpus.records import Notice
from stp.corpus.scenes import cut_scenes
from stp.reports.cluster_map import NARROW, WIDE, map_cells
from stp.reports.pack import pack_report
from stp.signals.evidence import NOT_IN_SOURCE, Rejection
from stp.situations.cluster import cluster_members
from stp.situations.embed import embed_members
from stp.situations.gates import gate_clusters
from stp.situations.settings import Open, Typed
from tests.situations.members import WordEmbedder, grouped, line
from tests.writing.harbour import Harbour

MARKUP = "<img src=x onerror=alert(1)>"
SLUR = "Get out of my sight this minute, you thieving half-breed, and stay out."
LONE = "You are discharged from this ship, and you may go ashore tonight."


def report(harbour, discover=None, pack=None, **extras):
    members = embed_members(harbour.reading, cut_scenes(harbour.corpus), discover or Typed(), WordEmbedder())
    gated = gate_clusters(members, cluster_members(members, 60, 11), gate("default"), 11)
    parts = pack or harbour.draft(), harbour.corpus, harbour.reading, members, gated, harbour.outline
    return pack_report(*parts, **extras)


def section(page, name):
    return html.unescape(page.partition(f'<section id="{name}"')[2].partition("</section>")[0])


@pytest.fixture(scope="module")
def harbour():
    harbour = Harbour(extra=[(SLUR, "threat"), (LONE, "dismissal")])
    notices = (
        Notice("0.txt", "odd length", "is very short"),
        Notice("0.txt", "left out", "The _half-breed_’s preface"),
    )
    harbour.corpus = replace(harbour.corpus, notices=notices)
    harbour.reading = replace(harbour.reading, rejected=(Rejection("0.txt#Voyage 0#0", NOT_IN_SOURCE, MARKUP),))
    return harbour


@pytest.fixture(scope="module")
def page(harbour):
    pack = replace(harbour.draft(), title=MARKUP)
    return report(harbour, pack=pack, numbers=Markup("<h3>The checks</h3>"), skipped=["cover.png: is not text"])


def test_each_event_is_shown_with_its_sources_and_options(harbour, page):
    cards = {re.match('[^"]*', card)[0]: card for card in section(page, "events").split('id="event-')[1:]}
    events = harbour.draft().events
    assert len(cards) == len(events)
    for event in events:
        texts = [option.text for option in event.options]
        for each in event.descriptions:
            texts += [each.text, each.source.quote, each.source.story, each.source.line]
        assert [text for text in texts if text not in cards[event.id]] == []


def test_what_was_left_out_is_listed_with_the_reason(harbour, page):
    left_out = section(page, "left-out")
    expected = ["cover.png: is not text", "is very short", "’s preface", "Quote not in the source", "only one story"]
    assert harbour.outline.passed_over
    for passed in harbour.outline.passed_over:
        expected += [passed.line, passed.reason[1:]]
    assert [text for text in expected if text not in left_out] == []


def test_every_line_has_its_id_under_its_cluster(harbour, page):
    clusters = section(page, "clusters")
    assert all(f"<code>{each.id}</code>" in clusters for each in harbour.reading.lines)
    assert "k was lowered from 60" in clusters


def test_slurs_are_masked(page):
    assert "thieving [slur]" in page
    assert "The _[slur]_’s preface" in page
    assert "half-breed" not in page


def test_text_stays_text_and_the_numbers_stay_markup(page):
    assert "<img" not in page
    assert f"<h1>{html.escape(MARKUP)}</h1>" in page
    assert "<h3>The checks</h3>" in page


def test_the_page_fetches_nothing_and_every_link_leads_somewhere(page):
    anchors = {f"#{anchor}" for anchor in re.findall(r' id="([^"]*)"', page)}
    assert set(re.findall(r'(?:href|src)="([^"]*)"', page)) - anchors == {"data:,", "play.html"}
    assert not re.search(r"<script|url\(|@import", page)
    menu = re.findall(r">([\w ]+)</a>", re.search("<nav.*</nav>", page)[0])
    assert menu == ["Events", "Numbers", "Clusters", "Left out", "Corrections"]


def test_the_corrections_that_it_shows_can_be_pasted_into_a_recipe(harbour, page):
    writing = yaml.safe_load(re.search("<pre>(.*)</pre>", section(page, "corrections"), re.DOTALL)[1])["writing"]
    assert writing.keys() == {"drop", "retype", "stage", "cast"}
    draft = Harbour(retype=writing["retype"], stage=writing["stage"], drop=tuple(writing["drop"])).draft()
    assert writing["drop"][0] not in {each.id for event in draft.events for each in event.descriptions}


def test_open_discovery_maps_scenes(harbour):
    assert "each dot a scene" in report(harbour, Open("prose", less_story_mean=False))


@pytest.mark.parametrize("count", [0, 1, 3, 4, 13, 70])
def test_each_cluster_has_a_cell_of_its_own(count):
    members, clustering = grouped([line(number) for number in range(count)], [[number] for number in range(count)])
    cells = map_cells(members, clustering.clusters)
    for layout, columns in enumerate((WIDE, NARROW)):
        assert len({cell[layout] for cell in cells if 1 <= cell[layout][0] <= columns}) == count


def test_clusters_that_are_alike_lie_together():
    topics = [number % 6 for number in range(48)]
    members, clustering = grouped([line(number) for number in range(48)], [[number] for number in range(48)], topics)
    cells = [complex(*wide) for wide, _ in map_cells(members, clustering.clusters)]
    alike, unlike = (sum(abs(cells[at] - cells[at - step]) for at in range(48)) for step in (6, 1))
    assert alike < unlike / 2
