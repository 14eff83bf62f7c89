import json
import re
from pathlib import Path

import pytest

from benchmarks import faults
from stp.cli.main import main
from stp.game.packfile import encode_pack
from tests.game.viable import viable_pack


@pytest.fixture
def stp(workspace, capsys):
    def run(*words):
        return main(words), "".join(capsys.readouterr())

    return run


def save(pack, **own):
    Path("mine.json").write_text(json.dumps(json.loads(encode_pack(pack)) | own, indent=4))
    return Path("mine.json").read_text()


def test_check_passes_a_viable_pack_and_writes_nothing(stp, workspace):
    save(viable_pack())
    code, output = stp("check", "pack=mine.json", "--json")
    verdict = json.loads(output)
    assert (code, verdict["viable"], len(verdict["checks"])) == (0, True, 12)
    assert {"id": "winnable", "passed": True, "low": 60, "high": 95}.items() <= verdict["checks"][1].items()
    assert [path.name for path in workspace.iterdir()] == ["mine.json"]
    assert stp("check", "pack=mine.json", "checks.no_walkover.high=3")[0] == 1


def test_check_names_a_failure_and_its_command_replays_it(stp):
    save(faults.planted(viable_pack(), faults.crushing_rent))
    code, output = stp("check", "pack=mine.json")
    command = re.search(
        r"upkeep_bites: .*wanted.*?See it: stp ([^\n]*)", output[output.index("\n\nupkeep") :], re.DOTALL
    )
    assert code == 1 and stp(*command[1].split())[1].endswith("ruin.\n")
    assert stp("check", "pack=mine.json", "replay=misr:1") == (
        2,
        "replay=misr:1: there is no player misr. The nearest is miser.\n",
    )


def test_a_typo_is_bad_input(stp):
    Path("mine.json").write_text(save(viable_pack()).replace('"income"', '"incom"', 1))
    for command in ("check", "tune"):
        code, output = stp(command, "pack=mine.json")
        assert code == 2 and re.match(r'mine.json:\d+:\d+: ranks.rank0.incom: .* nearest is "income"', output)


def test_tune_changes_only_digits_and_says_which(stp):
    before = save(faults.planted(viable_pack(), faults.unreachable_event), notes=["mine"])
    assert stp("tune", "pack=mine.json", "search=quick", "--dry-run")[0] == 0
    assert Path("mine.json").read_text() == before
    code, output = stp("tune", "pack=mine.json", "search=quick")
    assert code == 0 and "events.event1.requires.money: 50000 → " in output
    assert re.sub(r"\d+", "", Path("mine.json").read_text()) == re.sub(r"\d+", "", before)
    assert stp("check", "pack=mine.json")[0] == 0


def test_tune_says_no_when_every_number_is_pinned(stp):
    before = save(faults.planted(viable_pack(), faults.free_rent), pinned=["*"])
    code, output = stp("tune", "pack=mine.json")
    assert code == 1 and "upkeep_bites: random play is ruined" in output and Path("mine.json").read_text() == before
