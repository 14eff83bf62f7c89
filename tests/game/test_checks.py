import pytest
from msgspec.structs import replace

from benchmarks import faults
from stp.errors import BadInput
from stp.game.checks.conformance import CHECK_SEEDS, check_pack
from stp.game.checks.replay import tell
from stp.game.pack import Option, Result, SkillCheck
from stp.game.settings import Band
from stp.game.verdict import SAFE_SCORE, VIABLE_SCORE
from stp.reports.numbers import numbers_section
from tests.game.viable import CHECKS, viable_pack

FEW = replace(CHECKS, runs=500)


def failure(fault, name):
    """The spoiled pack, and its failed check of that name."""
    pack = faults.planted(viable_pack(), fault)
    verdict = check_pack(pack, FEW)
    assert not verdict.viable and verdict.score < VIABLE_SCORE
    return pack, {check.id: check for check in verdict.failed}[name]


def test_a_viable_pack_passes_twelve_checks_on_seeds_that_no_search_uses():
    verdict = check_pack(viable_pack(), CHECKS)
    assert " ".join(check.id for check in verdict.checks if check.passed) == (
        "valid winnable no_walkover many_ways planning_pays upkeep_bites no_debt_trap pacing no_dominated_option "
        "no_cliff variety live_stats"
    )
    assert verdict.viable and verdict.score >= SAFE_SCORE and verdict.first_seed >= CHECK_SEEDS
    assert check_pack(replace(viable_pack(), title="Other words"), CHECKS) == verdict
    other = check_pack(viable_pack(), replace(CHECKS, seed=1))
    assert other.viable and other.first_seed != verdict.first_seed


def test_the_score_rises_towards_a_band_and_with_the_margin_inside_it():
    rate = int(check_pack(viable_pack(), FEW).checks[2].value)
    scores = [check_pack(viable_pack(), replace(FEW, no_walkover=Band(low=rate + by))).score for by in (30, 2, 0, -4)]
    assert scores[0] < scores[1] < VIABLE_SCORE <= scores[2] < scores[3]


@pytest.mark.parametrize(
    ("fault", "blamed"),
    [
        (faults.debt_trap, "economy.interest_percent"),
        (faults.crushing_rent, ".upkeep"),
        (faults.free_rent, ".upkeep"),
        (faults.negotiation_cliff, "events.negotiation.options.deal.requires"),
        (faults.dominated_option, "events.event1.options.worse"),
        (faults.unreachable_event, "events.event1.requires"),
    ],
)
def test_a_planted_fault_is_caught_by_its_check_and_blamed_on_its_number(fault, blamed):
    _, check = failure(fault, faults.PLANTED[fault])
    assert blamed in check.blame[0] and check.findings and check.replay


def out_of_reach(pack):
    pack.ranks[-1].requires["standing"] = 101


def nothing_asked(pack):
    for rank in pack.ranks:
        rank.requires = {}


def at_the_ceiling(pack):
    pack.economy.start["skills.wits"] = 100


def one_event_everywhere(pack):
    pack.events[0].weight, pack.events[0].cooldown = 1000, 0


def never_drawn(pack):
    pack.events[0].weight = 0


def all_once(pack):
    for event in pack.events:
        event.once = True


def loose_flag(pack):
    pack.events[0].options[0].effects["flags.forgotten"] = 1


def all_locked(pack):
    for option in pack.events[0].options:
        option.requires = {"standing": 50}


@pytest.mark.parametrize(
    ("fault", "name", "finding"),
    [
        (out_of_reach, "winnable", "requires.standing (101) stops the planner"),
        (out_of_reach, "no_walkover", "stops random play"),
        (out_of_reach, "many_ways", "The top is reached by"),
        (nothing_asked, "no_walkover", "holds the last rank by turn 3"),
        (nothing_asked, "pacing", "holds the last rank by turn 3"),
        (nothing_asked, "planning_pays", "who wants only"),
        (at_the_ceiling, "live_stats", "skills.wits is at 100"),
        (one_event_everywhere, "variety", "event1 comes up to"),
        (never_drawn, "variety", "event1 comes in"),
        (all_once, "variety", "cannot come twice"),
        (all_once, "valid", "can have no event"),
        (loose_flag, "valid", "flags.forgotten is never read"),
        (all_locked, "valid", "event1 can have no available option"),
    ],
)
def test_every_check_can_fail_and_says_why(fault, name, finding):
    assert finding in " ".join(failure(fault, name)[1].findings)


def test_a_failures_seed_replays_it():
    pack, check = failure(faults.crushing_rent, "upkeep_bites")
    assert tell(pack, check.replay).ending == "ruin"
    pack, check = failure(faults.debt_trap, "no_debt_trap")
    assert all(turn.state["debt"] for turn in tell(pack, check.replay).turns)
    pack, check = failure(all_once, "valid")
    assert any(turn.event is None for turn in tell(pack, check.replay).turns)


@pytest.mark.parametrize(("prize", "beaten"), [(9, 0), (5, 1)])
def test_a_gamble_is_dominated_only_if_no_skill_makes_it_pay(prize, beaten):
    def gamble(pack):
        win, lose = Result(effects={"money": prize}), Result(effects={"debt": 9})
        check = SkillCheck(skill="skills.wits", difficulty=50, success=win, failure=lose)
        pack.events[0].options = [
            Option(id="safe", text="", origin="designer", effects={"money": 5}),
            Option(id="bold", text="", origin="designer", effects={}, check=check),
        ]

    assert check_pack(faults.planted(viable_pack(), gamble), FEW).checks[8].value == beaten


def test_scrambled_sizes_fail():
    assert not any(check_pack(faults.scrambled(viable_pack(), seed), FEW).viable for seed in range(5))


def test_a_name_that_does_not_resolve_is_bad_input():
    with pytest.raises(BadInput, match='nearest is "standing"'):
        check_pack(faults.planted(viable_pack(), lambda pack: pack.ranks[1].requires.update(standng=1)), FEW)


def test_the_report_shows_every_check_curve_and_option_as_text():
    pack = faults.planted(viable_pack(), faults.crushing_rent)
    pack.events[0].options[0].text = "<script>"
    verdict = check_pack(pack, FEW)
    page = str(numbers_section(pack, verdict))
    assert all(f"<code>{check.id}</code>" in page for check in verdict.checks)
    assert all(word in page for word in ("Dollars", "Debt", "Good name", "Endings", "Not viable", "&lt;script&gt;"))
    assert page.count("<details>") == len(pack.events) and "<script>" not in page
