"""Turns a second on one core, beside the player's engine under Node: python -m benchmarks.kernel [PACK.json]"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from stp.data import SHIPPED
from stp.game import player
from stp.game.games import tally
from stp.game.packfile import encode_pack, read_pack
from stp.game.policy import ARCHETYPES
from stp.game.rules import compile_rules

GAMES, REPEATS = 4_000, 21
RANDOM_PLAY = """
const { Game, roll } = require(process.argv[1]);
const pack = JSON.parse(require("fs").readFileSync(0, "utf8"));
for (let repeat = 0; repeat < 5; repeat++) {
  const began = process.cpuUsage();
  let turns = 0;
  for (let seed = 0; seed < Number(process.argv[2]); seed++) {
    for (const game = new Game(pack, seed); !game.ending; turns++) {
      const open = [];
      game.scene.available?.forEach((available, index) => available && open.push(index));
      game.choose(open[roll(seed, game.scene.turn, 3, open.length)]);
    }
  }
  const { user, system } = process.cpuUsage(began);
  console.log(turns, user + system);
}
"""


def main() -> None:
    pack = read_pack(Path(sys.argv[1]) if sys.argv[1:] else SHIPPED / "packs" / "frontier" / "pack.json")
    rules, rates = compile_rules(pack), {}
    for name, policy in ARCHETYPES.items():
        seconds = []
        for _ in range(REPEATS):
            began = time.thread_time()
            games = tally(rules, policy, GAMES, 0)
            seconds.append(time.thread_time() - began)
        rates[name] = games.turns / statistics.median(seconds) / 1e6
    command = ["node", "-e", RANDOM_PLAY, str(Path(player.__file__).with_name("engine.js")), str(GAMES)]
    lines = subprocess.run(command, input=encode_pack(pack), capture_output=True, check=True).stdout.splitlines()
    runs = [tuple(map(int, line.split())) for line in lines]
    assert runs[0][0] == tally(rules, ARCHETYPES["random"], GAMES, 0).turns, "the two must play the same games"
    node = max(turns / microseconds for turns, microseconds in runs)
    print("| Player | Million turns a CPU second | Times Node |\n|---|---|---|")
    for name, rate in rates.items():
        print(f"| Kernel, {name} | {rate:.0f} | {rate / node:.0f} |")
    print(f"| The player's engine under Node, random | {node:.2f} | 1 |")


if __name__ == "__main__":
    main()
