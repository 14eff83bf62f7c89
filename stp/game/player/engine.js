// The rules of docs/pack-format.md. It touches no page, so it runs under Node as well.
"use strict";

const MOST_MONEY = 100_000_000;

function mix(x) {
  x = Math.imul(x ^ (x >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return (x ^ (x >>> 16)) >>> 0;
}

function roll(seed, turn, slot, sides) {
  const bits = mix((mix(seed) + Math.imul(turn * 16 + slot, 0x9e3779b9)) >>> 0);
  return Math.floor((bits * sides) / 2 ** 32);
}

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function held(path, value) {
  if (path === "money") return value;
  if (path === "debt") return clamp(value, 0, MOST_MONEY);
  if (path.startsWith("flags.")) return clamp(value, 0, 1);
  return clamp(value, path.startsWith("relationships.") ? -100 : 0, 100);
}

/** An option's effects and those of one side of its check, added path by path. */
function effectsOf(option, result) {
  const sum = new Map(Object.entries(option.effects));
  for (const [path, amount] of Object.entries(result?.effects ?? {})) sum.set(path, (sum.get(path) ?? 0) + amount);
  return sum;
}

/** One game. While `ending` is null, call `choose` with the index of an option of `scene.event`; anything on a quiet turn. */
class Game {
  constructor(pack, seed) {
    this.pack = pack;
    this.seed = seed;
    this.stageByTurn = pack.stages.flatMap((stage) => Array(stage.turns).fill(stage));
    this.state = new Map(Object.entries(pack.economy.start).map(([path, value]) => [path, held(path, value)]));
    this.drawn = pack.events.map(() => ({ times: 0, next: 0 }));
    this.rank = 0;
    this.notable = [];
    this.played = [];
    this.ending = null;
    this.settle();
    this.scene = this.draw(1);
  }

  get(path) {
    return this.state.get(path) ?? 0;
  }

  holds({ requires, below }) {
    for (const path in requires) if (this.get(path) < requires[path]) return false;
    for (const path in below) if (this.get(path) >= below[path]) return false;
    return true;
  }

  chance(check) {
    return clamp(50 + 2 * (this.get(check.skill) - check.difficulty), 5, 95);
  }

  settle(gain = 0) {
    const net = this.get("money") + gain - this.get("debt");
    this.state.set("money", clamp(net, 0, MOST_MONEY));
    this.state.set("debt", clamp(-net, 0, MOST_MONEY));
  }

  weightOf(event, drawn, turn, stage) {
    const eligible =
      turn >= drawn.next &&
      (!event.stages?.length || event.stages.includes(stage.id)) &&
      this.holds(event) &&
      event.options.some((option) => this.holds(option));
    return eligible ? (event.weight ?? 10) : 0;
  }

  draw(turn) {
    const stage = this.stageByTurn[turn - 1];
    const weights = this.pack.events.map((event, index) => this.weightOf(event, this.drawn[index], turn, stage));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    if (total === 0) return { turn, stage, event: null };

    let left = roll(this.seed, turn, 0, total);
    const index = weights.findIndex((weight) => (left -= weight) < 0);
    const event = this.pack.events[index];
    const drawn = this.drawn[index];
    const description = drawn.times++ % event.descriptions.length;
    drawn.next = event.once ? Infinity : turn + (event.cooldown ?? 0) + 1;
    return { turn, stage, event, description, available: event.options.map((option) => this.holds(option)) };
  }

  /** Plays the turn and returns what happened in it. */
  choose(index) {
    const { scene } = this;
    if (this.ending || (scene.event && !scene.available[index])) throw new RangeError("That option is not available.");
    const before = new Map(this.state);
    const taken = scene.event ? this.take(scene.event.options[index]) : {};
    const afterChoice = new Map(this.state);
    const pay = scene.turn % this.pack.economy.pay_every === 0 ? this.payDay() : null;

    const ruined = this.get("debt") >= this.pack.economy.debt_limit;
    const next = this.pack.ranks[this.rank + 1];
    const promoted = !ruined && next !== undefined && this.holds(next);
    if (promoted) this.rank++;

    const after = new Map(this.state);
    const report = { ...scene, ...taken, index, before, afterChoice, after, pay, promoted, rank: this.rank };
    this.played.push(report);
    if (ruined) this.ending = "ruin";
    else if (scene.turn < this.stageByTurn.length) this.scene = this.draw(scene.turn + 1);
    else this.ending = this.rank === this.pack.ranks.length - 1 ? "top" : "got_by";
    return report;
  }

  take(option) {
    const { check } = option;
    const chance = check ? this.chance(check) : null;
    const passed = check ? roll(this.seed, this.scene.turn, 1, 100) < chance : null;
    const result = check && (passed ? check.success : check.failure);
    for (const [path, amount] of effectsOf(option, result)) this.state.set(path, held(path, this.get(path) + amount));
    this.settle();
    for (const deed of [option.deed, result?.deed]) {
      if (deed && !this.notable.includes(deed)) this.notable.push(deed);
    }
    return { option, chance, passed, result };
  }

  payDay() {
    const { income } = this.pack.ranks[this.rank];
    const { upkeep } = this.scene.stage;
    this.settle(income - upkeep);
    const interest = Math.ceil((this.get("debt") * this.pack.economy.interest_percent) / 100);
    this.settle(-interest);
    return { income, upkeep, interest };
  }

  /** The play log, as JSON Lines. `header` holds the log's format and the pack's hash. */
  log(header) {
    const rows = this.played
      .filter(({ event }) => event)
      .map(({ turn, event, description, available, option, passed, after, rank }) => ({
        turn,
        event: event.id,
        description: event.descriptions[description].id || String(description),
        offered: event.options.filter((_, index) => available[index]).map(({ id }) => id),
        option: option.id,
        check: passed ?? undefined,
        state: Object.fromEntries([...after].filter(([, value]) => value !== 0)),
        rank: this.pack.ranks[rank].id,
      }));
    const last = this.ending ? [{ ending: this.ending }] : [];
    return [{ ...header, seed: this.seed }, ...rows, ...last].map((row) => JSON.stringify(row) + "\n").join("");
  }
}

if (typeof module === "object") module.exports = { Game, roll };
