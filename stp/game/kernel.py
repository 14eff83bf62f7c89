"""The rules of docs/pack-format.md, compiled. Only the player's JavaScript repeats them.

Games are played in lanes, all on the same turn, so that most steps are one branch-free loop over the lanes, which the
compiler turns into vector instructions. numba widens arithmetic to 64 bits; `int32(...)` keeps those vectors narrow.
"""

from contextlib import suppress

from numba import int32, njit, uint32, uint64
from numba.extending import register_jitable

from stp.game.pack import MAX_MONEY
from stp.game.tables import (
    BLOCK,
    DEBT,
    GOT_BY,
    LANES,
    MONEY,
    RUIN,
    TOP,
    UNFINISHED,
    Counts,
    Indices,
    Ints,
    Layout,
    Player,
    Record,
    Table,
    Values,
)  # fmt: skip

EVENT_SLOT, CHECK_SLOT, SLIP_SLOT, PICK_SLOT, NOISE_SLOT = range(5)
NEVER = 2**30

# Nothing here allocates, so reference counting is switched off. A call would copy hundreds of words, so none is made.
step = njit(_nrt=False, forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True, error_model="numpy")


@step
def _mix(x: int) -> int:
    x = uint32(uint32(x ^ (x >> uint32(16))) * uint32(0x7FEB352D))
    x = uint32(uint32(x ^ (x >> uint32(15))) * uint32(0x846CA68B))
    x = uint32(x ^ (x >> uint32(16)))
    return x


@step
def _roll(key: int, turn: int, slot: int, sides: int) -> int:
    bits = _mix(uint32(key + uint32((turn * 16 + slot) * 0x9E3779B9)))
    face: int = int32((uint64(bits) * uint64(uint32(sides))) >> uint64(32))
    return face


@register_jitable
def chance(skill: int, difficulty: int) -> int:
    """The percent chance of passing a check."""
    return min(95, max(5, 50 + 2 * (skill - difficulty)))


@step
def _settle(table: Table) -> None:
    money, debt = table.state[MONEY], table.state[DEBT]
    for lane in range(LANES):
        net = int32(money[lane] - debt[lane])
        money[lane] = min(max(net, int32(0)), int32(MAX_MONEY))
        debt[lane] = min(max(int32(-net), int32(0)), int32(MAX_MONEY))


@step
def _deal(values: Values, table: Table, seeds: Indices, first: int) -> None:
    for lane in range(LANES):
        table.key[lane] = _mix(seeds[first + lane])
        table.rank[lane] = table.focus[lane] = table.running_weight[0, lane] = 0
        table.odds[0, lane] = 100
    for path in range(len(values.start)):
        for lane in range(LANES):
            table.state[path, lane] = values.start[path]
    for event in range(len(values.weight)):
        for lane in range(LANES):
            table.ready[event, lane] = table.seen[event, lane] = table.shut[event, lane] = 0
    _settle(table)


@step
def _weigh(layout: Layout, values: Values, table: Table, counts: Counts, event: int, place: int, turn: int) -> None:
    """Add an event's weight to the running sum in the lanes where it is eligible, and work out its odds."""
    shut, ready, playing, every = table.shut[event], table.ready[event], table.playing, layout.all_options[event]
    first, last = layout.condition_first[event], layout.condition_first[event + 1]
    for index in range(first, last):
        have, number = table.state[layout.condition_path[index]], values.condition[index]
        below, bits, kept = layout.condition_below[index] != 0, layout.condition_shuts[index], int32(-(index > first))
        for lane in range(LANES):
            shut[lane] = (shut[lane] & kept) | (bits if (have[lane] < number) != below else int32(0))
    if last > first:
        locked_out = int32(0)
        for lane in range(LANES):
            locked_out = int32(locked_out + (playing[lane] & int32(shut[lane] == every)))
        counts.locked_out[event] += locked_out
    before, after, weight = table.running_weight[place], table.running_weight[place + 1], values.weight[event]
    for lane in range(LANES):
        # EVENT_SHUT is above every option's bit, so one comparison covers both ways of being shut.
        after[lane] = before[lane] + (weight if (ready[lane] <= int32(turn)) & (shut[lane] < every) else int32(0))
    for check in range(layout.check_first[event], layout.check_first[event + 1]):
        skill, odds, difficulty = table.state[layout.check_skill[check]], table.odds[check], values.difficulty[check]
        for lane in range(LANES):
            odds[lane] = chance(skill[lane], difficulty)


@step
def _draw(layout: Layout, values: Values, script: Ints, table: Table, counts: Counts, turn: int) -> None:
    stage = layout.stage_of[turn - 1]
    events = layout.stage_events[layout.stage_first[stage] : layout.stage_first[stage + 1]]  # the quiet one is last
    size, ticket, drawn = len(events) - 1, table.scratch, table.event
    for place in range(size):
        _weigh(layout, values, table, counts, events[place], place, turn)
    total = table.running_weight[size]
    for lane in range(LANES):
        rolled = _roll(table.key[lane], turn, EVENT_SLOT, total[lane])
        ticket[lane] = rolled if table.playing[lane] else int32(NEVER)
        drawn[lane] = 0
    for place in range(size):
        running = table.running_weight[place + 1]
        for lane in range(LANES):
            drawn[lane] += running[lane] <= ticket[lane]
    for lane in range(len(script)):
        if script[lane, turn - 1, 1] >= 0 and table.playing[lane]:
            drawn[lane] = script[lane, turn - 1, 1]
    for lane in range(LANES):
        table.luck[lane] = _roll(table.key[lane], turn, CHECK_SLOT, 100)
    for lane in range(LANES):
        drawn[lane] = event = events[drawn[lane]]
        table.offered[lane] = layout.all_options[event] & ~table.shut[event, lane]
        table.ready[event, lane] = NEVER if layout.once[event] else turn + values.cooldown[event] + 1
        table.seen[event, lane] += 1


@step
def _find_focus(layout: Layout, values: Values, table: Table) -> None:
    """What each game most lacks: points short of the next rank's thresholds, or half its percent of the debt limit."""
    most, focus, rank, thresholds = table.scratch, table.focus, table.rank, len(values.threshold)
    for lane in range(LANES):  # all in points times the debt limit, which spares a division
        most[lane] = table.state[DEBT, lane] * 50
        focus[lane] = thresholds + rank[lane]
    for index in range(thresholds):
        path, held, number = (
            layout.threshold_path[index],
            int32(layout.threshold_rank[index] - 1),
            values.threshold[index],
        )
        have = table.state[path]
        scale, furthest = (int32(100), int32(NEVER // 100)) if path <= DEBT else (int32(values.debt_limit), int32(200))
        for lane in range(LANES):
            lack = int32(min(max(int32(number - have[lane]), int32(0)), furthest) * scale)
            worse = (rank[lane] == held) & (lack > most[lane])
            most[lane] = lack if worse else most[lane]
            focus[lane] = uint32(index) if worse else focus[lane]


@step
def _choose_best(layout: Layout, player: Player, table: Table) -> None:
    """A worth's last four bits count down from its slot, so the greatest worth names the choice."""
    worth, odds, checks = player.worth, table.odds, layout.check_of
    for first in range(0, checks.shape[1], BLOCK):
        for lane in range(LANES):
            event, focus, shut = table.event[lane], table.focus[lane], ~table.offered[lane] >> first
            best = table.best[lane] if first else -(2**62)
            for more in range(BLOCK):
                slot = uint64(first + more)
                value = worth[focus, event, slot, 0] + worth[focus, event, slot, 1] * odds[checks[event, slot], lane]
                best = max(best, value - (((shut >> more) & 1) << 62))
            table.best[lane] = best
    for lane in range(LANES):
        table.choice[lane] = ~table.best[lane] & 15


@step
def _choose_by_mood(layout: Layout, player: Player, table: Table, turn: int) -> None:
    """`_choose_best` for a player with noise, and with the urges of the watches that hold."""
    count, money = table.scratch, table.state[MONEY]
    for lane in range(LANES):
        count[lane] = 0
    for index in range(len(player.watch)):
        watch = player.watch[index]
        have = table.state[uint32(watch[0])]
        below, first_rank, last_rank, least = watch[1], watch[2], watch[3], watch[4]
        for lane in range(LANES):
            rank = table.rank[lane]
            table.felt[lane, uint32(count[lane])] = index
            count[lane] += (first_rank <= rank) & (rank <= last_rank) & (have[lane] < below) & (money[lane] >= least)
    for lane in range(LANES):
        event, best = table.event[lane], -(2**62)
        for slot in range(layout.check_of.shape[1]):
            if (table.offered[lane] >> slot) & 1:
                worth, odds = (
                    player.worth[table.focus[lane], event, slot],
                    table.odds[layout.check_of[event, slot], lane],
                )
                value = worth[0] + worth[1] * odds
                value += player.noise[uint32(_roll(table.key[lane], turn, NOISE_SLOT + slot, 256))]
                for place in range(uint32(count[lane])):
                    urge = player.urge[table.felt[lane, place], event, slot]
                    value += urge[0] + urge[1] * odds
                best = max(best, value)
        table.choice[lane] = ~best & 15


@step
def _slip(layout: Layout, player: Player, table: Table, turn: int) -> None:
    slips, slip = table.scratch, player.slip[turn - 1]
    for lane in range(LANES):
        slips[lane] = -int32(_roll(table.key[lane], turn, SLIP_SLOT, 100) < slip)
    for lane in range(LANES):
        menu = layout.menu[table.offered[lane]]
        pick = menu[uint32(1 + _roll(table.key[lane], turn, PICK_SLOT, menu[0]))]
        table.choice[lane] ^= (table.choice[lane] ^ pick) & slips[lane]


@step
def _follow_script(script: Ints, table: Table, counts: Counts, first: int, turn: int) -> None:
    quiet = len(table.seen) - 1
    for lane in range(LANES):
        table.choice[lane] = 0
    for lane in range(len(script)):
        row = script[lane, turn - 1]
        choice = 0 if table.event[lane] == quiet and row[1] < 0 else row[0]
        if row[2] >= 0:
            table.luck[lane] = 99 - 100 * row[2]
        if table.playing[lane] and not (0 <= choice < 16 and (row[1] >= 0 or (table.offered[lane] >> choice) & 1)):
            counts.ending[first + lane], table.playing[lane] = UNFINISHED, 0
            table.event[lane], table.offered[lane], choice = quiet, 1, 0
        table.choice[lane] = choice * table.playing[lane]


@step
def _resolve(layout: Layout, values: Values, table: Table, counts: Counts, turn: int) -> None:
    rolled, state = table.luck, table.state
    for lane in range(LANES):
        event, slot = table.event[lane], table.choice[lane]
        table.passed[lane] = passed = uint32(rolled[lane] < table.odds[layout.check_of[event, slot], lane])
        counts.menus[event, table.offered[lane]] += table.playing[lane]
        counts.taken[event, slot, passed] += table.playing[lane]
    slots, width = uint32(layout.check_of.shape[1]), uint32(values.effect.shape[3])
    paths, amounts, cell = layout.effect_path.flat, values.effect.flat, table.cell
    for lane in range(LANES):
        cell[lane] = uint32(
            uint32(uint32(table.event[lane] * slots + table.choice[lane]) * uint32(2) + table.passed[lane]) * width
        )
    for first in range(0, width, BLOCK):
        for lane in range(LANES):
            at = uint64(cell[lane]) + uint64(first)
            for more in range(BLOCK):
                state[paths[at + uint64(more)], lane] += amounts[at + uint64(more)]
    for path in range(DEBT, len(state)):
        row, low, high, full = state[path], layout.low[path], layout.high[path], int32(0)
        for lane in range(LANES):
            row[lane] = held = min(max(row[lane], low), high)
            full = int32(full + (table.playing[lane] & int32(held == high)))
        counts.at_ceiling[path] += full
    _settle(table)


@step
def _pay_day(layout: Layout, values: Values, table: Table, turn: int) -> None:
    upkeep, debt = values.upkeep[layout.stage_of[turn - 1]], table.state[DEBT]
    for lane in range(LANES):
        table.state[MONEY, lane] += table.playing[lane] * (values.income[uint32(table.rank[lane])] - upkeep)
    _settle(table)
    for lane in range(LANES):
        interest = uint32(uint32(debt[lane] * values.interest_percent + 99) // uint32(100))
        debt[lane] += table.playing[lane] * interest


@step
def _ruin_or_promote(layout: Layout, values: Values, table: Table, counts: Counts, first: int, turn: int) -> None:
    playing, rank, rises, debt = table.playing, table.rank, table.scratch, table.state[DEBT]
    ending, turns, top_turn = counts.ending[first:], counts.turns[first:], counts.top_turn[first:]
    least, last = counts.least_debt[first:], int32(len(values.income) - 1)
    for lane in range(LANES):
        least[lane] = min(least[lane], debt[lane])
    for lane in range(LANES):
        ruined = playing[lane] & int32(debt[lane] >= int32(values.debt_limit))
        turns[lane] += playing[lane]
        ending[lane] = int32(RUIN) if ruined else ending[lane]
        playing[lane] -= ruined
    for lane in range(LANES):
        rises[lane] = playing[lane] & int32(rank[lane] < last)
    for index in range(len(values.threshold)):
        have, number = table.state[layout.threshold_path[index]], values.threshold[index]
        held = int32(layout.threshold_rank[index] - 1)
        for lane in range(LANES):
            rises[lane] &= int32((rank[lane] != held) | (have[lane] >= number))
    for lane in range(LANES):
        rank[lane] += rises[lane]
        top_turn[lane] += int32(turn) if rises[lane] & int32(rank[lane] == last) else int32(0)
    for level in range(len(counts.at_rank)):
        holders = int32(0)
        for lane in range(LANES):
            holders = int32(holders + (playing[lane] & int32(rank[lane] >= int32(level))))
        counts.at_rank[level] += holders


@step
def _record_draw(table: Table, record: Record, first: int, turn: int) -> None:
    for lane in range(min(LANES, len(record.turn) - first)):
        row, event = record.turn[first + lane, turn - 1], table.event[lane]
        row[0], row[1], row[2] = event, table.seen[event, lane] - 1, table.offered[lane]


@step
def _record_outcome(table: Table, record: Record, first: int, turn: int) -> None:
    for lane in range(min(LANES, len(record.turn) - first)):
        row = record.turn[first + lane, turn - 1]
        row[3], row[4], row[5], row[6] = table.choice[lane], table.passed[lane], table.rank[lane], table.focus[lane]
        for path in range(len(table.state)):
            record.state[first + lane, turn - 1, path] = table.state[path, lane]


@step
def _close(table: Table, counts: Counts, first: int, games: int) -> None:
    for lane in range(LANES):
        counts.rank[first + lane] = table.rank[lane]
        if table.playing[lane]:
            counts.ending[first + lane] = TOP if counts.top_turn[first + lane] else GOT_BY
    for path in range(len(table.state)):
        for lane in range(LANES):
            counts.final[path, first + lane] = table.state[path, lane]
    for event in range(len(table.seen)):
        appeared = 0
        for lane in range(games):
            appeared += table.seen[event, lane] > 0
        counts.appeared[event] += appeared


@njit(_nrt=False, nogil=True, no_cfunc_wrapper=True, error_model="numpy")
def play(
    layout: Layout, values: Values, player: Player, seeds: Indices, games: int,
    table: Table, counts: Counts, record: Record,
) -> None:  # fmt: skip
    """Play a game from each of the first `games` seeds. `seeds` and the per-game counts are padded to whole tables."""
    for first in range(0, games, LANES):
        _deal(values, table, seeds, first)
        script = player.script[first : first + LANES]
        for lane in range(LANES):
            table.playing[lane] = first + lane < games
        for turn in range(1, len(layout.stage_of) + 1):
            _draw(layout, values, script, table, counts, turn)
            _record_draw(table, record, first, turn)
            if len(player.worth) > 1:
                _find_focus(layout, values, table)
            if len(script):
                _follow_script(script, table, counts, first, turn)
            else:
                if len(player.noise):
                    _choose_by_mood(layout, player, table, turn)
                elif player.slip[turn - 1] < 100:
                    _choose_best(layout, player, table)
                _slip(layout, player, table, turn)
            _resolve(layout, values, table, counts, turn)
            if turn % values.pay_every == 0:
                _pay_day(layout, values, table, turn)
            _ruin_or_promote(layout, values, table, counts, first, turn)
            _record_outcome(table, record, first, turn)
        _close(table, counts, first, min(LANES, games - first))


# numba caches beside this file or, when that is read-only, in the user's cache folder. Failing both, it compiles anew.
with suppress(RuntimeError):
    play.enable_caching()
