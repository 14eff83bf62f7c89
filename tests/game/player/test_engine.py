import random
import subprocess
from collections import Counter
from pathlib import Path

import msgspec
import numpy as np

from stp.game.games import replay
from stp.game.logs.jsonl import decode_logs
from stp.game.logs.records import pack_hash
from stp.game.logs.simulate import logs_of
from stp.game.rules import compile_rules
from tests.game.playable import plain_pack, wild_pack

PACKS, GAMES_EACH = 50, 20


def test_the_kernel_and_the_javascript_agree_on_every_state_of_a_thousand_games(node):
    rng = random.Random(0)
    packs = [compile_rules((plain_pack if seed < 5 else wild_pack)(seed)) for seed in range(PACKS)]
    jobs = [
        {
            "pack": rules.pack,
            "header": {"format": 1, "pack": rules.pack.name, "pack_hash": pack_hash(rules.pack)},
            "paths": rules.paths,
            "seeds": [0, 2**32 - 1, *(rng.getrandbits(32) for _ in range(GAMES_EACH - 2))],
        }
        for rules in packs
    ]
    script = Path(__file__).with_name("play_games.js")
    output = subprocess.run([node, script], input=msgspec.json.encode(jobs), capture_output=True, check=True).stdout

    met = Counter()
    for rules, job, games in zip(packs, jobs, msgspec.json.decode(output), strict=True):
        choices = [game["choices"] + [-1] * (rules.pack.turns - len(game["choices"])) for game in games]
        traces = replay(rules, job["seeds"], choices)
        for index, (game, log) in enumerate(zip(games, logs_of(rules, traces, job["seeds"]), strict=True)):
            states = np.column_stack([traces.state[index], traces.rank[index]])[: traces.turns[index]]
            assert game["states"] == states.tolist()
            assert [found.log for found in decode_logs(game["log"], "log")] == [log]
            met.update([log.ending, *(f"check {turn.check}" for turn in log.turns)])
            met["quiet"] += len(states) - len(log.turns)
            met["locked"] += sum(len(turn.offered) < 3 for turn in log.turns)
            met["ceiling"] += int((states[:, 2:] == 100).any())
            met["floor"] += int((states[:, 2:] == -100).any())

    assert met["top"] + met["got_by"] + met["ruin"] == 1000
    cases = "top", "got_by", "ruin", "check True", "check False", "quiet", "locked", "ceiling", "floor"
    assert [case for case in cases if met[case] < 20] == []
