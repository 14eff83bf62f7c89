import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks import faults
from stp.game.checks.conformance import check_pack
from stp.game.numbers import list_numbers
from stp.game.packfile import decode_pack, encode_pack
from stp.game.policy import ARCHETYPES, goal_of
from stp.game.settings import Band
from stp.tuning.records import Goal
from stp.tuning.rounding import ROUND
from stp.tuning.search import revise_numbers, search_numbers
from stp.tuning.settings import SearchSettings
from stp.tuning.slopes import top_rate_miss
from tests.game.viable import CHECKS, QUICK, sample_draft, viable_pack


def effects(pack):
    return {number.address: number for number in list_numbers(pack) if number.kind == "effect"}


def signs(pack):
    return {address: np.sign(number.value) for address, number in effects(pack).items()}


@pytest.mark.parametrize(("turns_per_stage", "promotions"), [(8, 1), (20, 5)])
def test_a_draft_becomes_viable_in_round_numbers_with_its_directions(turns_per_stage, promotions):
    draft = sample_draft(turns_per_stage, promotions)
    tuned = search_numbers(draft, CHECKS, QUICK, 1)
    assert tuned.verdict.viable and tuned.verdict == check_pack(decode_pack(encode_pack(tuned.pack), "pack"), CHECKS)
    assert signs(tuned.pack) == signs(draft)
    assert {abs(number.value) for number in list_numbers(tuned.pack)} <= set(ROUND.tolist())


def test_the_ladder_rises_and_a_larger_hint_is_never_a_smaller_effect():
    pack, hints = viable_pack(), effects(sample_draft())
    for ladder in ([rank.income for rank in pack.ranks], [rank.requires["standing"] for rank in pack.ranks[1:]]):
        assert ladder == sorted(set(ladder))
    assert {goal_of(path) for path in pack.ranks[-1].requires} == {"standing", "skills", "relationships"}
    for address, one in (found := effects(pack)).items():
        for other in found.values():
            if (one.keys[1], one.path) == (other.keys[1], other.path) and hints[address].value < hints[
                other.address
            ].value:
                assert one.value <= other.value


def test_a_larger_budget_never_scores_lower_and_an_unmet_check_is_named():
    impossible = replace(CHECKS, runs=500, winnable=Band(low=99), no_walkover=Band(high=0), pacing=Band(low=99))
    tried = [search_numbers(sample_draft(8), impossible, SearchSettings(most, 0), 1) for most in (0, 400, 900)]
    assert tried[0].evaluations < tried[2].evaluations
    assert tried[0].verdict.score <= tried[1].verdict.score <= tried[2].verdict.score
    assert tried[2].verdict.failed and all(check.blame for check in tried[2].verdict.failed)


def test_threads_change_nothing():
    code = (
        "import sys; from tests.game.viable import viable_pack; from stp.game.packfile import encode_pack;"
        "sys.stdout.buffer.write(encode_pack(viable_pack()))"
    )
    threads = "1" if os.environ.get("NUMBA_NUM_THREADS") != "1" else "3"
    environment = os.environ | {"NUMBA_NUM_THREADS": threads}
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[2], env=environment, capture_output=True
    )
    assert done.stdout == encode_pack(viable_pack()), done.stderr


@pytest.mark.parametrize("fault", faults.PLANTED)
def test_a_planted_fault_is_mended_with_few_changes(fault):
    spoiled = faults.planted(viable_pack(), fault)
    tuned = revise_numbers(spoiled, CHECKS, QUICK, 1)
    assert tuned.verdict.viable and signs(tuned.pack) == signs(spoiled)
    assert 1 <= len(tuned.changes) <= 6


def test_a_viable_pack_is_left_as_it_is():
    assert revise_numbers(viable_pack(), CHECKS, QUICK, 1).changes == ()


def test_pinned_numbers_stay_and_others_make_up_for_them():
    spoiled = replace(faults.planted(viable_pack(), faults.crushing_rent), pinned=["stages.*.upkeep"])
    tuned = revise_numbers(spoiled, CHECKS, QUICK, 1)
    assert tuned.verdict.viable and tuned.pack.stages == spoiled.stages
    assert all(abs(change.after) <= 6 * abs(change.before) for change in tuned.changes)


def test_a_fault_that_no_number_mends_changes_none_and_spends_little():
    spoiled = faults.planted(viable_pack(), lambda pack: pack.events[0].options[0].effects.update({"flags.lost": 1}))
    tuned = revise_numbers(spoiled, CHECKS, QUICK, 1)
    assert [check.id for check in tuned.verdict.failed] == ["valid"]
    assert tuned.changes == () and tuned.evaluations < QUICK.evaluations


def test_a_goal_is_met_within_viability():
    rate = int(check_pack(viable_pack(), CHECKS).checks[2].value * 100)
    goal = Goal("harder", ARCHETYPES["random"], lambda games: top_rate_miss(games, 0, rate - 300))
    tuned = revise_numbers(viable_pack(), CHECKS, QUICK, 1, [goal])
    assert tuned.verdict.viable and not tuned.missed and tuned.verdict.checks[2].value <= rate / 100 - 3


def test_ctrl_c_keeps_the_best_so_far():
    calls = []

    def miss(games):
        calls.append(games.runs)
        if calls.count(1024) == 1 == calls[-1] // 1024:
            raise KeyboardInterrupt
        return 0

    spoiled = faults.planted(viable_pack(), faults.crushing_rent)
    tuned = revise_numbers(spoiled, CHECKS, QUICK, 1, [Goal("stop", ARCHETYPES["random"], miss)])
    assert tuned.interrupted and tuned.verdict.score > check_pack(spoiled, CHECKS).score
