"""The page, played in Chromium."""

import msgspec
import pytest

from stp.game.logs.jsonl import decode_logs
from stp.game.pack import Source
from stp.game.packfile import encode_pack
from stp.game.player.page import player_page
from stp.pipelines.analyze import analyze
from stp.pipelines.play import play
from stp.pipelines.retune import retune
from tests.game.playable import plain_pack, viable_pack

PHONE = {"viewport": {"width": 340, "height": 640}, "has_touch": True, "is_mobile": True}
HOSTILE = '</script><img src=x onerror="document.title=1"><!-- $game ${1} &amp;'


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a pack or a page, and afterwards fails on any error in it or any request for more than the page."""
    contexts, trouble = [], []

    def open_page(pack=None, path=None, seed=7, **device):
        if path is None:
            (path := tmp_path / "play.html").write_bytes(player_page(pack))
        contexts.append(browser.new_context(reduced_motion="reduce", offline=True, **device))
        page = contexts[-1].new_page()
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
        page.on("request", lambda request: request.url.startswith("http") and trouble.append(request.url))
        page.goto(f"{path.resolve().as_uri()}#seed={seed}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []


def showing(page):
    return page.get_attribute("body", "data-page")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def click_through(page, at_each="() => null"):
    """Plays to the end inside the page, which is far quicker than a round trip for each click."""
    return page.evaluate(f"""() => {{
        const seen = [({at_each})()];
        for (let n = 0; document.body.dataset.page !== "ending"; n++) {{
            const buttons = document.querySelectorAll("article button:enabled");
            buttons[(n * n + game.seed) % 7 % buttons.length].click();
            seen.push(({at_each})());
        }}
        return seen;
    }}""")


def saved(page, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save play log").click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def saved_log(page, folder):
    (found,) = decode_logs(saved(page, folder).read_text(encoding="utf-8"), "log")
    return found.log


def short_pack():
    return plain_pack(stages=2, turns_per_stage=3)


def test_analyze_and_retune_accept_the_logs_of_full_games(visit, workspace):
    (workspace / "pack.json").write_bytes(encode_pack(viable_pack()))
    page = visit(path=play("pack.json"))
    for seed in range(3):
        page.goto(f"{page.url.partition('#')[0]}#seed={seed}")
        page.wait_for_selector("[data-page=opening]")
        click_through(page)
        saved(page, workspace / "logs")

    analysis = analyze("pack.json", "logs").analysis
    assert (analysis.games, analysis.replayed, analysis.notes) == (3, 3, [])
    assert analysis.endings["abandoned"] == analysis.endings["unknown"] == 0
    retuned = retune("pack.json", "logs", ["search=quick", "retune.min_logs=3", "retune.min_choices=30"])
    assert (retuned.games, retuned.outcome, retuned.notes) == (3, "retuned", [])


def test_a_whole_game_can_be_played_from_the_keyboard(visit, tmp_path):
    page = visit(short_pack())
    press(page, "Enter", "Enter", "2", "Enter", "ArrowDown", "Enter", "Enter", "1", "Enter", "Enter")
    press(page, *["1", "Enter"] * 3)

    assert showing(page) == "ending"
    assert [turn.option for turn in saved_log(page, tmp_path).turns] == ["option2"] + ["option1"] * 5


def test_a_whole_game_can_be_played_by_touch(visit):
    page = visit(short_pack(), **PHONE)
    for _ in range(30):  # Two quick taps on one spot count as one.
        if showing(page) != "ending":
            page.locator("article button:enabled").last.tap()
    assert showing(page) == "ending"


def test_a_double_click_does_not_go_on_to_choose(visit):
    page = visit(short_pack())
    page.get_by_role("button", name="Begin").dblclick()
    assert showing(page) == "stage"


def test_nothing_is_wider_than_a_small_phone(visit):
    pack = plain_pack(turns_per_stage=4)
    pack.labels.skills = {"craft": "Horsemanship and roping", "wits": "Circumnavigation"}
    pack.labels.standing, pack.title = "Respectability", "W" * 40
    widths = click_through(visit(pack, **PHONE), "() => document.documentElement.scrollWidth")
    assert set(widths) == {340}


def test_a_reload_resumes_the_game_on_the_same_page(visit):
    page = visit(short_pack())
    for key in ("Enter", "Enter", "1", "Enter", "2"):
        press(page, key)
        before = page.inner_text("body")
        page.reload()
        assert page.inner_text("body") == before
    assert "turn 2 of 6" in before.lower()


def test_the_page_gives_the_role_the_odds_the_next_promotion_and_what_a_choice_changed(visit):
    pack = short_pack()
    pack.labels.standing = "Good name"
    checked = next(option for event in pack.events for option in event.options if option.check and not option.requires)
    checked.check.difficulty, checked.check.success.effects = -10, {"standing": 2, "money": -7}
    checked.check.failure = checked.check.success
    locked = msgspec.structs.replace(checked, id="locked", requires={"money": 50})
    pack.events = [msgspec.structs.replace(pack.events[0], stages=[], options=[checked, locked])]
    page = visit(pack)

    assert page.inner_text(".role") == "A newcomer"
    press(page, "Enter", "Enter", "2")
    assert showing(page) == "scene"
    assert page.inner_text(".odds").endswith("check, 70%")
    assert "Needs Dollars 50; you have 20" in page.inner_text(".option:disabled")
    assert page.locator(".need").first.inner_text().split("\n") == ["Good name", "5 of 8"]
    assert page.locator(".cast li").count() == len(pack.cast)
    press(page, "1")
    assert page.locator(".changes li").all_inner_texts() == ["Good name +2", "Dollars −7"]


def test_a_game_saved_half_way_is_an_abandoned_log_and_the_keys_still_work(visit, tmp_path):
    page = visit(short_pack())
    press(page, "Enter", "Enter", "1")
    log = saved_log(page, tmp_path)
    press(page, "Enter")
    assert (len(log.turns), log.ending, log.seed, showing(page)) == (1, "abandoned", 7, "scene")


def test_a_new_game_asks_before_it_loses_a_log(visit):
    page = visit(short_pack())
    press(page, "Enter", "Enter", "1")
    for answer, then in (("Stay", "outcome"), ("Start without saving", "opening")):
        page.get_by_role("button", name="New game").click()
        page.get_by_role("button", name=answer).click()
        assert showing(page) == then


def test_a_packs_text_is_never_markup(visit):
    prose = {
        "title",
        "role",
        "opening",
        "name",
        "about",
        "intro",
        "text",
        "outcome",
        "deed",
        "currency",
        "craft",
        "trust",
    }

    def poisoned(value, key=""):
        if isinstance(value, dict):
            return {name: poisoned(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [poisoned(item) for item in value]
        return HOSTILE if key in prose | {"top", "got_by", "ruin"} else value

    pack = short_pack()
    page = visit(msgspec.convert(poisoned(msgspec.to_builtins(pack)), type(pack)))
    seen = click_through(page, "() => [document.images.length, document.body.innerText.includes('<img src=x')]")
    assert {tuple(each) for each in seen} == {(0, True)}
    assert page.title() == HOSTILE


def test_the_page_holds_no_path_or_quotation_from_the_corpus():
    pack = short_pack()
    pack.events[0].descriptions[0].source = Source(file="private/a.txt", story="The Ferry", scene=1, quote="unaltered")
    page = player_page(pack)
    assert (b"The Ferry" in page, b"private/a.txt" in page, b"unaltered" in page) == (True, False, False)
