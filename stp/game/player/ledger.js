// What stands beside the story: the calendar, the stats, the next promotion and the cast.

function meter(value, most, kind = "plain") {
  const bar = decoration(el(`span.meter.${kind}`));
  bar.style.setProperty("--filled", clamp(value / (most || 1), 0, 1));
  return bar;
}

/** A figure that lights up if the turn just played moved it. */
function amount(game, path, report) {
  const moved = report ? game.get(path) - (report.before.get(path) ?? 0) : 0;
  return el(`b.amount.${tone(path === "debt" ? -moved : moved)}`, figure(game.get(path)));
}

/** One tick a turn, in a group for each stage. Pay days stand taller. */
function calendar(now) {
  let turn = 0;
  const tick = () => {
    turn++;
    const when = turn < now ? "past" : turn === now ? "now" : "ahead";
    return el(`i.${when}${turn % pack.economy.pay_every ? "" : ".pay"}`);
  };
  return pack.stages.map((stage) => {
    const group = el("span", Array.from({ length: stage.turns }, tick));
    group.style.flexGrow = stage.turns;
    return group;
  });
}

function stats(game, report) {
  const purse = game.get("debt") ? "debt" : "money";
  return [purse, "standing", ...skillPaths].map((path) =>
    el(`div.stat${path === "debt" ? ".owing" : ""}`, el("dt", labelOf(path)), el("dd", amount(game, path, report))),
  );
}

function prospects(game) {
  const next = pack.ranks[game.rank + 1];
  if (!next) return el("section", el("h2", "At the top"), el("p.note", "No rank is higher. Keep out of ruin to the end."));
  const need = ([path, least]) => {
    const met = game.get(path) >= least;
    return el(
      `li.need${met ? ".met" : ""}`,
      el("span", labelOf(path)),
      el("span.figures", met && el("span.good", "✓ "), el("b", figure(game.get(path))), ` of ${figure(least)}`),
      meter(game.get(path), least, met ? "good" : "plain"),
    );
  };
  const needs = Object.entries(next.requires ?? {}).map(need);
  return el("section", el("h2", "Next promotion"), el("p.rank", label(next.title)), el("ul", needs));
}

function accounts(game) {
  const { pay_every, interest_percent, debt_limit } = pack.economy;
  const played = game.played.length;
  const wait = pay_every - (played % pay_every);
  const stage = game.stageByTurn[played + wait - 1];
  const debt = game.get("debt");
  const line = (name, value) => el("li.need", el("span", name), el("span.figures", el("b", signed(value))));
  return el(
    "section",
    el("h2", !stage ? "No more pay days" : wait === 1 ? "Pay day after your next choice" : `Pay day in ${wait} turns`),
    el(
      "ul",
      stage && [line("Income", pack.ranks[game.rank].income), line(label(pack.labels.upkeep ?? "Upkeep"), -stage.upkeep)],
      debt > 0 &&
        el(
          "li.need",
          el("span", `${labelOf("debt")}, at ${interest_percent}%`),
          el("span.figures", el("b.bad", figure(debt)), `, ruin at ${figure(debt_limit)}`),
          meter(debt, debt_limit, "bad"),
        ),
    ),
  );
}

function company(game, report, speaker) {
  const person = ({ id, name, title, about }) => {
    const { mean, word } = regardOf(game, id);
    const figures = regardPaths(id).map((path) => el("span", `${labelOf(path, id)} `, amount(game, path, report)));
    const summary = el(
      "summary",
      monogram(id),
      el("span.name", typeset(name)),
      el(`i.regard.${tone(Math.trunc(mean / 4))}`, word),
      el("span.figures", figures),
    );
    return el(`li${id === speaker ? ".present" : ""}`, el("details", summary, el("p.note", `${label(title)}. `, typeset(about))));
  };
  return pack.cast.length > 0 && el("section", el("h2", "How they regard you"), el("ul.cast", pack.cast.map(person)));
}

/** Redraws everything around the story. `report` is the turn just played, while its outcome shows. */
function drawLedger(game, report) {
  const { turn, stage, event } = report ?? game.scene;
  const fill = (id, ...children) => document.getElementById(id).replaceChildren(...el("div", children).childNodes);
  fill("when", el("span", label(stage.name)), el("span", `Turn ${turn} of ${game.stageByTurn.length}`));
  fill("calendar", calendar(turn));
  fill("rank", label(pack.ranks[game.rank].title));
  fill("stats", stats(game, report));
  fill("details", prospects(game), accounts(game), company(game, report, event?.speaker));
}
