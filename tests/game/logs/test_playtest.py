import pytest
from msgspec.structs import replace

from stp.errors import BadInput
from stp.game.logs.playtest import SAMPLE, gather
from stp.game.logs.simulate import simulate
from stp.game.policy import ARCHETYPES
from stp.game.rules import compile_rules
from tests.game.logs.mappings import found, ids_alone
from tests.game.playable import plain_pack, wild_pack


def kinds(playtest):
    return [note.kind for note in playtest.notes]


def with_turn(log, index, **fields):
    return replace(log, turns=(*log.turns[:index], replace(log.turns[index], **fields), *log.turns[index + 1 :]))


@pytest.mark.parametrize("seed", range(6))
def test_every_true_log_replays(seed):
    rules = compile_rules(wild_pack(seed))
    logs = [log for log in simulate(rules, ARCHETYPES["random"], range(10)) if log.turns]
    playtest = gather(rules, found(logs))
    assert ([game.replayed for game in playtest.games], playtest.notes) == ([True] * len(logs), [])


@pytest.mark.parametrize(
    ("tamper", "detail"),
    [
        (
            lambda log: with_turn(log, 4, state=log.turns[4].state | {"standing": 99}),
            "after turn 5 it has 'standing' at 99",
        ),
        (lambda log: with_turn(log, 4, event="event30"), "on turn 5"),
        (lambda log: with_turn(log, 4, option="bribe"), "on turn 5 it takes 'bribe'"),
        (lambda log: with_turn(log, 0, rank="rank3"), "on turn 1 it has rank 'rank3'"),
        (lambda log: replace(log, seed=99), "the game is left out"),
        (lambda log: replace(log, ending="ruin"), "it ends in ruin, but its choices lead to top"),
        (lambda log: replace(log, turns=log.turns[:9]), "its choices do not finish the game"),
    ],
)
def test_a_log_that_the_rules_contradict_is_flagged_and_left_out(rules, played, tamper, detail):
    bad, good = played("planner", [1, 2])
    playtest = gather(rules, found([tamper(bad), good]))
    (note,) = playtest.notes
    assert (note.kind, note.file, [game.file for game in playtest.games]) == ("mismatch", "log0", ["log1"])
    assert detail in note.detail


def test_a_game_counts_once_however_often_it_was_saved_or_exported(rules, played):
    (log,) = played("miser", [1])
    early, late = (replace(log, turns=log.turns[:count], ending="abandoned") for count in (3, 20))
    playtest = gather(rules, found([early, log, ids_alone(log), late, replace(log)]))
    assert ([(game.choices, game.replayed) for game in playtest.games], kinds(playtest)) == (
        [(45, True)],
        ["duplicate"] * 4,
    )


def test_two_people_who_play_one_seed_alike_are_two_games(rules, played):
    (log,) = played("miser", [1])
    assert len(gather(rules, found([replace(log, player="Ann"), replace(log, player="Bo")])).games) == 2


def test_a_log_of_an_older_version_is_replayed_if_that_is_to_hand_and_else_matched_by_ids(rules, played):
    logs, edited = played("climber", [1]), plain_pack()
    removed = logs[0].turns[0].event
    edited.events = [event for event in edited.events if event.id != removed]
    for earlier in ([rules.pack], []):
        playtest = gather(compile_rules(edited), found(logs), earlier)
        (game,) = playtest.games
        assert (kinds(playtest), game.replayed) == (["older", "unknown_ids"], bool(earlier))
        assert game.choices == sum(turn.event != removed for turn in logs[0].turns)


def test_a_log_of_another_pack_is_refused_by_name(rules, played):
    (log,) = played("miser", [1])
    with pytest.raises(BadInput, match="log0 is a log of the pack 'harbour', not of 'synthetic'"):
        gather(rules, found([replace(log, pack="harbour", pack_hash="0")]))
    strange = replace(ids_alone(log), turns=tuple(replace(turn, event="gale") for turn in log.turns))
    with pytest.raises(BadInput, match=r"log0 is not a log of 'synthetic'.*'gale'"):
        gather(rules, found([strange]))


def test_renaming_a_pack_keeps_its_logs(rules, played):
    assert gather(compile_rules(replace(rules.pack, name="renamed")), found(played("miser", [1]))).games[0].replayed


def test_games_run_together_are_refused(rules, played):
    turns = [turn for log in played("miser", [1, 2]) for turn in log.turns]
    joined = replace(
        ids_alone(played("miser", [1])[0]), turns=tuple(replace(t, turn=n) for n, t in enumerate(turns, 1))
    )
    with pytest.raises(BadInput, match=r"90 choices in one game.*playlog.game"):
        gather(rules, found([joined]))


def test_ids_match_as_people_type_them(rules, played):
    (log,) = played("miser", [1])
    typed = replace(ids_alone(log), turns=tuple(replace(t, event=t.event.upper()) for t in ids_alone(log).turns))
    playtest = gather(rules, found([typed]))
    assert (playtest.notes, playtest.games[0].log) == ([], ids_alone(log))


def test_a_large_playtest_keeps_the_rows_of_the_same_games_in_any_order():
    rules = compile_rules(plain_pack(stages=1, turns_per_stage=4))
    one, other = (found(simulate(rules, ARCHETYPES["random"], range(700)))[::way] for way in (1, -1))
    samples = [[game.log.seed for game in gather(rules, logs).sample] for logs in (one, other)]
    assert samples[0] == samples[1] and len(samples[0]) == SAMPLE
