import json
import shutil
import tempfile

import pytest
import yaml

from stp import data
from stp.data import SHIPPED
from stp.signals import SLOT_COLORS
from tests.providers.mock_server import serving

OLLAMA = ("generate=ollama", "generate.pace.pause=0")
REPORT = {
    "summary": "Saltmere came to accept the toll once a pass was offered.",
    "verdict": "The toll is likely to pass.",
    "findings": [
        {
            "slot": slot,
            "title": "A view",
            "sentence": "**Kestrel Haulage** stayed against.",
            "citation": "Kestrel Haulage",
        }
        for slot in list(SLOT_COLORS)[:4]
    ],
    "coalitions": "The Lorries-focused opposed group was loudest early.",
    "market": "Wend Ferry Company bought most.",
    "conclusion": "Lorries remain the sticking point.",
}


@pytest.fixture
def server(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("turns")))
    with serving(monkeypatch) as running:
        yield running


def result(workspace, file="signals/signals.json"):
    return json.loads((workspace / "packs" / file).read_bytes())


@pytest.mark.parametrize("recipe", ["signals", "resilience"])
def test_a_sample_builds_and_is_cached_locked_and_verified(stp, workspace, recipe):
    assert stp(f"recipe={recipe}").code == 0
    assert stp(f"recipe={recipe}", "--json").json["ran"] == []
    shutil.rmtree(workspace / "cache")
    assert stp(f"recipe={recipe}", "--locked").code == stp("verify", f"recipe={recipe}").code == 0
    (workspace / "packs" / recipe / "report.md").write_text("Mine.")
    assert stp("verify", f"recipe={recipe}").code == 1
    stp(f"recipe={recipe}")
    assert (workspace / "packs" / recipe / "report.md").read_text() == "Mine."


def test_the_signals_and_the_page_of_the_sample(stp, workspace):
    stp("recipe=signals")
    signals, page = result(workspace), (workspace / "packs/signals/report.html").read_text(encoding="utf-8")
    assert (signals["disagreement_axis"], len(signals["findings"])) == ("repairs vs lorries", 4)
    assert [path["agent_id"] for path in signals["beliefs"]["agents"]][:2] == [
        "saltmere_town_council",
        "kestrel_haulage",
    ]
    assert all(colour in page for colour in SLOT_COLORS.values())
    assert all(quote["agent_name"].split("'")[0] in page for quote in signals["quotable_posts"])


def test_a_spreadsheets_log_with_the_fiction_lexicon_and_words_of_ones_own(stp, workspace):
    rows = "Round;Speaker;Text\r\n1;Zoë <i>;You thief!\r\n2;Bob;Hurrah for Zoë\r\n"
    (workspace / "chat.csv").write_bytes(rows.encode("utf-16"))
    assert "No stance word" in stp("recipe=signals", "log=chat.csv").out
    ran = stp("recipe=signals", f"log={workspace / 'chat.csv'}", "lexicon=fiction", "lexicon.supports=hurrah", "--json")
    assert [each["members"] for each in ran.json["stakeholder_positions"]] == [["Zoë <i>"], ["Bob"]]
    assert "beliefs" not in ran.json["ran"]
    assert str(workspace) not in (workspace / "stp.lock").read_text()
    for file in ("report.html", "report.md"):
        assert "<i>" not in (workspace / "packs/signals" / file).read_text(encoding="utf-8")


def test_a_log_in_which_nobody_speaks_still_has_a_report(stp, workspace):
    (workspace / "idle.json").write_text('[{"round_num": 1, "agent_name": "Ann", "action_type": "do_nothing"}]')
    assert "Nobody spoke" in stp("recipe=signals", "log=idle.json").out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("recipe=signals log=gone.json", "log=gone.json is not there"),
        ("recipe=signals forecast_days=0", "forecast_days=0"),
        ("recipe=resilience evidence=corpora/resilience/articles.jsonl", "builtin cannot read"),
        ("recipe=resilience taxonomy=situations", "situations.yaml"),
    ],
)
def test_bad_input_is_told_in_a_sentence(stp, workspace, words, message):
    ran = stp(*words.split())
    assert (ran.code, message in ran.err) == (2, True)


def test_a_models_report_is_asked_for_again_until_it_is_grounded_and_then_replayed(stp, workspace, server):
    server.script.append(REPORT | {"summary": "The toll was killed by Northgate Freight."})
    server.answer = lambda asked: REPORT
    assert stp("recipe=signals", *OLLAMA, "--yes").code == 0
    assert "Northgate Freight" in server.chats[1].user
    assert (result(workspace)["prose"]["author"], result(workspace)["brief"]) == ("model", REPORT["summary"])
    assert (workspace / "packs/signals/report.md").read_text(encoding="utf-8").endswith(f"{REPORT['verdict']}\n")
    shutil.rmtree(workspace / "cache")
    assert (stp("verify", "recipe=signals", *OLLAMA).code, len(server.chats)) == (0, 2)


def test_a_rejected_report_is_never_published(stp, workspace, server):
    server.answer = lambda asked: REPORT | {"summary": "Everything hinged on round 9."}
    assert "rejected (round number" in stp("recipe=signals", *OLLAMA, "--yes").out
    assert result(workspace)["prose"]["author"] == "builtin"
    assert "hinged" not in (workspace / "packs/signals/report.md").read_text(encoding="utf-8")


def extract_first_sentence(asked):
    fact = {"quote": asked.material.partition(".")[0], "type": "mutual_aid", "intensity": 0.5, "confidence": 0.9}
    return {"signals": [fact, fact | {"quote": "Nobody wrote this."}]}


def change_taxonomy(workspace, change):
    taxonomy = data.load("taxonomies/resilience", dict)
    change(taxonomy)
    (workspace / "conf/data/taxonomies").mkdir(parents=True, exist_ok=True)
    (workspace / "conf/data/taxonomies/resilience.yaml").write_text(yaml.safe_dump(taxonomy, sort_keys=False))


def add_looting(taxonomy):
    taxonomy["types"]["looting"], taxonomy["weights"]["looting"] = {"definition": "Theft."}, {"narrative": -1}
    taxonomy["version"] = 2


def test_extraction_is_paid_for_once_and_again_only_for_a_new_type(stp, workspace, server):
    server.answer = extract_first_sentence
    words = ("recipe=resilience", f"evidence={SHIPPED / 'corpora/resilience/articles.jsonl'}", *OLLAMA)
    assert stp("plan", *words, "--json").json["backfill"]["spend"]["calls"] == 13
    built = stp(*words, "--yes", "--json").json
    assert (built["signals"], built["rejected"]) == (13, {"quote not in the source": 13})
    again = stp("recipe=resilience", "name=again", "evidence=packs/resilience/signals.jsonl", "--json")
    assert again.json["days"] == built["days"]

    change_taxonomy(workspace, lambda taxonomy: taxonomy["weights"].update(mutual_aid={"narrative": -3}))
    assert stp(*words, "--json").json["days"] != built["days"]
    change_taxonomy(workspace, add_looting)
    assert (stp("plan", *words, "--json").json["backfill"]["spend"]["calls"], len(server.chats)) == (13, 13)


def test_a_new_version_shows_in_the_report_and_a_backfill_replaces_the_old_signals(stp, workspace, server):
    change_taxonomy(workspace, add_looting)
    stp("recipe=resilience")
    for file in ("report.md", "report.html"):
        report = (workspace / "packs/resilience" / file).read_text(encoding="utf-8")
        assert "version 2" in report and "Version 1 of the taxonomy, not 2, was used to read 38 signals" in report
    assert "backfill would read 13 articles over five days" in stp("plan", "recipe=resilience").out
    server.answer = extract_first_sentence
    assert stp("recipe=resilience", *OLLAMA, "--yes", "--json").json["signals"] == 13
    assert result(workspace, "resilience/scores.json")["notes"] == []


def test_only_signals_that_most_readings_find_are_kept(stp, workspace, server):
    (workspace / "one.csv").write_text("source,date,text\ngazette,2026-04-21,We shared a stove. The power failed.\n")
    aid = {"quote": "We shared a stove", "type": "mutual_aid", "intensity": 0.5, "confidence": 0.9}
    outage = aid | {"quote": "The power failed.", "type": "service_disruption"}
    server.script.extend({"signals": found} for found in ([aid, outage], [aid | {"quote": "shared a stove"}], []))
    built = stp("recipe=resilience", "evidence=one.csv", *OLLAMA, "generate.samples=3", "--yes", "--json").json
    assert (built["signals"], built["rejected"]) == (1, {"not stable over samples": 1})
