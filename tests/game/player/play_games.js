// Plays the games that standard input asks for, choosing at random, and prints each one's every state and its log.
const { Game, roll } = require("../../../stp/game/player/engine.js");

const played = JSON.parse(require("fs").readFileSync(0, "utf8")).map(({ pack, header, paths, seeds }) =>
  seeds.map((seed) => {
    const game = new Game(pack, seed);
    while (!game.ending) {
      const open = (game.scene.available ?? [true]).flatMap((available, index) => (available ? [index] : []));
      game.choose(open[roll(seed, game.scene.turn, 15, open.length)]);
    }
    return {
      choices: game.played.map(({ index }) => index),
      states: game.played.map(({ after, rank }) => [...paths.map((path) => after.get(path) ?? 0), rank]),
      log: game.log(header),
    };
  }),
);
process.stdout.write(JSON.stringify(played));
