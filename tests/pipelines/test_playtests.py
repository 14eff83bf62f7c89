"""stp play, simulate, analyze and retune, from the command line."""

import contextlib
import json
import re
import shutil
from pathlib import Path

import pytest

from benchmarks.retune import CHECKS, write_logs
from stp.game.checks.conformance import check_pack
from stp.game.games import tally
from stp.game.logs.simulate import simulate
from stp.game.numbers import list_numbers
from stp.game.packfile import encode_pack, read_pack
from stp.game.policy import Policy
from stp.game.rules import compile_rules
from stp.pipelines.retune import retune
from tests.game.playable import viable_pack

PACK = Path("pack.json")
PLAYER = Policy(money=200, standing=400, relationships=130, skills=400, noise=1000)
PINS = ["economy", "stages.*.upkeep", "events.event1"]
FORMS = {"logs": ["search=quick"], "ids": ["search=quick", "playlog.game=game"]}


def lay_out(folder):
    pack = viable_pack()
    pack.pinned = PINS
    (folder / PACK).write_bytes(encode_pack(pack).replace(b"{\n", b'{\n  "_note": "mine",\n', 1))
    for form in FORMS:
        write_logs(folder / form, simulate(compile_rules(pack), PLAYER, range(30)), form == "ids")
    return folder


@pytest.fixture
def loose(workspace):
    return lay_out(workspace)


@pytest.fixture(scope="module", params=FORMS)
def retuned(request, tmp_path_factory):
    folder = lay_out(tmp_path_factory.mktemp("retuned"))
    with contextlib.chdir(folder):
        return folder, request.param, retune(PACK, request.param, FORMS[request.param])


def top_rate(pack):
    return tally(compile_rules(pack), PLAYER, 2000, 10**6).top / 20


def renamed(folder):
    """The same files in the opposite order."""
    files = sorted(Path(folder).iterdir())
    Path("other/deep").mkdir(parents=True)
    for number, file in enumerate(reversed(files)):
        shutil.copy(file, f"other/deep/{number:03}.txt")
    return "other"


def test_retune_brings_players_into_the_band_with_a_small_viable_change(retuned):
    folder, _, done = retuned
    before, after = read_pack(folder / "pack.json.1.bak"), read_pack(folder / PACK)
    assert top_rate(before) < 35 <= top_rate(after) <= 65
    assert check_pack(after, CHECKS).viable
    pairs = zip(list_numbers(before), list_numbers(after), strict=True)
    moved = [(old.address, old.value, new.value) for old, new in pairs if old != new]
    assert moved == [(change.address, change.before, change.after) for change in done.changes]
    assert len(moved) <= 0.15 * len(list_numbers(before))
    assert all(change.reason and change.before * change.after >= 0 for change in done.changes)


def test_retune_touches_no_prose_and_no_pinned_number(retuned):
    folder, _, done = retuned
    before, after = ((folder / name).read_text(encoding="utf-8") for name in ("pack.json.1.bak", PACK))
    assert re.sub(r": -?\d+", "", before) == re.sub(r": -?\d+", "", after)
    assert not [change for change in done.changes if re.match(r"economy|stages|events\.event1\.", change.address)]


def test_retune_narrows_the_gap_between_a_favourite_and_a_neglected_option(retuned):
    folder, _, done = retuned
    pattern = r"events\.(\w+)\..* narrows the gap between (\w+),.* and (\w+),"
    gaps = {found.groups() for c in done.changes if (found := re.match(pattern, f"{c.address} {c.reason}"))}

    def widths(file):
        played = tally(rules := compile_rules(read_pack(folder / file)), PLAYER, 2000, 0)
        share = dict(zip(rules.options, played.taken / played.offered.clip(1), strict=True))
        return [share[event, favourite] - share[event, neglected] for event, favourite, neglected in sorted(gaps)]

    assert gaps and all(now < then for now, then in zip(widths(PACK), widths("pack.json.1.bak"), strict=True))


def test_retuning_again_from_the_same_logs_changes_nothing(retuned, stp):
    folder, form, _ = retuned
    files = {path: path.read_bytes() for path in folder.glob("*.*")}
    with contextlib.chdir(folder):
        ran = stp("retune", "pack=pack.json", f"logs={form}", *FORMS[form])
    assert (ran.code, "from these logs already" in ran.out) == (0, True)
    assert {path: path.read_bytes() for path in folder.glob("*.*")} == files


@pytest.mark.parametrize("retuned", ["logs"], indirect=True)
def test_the_order_and_names_of_logs_change_no_byte(retuned, loose, stp):
    other = renamed("logs")
    reports = [
        (stp("analyze", "pack=pack.json", f"logs={logs}", "--json").out, Path("analysis.html").read_bytes())
        for logs in ("logs", other)
    ]
    assert reports[0] == reports[1]
    stp("retune", "pack=pack.json", f"logs={other}", "search=quick")
    for name in (PACK, "pack.json.1.retune", "play.html"):
        assert (loose / name).read_bytes() == (retuned[0] / name).read_bytes()


def test_too_few_logs_change_nothing_and_it_says_so(loose, stp):
    before = PACK.read_bytes()
    ran = stp("retune", "pack=pack.json", "logs=logs/1.jsonl")
    assert (ran.code, "Too few logs" in ran.out, PACK.read_bytes()) == (0, True, before)


def test_viability_wins_over_a_band_out_of_reach_and_a_dry_run_writes_nothing(loose, stp):
    stp("simulate", "pack=pack.json", "archetype=random", "runs=12", "out=chaos")
    files = {path: path.read_bytes() for path in loose.glob("*.*")}
    ran = stp("retune", "pack=pack.json", "logs=chaos", "retune.low=90", "retune.high=99", "search=quick", "--dry-run")
    assert re.search(r"Dry run: would change.* viable.* \d+ points outside the band of 90 to 99%", ran.out)
    assert {path: path.read_bytes() for path in loose.glob("*.*")} == files


def test_the_ladder_is_not_gutted_for_players_whom_it_would_not_help(loose, stp):
    stp("simulate", "pack=pack.json", "archetype=miser", "runs=30", "out=misers")
    pack = read_pack(PACK)
    pack.pinned = ["economy", "stages", "events"]
    PACK.write_bytes(encode_pack(pack))
    done = retune(PACK, "misers", ["search=quick"])
    assert (done.outcome, done.top_after) == ("out_of_reach", done.top_before)
    assert read_pack(PACK).ranks == pack.ranks


def test_a_pack_that_cannot_be_made_viable_is_left_alone(loose, stp):
    pack = read_pack(PACK)
    pack.pinned, pack.economy.debt_limit = ["*"], 1
    PACK.write_bytes(encode_pack(pack))
    ran = stp("retune", "pack=pack.json", "logs=logs")
    assert (ran.code, "No viable numbers" in ran.out, read_pack(PACK)) == (1, True, pack)


def test_verify_reproduces_an_edited_and_retuned_pack_and_undo_takes_it_back(built, stp):
    path = Path("packs/small/pack.json")
    edited = encode_pack(viable_pack())
    path.write_bytes(edited)
    write_logs(Path("logs"), simulate(compile_rules(viable_pack()), PLAYER, range(30)), ids_alone=False)
    assert stp("retune", "pack=small", "logs=logs", "search=quick", "--json").json["written"]
    assert {note["kind"] for note in stp("analyze", "pack=small", "logs=logs", "--json").json["notes"]} == {"older"}
    shutil.rmtree("logs")
    assert stp("verify", "recipe=small", "--json").json["steps"] == ["edit", "retune"]
    assert (stp("undo", "pack=small").code, path.read_bytes()) == (0, edited)


def test_simulated_logs_are_analyzed(loose, stp):
    written = stp("simulate", "pack=pack.json", "archetype=miser", "runs=5", "out=sim", "--json").json
    analysis = stp("analyze", "pack=pack.json", "logs=sim", "out=reports/miser.html", "--json").json
    assert (len(written["files"]), analysis["replayed"], analysis["archetypes"]["miser"]) == (5, 5, 5)
    assert written["endings"].items() <= analysis["endings"].items()
    assert "<svg" in Path("reports/miser.html").read_text(encoding="utf-8")


def test_a_logs_text_is_neither_markup_nor_a_terminals_command(loose, stp):
    Path("evil.jsonl").write_text(json.dumps({"who": "<script>\x1b[2J", "event": "event1", "option": "option1"}))
    ran = stp("analyze", "pack=pack.json", "logs=evil.jsonl", "playlog.player=who")
    page = Path("analysis.html").read_text(encoding="utf-8")
    assert ("<script>" in ran.out, "\x1b" in ran.out, "<script>" in page, "&lt;script&gt;" in page) == (
        True,
        False,
        False,
        True,
    )


def test_play_writes_the_page_for_the_pack_as_it_stands(loose, stp, edit):
    edit(PACK, "A Synthetic Town", "Harbour")
    assert stp("play", "pack=pack.json", "seed=7", "--json").json["url"].endswith("/play.html#seed=7")
    assert "<title>Harbour</title>" in Path("play.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("simulate archetype=mizer", "The nearest is miser"),
        ("simulate runs=0", "runs=0"),
        ("simulate out=pack.json", "is a file"),
        ("analyze logs=nowhere", "There is no nowhere"),
        ("analyze logs=pack.json", "playlog.event="),
        ("analyze logs=ids", "playlog.game"),
        ("analyze logs=logs out=pack.json", "out=analysis.html"),
        ("retune logs=logs retune.low=70", "retune.low must be less"),
    ],
)
def test_bad_input_is_named_with_its_remedy(loose, stp, words, message):
    ran = stp(*words.split(), "pack=pack.json")
    assert (ran.code, message in ran.err) == (2, True), ran.err
