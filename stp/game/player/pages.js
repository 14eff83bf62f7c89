// The pages of the story. Each returns elements; `act` holds what its buttons do.

const onward = (action, text) => button("onward", action, text, decoration(el("kbd", "Enter")));
const ornament = () => decoration(el("div.ornament", el("i")));

function ladder(reached) {
  const rung = ({ title }, index) => el(index > reached ? "li" : index < reached ? "li.past" : "li.now", label(title));
  return el("ol.ladder", pack.ranks.map(rung));
}

function openingPage(game, act) {
  const top = pack.ranks.at(-1);
  const aim =
    `You have ${counted(game.stageByTurn.length, "turn")} to become ${typeset(top.title)}. ` +
    `Owe ${figure(pack.economy.debt_limit)} ${pack.labels.currency} and you are ruined.`;
  const [name, ...subtitle] = typeset(pack.title).split(/(?<=: )/);
  return [
    el("h1", subtitle.length ? [name.slice(0, -2), " ", el("small", subtitle)] : name),
    el("p.role", label(pack.role)),
    ornament(),
    el("div.prose", paragraphs(pack.opening)),
    ladder(0),
    el("p.note", aim),
    onward(act.onward, "Begin"),
  ];
}

function stagePage({ scene: { stage } }, act) {
  return [
    el("p.kicker", `Part ${pack.stages.indexOf(stage) + 1} of ${pack.stages.length}`),
    el("h1", label(stage.name)),
    ornament(),
    el("div.intro", paragraphs(stage.intro)),
    onward(act.onward, "Go on"),
  ];
}

function setting({ event, description }) {
  if (!event) return [el("h1", "A quiet spell"), el("div.prose", el("p", "Nobody wants anything of you."))];
  const speaker = characters.get(event.speaker);
  const recalled = Object.keys(event.requires ?? {}).some(isFlag);
  return [
    recalled && el("p.kicker", "An earlier choice comes back"),
    el("h1", label(event.title || event.situation.replaceAll("_", " "))),
    speaker && el("p.speaker", monogram(speaker.id), el("b", typeset(speaker.name)), el("i", typeset(speaker.title))),
    el("div.prose", staged(event.descriptions[description].text)),
  ];
}

/** Amounts as the player feels them: debt is money lost, and flags are not shown. Gains come first. */
function felt(amounts) {
  const net = new Map([["money", (amounts.get("money") ?? 0) - (amounts.get("debt") ?? 0)]]);
  for (const [path, value] of amounts) if (path !== "money" && path !== "debt" && !isFlag(path)) net.set(path, value);
  return [...net].filter(([, value]) => value !== 0).sort(([, a], [, b]) => Math.sign(b) - Math.sign(a));
}

/** Which way an option leans, but not how far: the size is for the outcome to tell. What promotion lacks stands out. */
function leanings(game, option, speaker) {
  const wanted = new Map(shortfalls(game));
  const hint = ([path, value]) => {
    const sign = el(`b.${tone(value)}`, value > 0 ? "+" : "−");
    return el(`span.hint${value > 0 && wanted.has(path) ? ".wanted" : ""}`, sign, labelOf(path, speaker));
  };
  const hoped = felt(effectsOf(option, option.check?.success));
  const certain = new Map(hoped.filter(([, value]) => value < 0));
  const feared = felt(effectsOf(option, option.check?.failure)).filter(([path, value]) => value < 0 && !certain.has(path));
  return [hoped.map(hint), feared.length > 0 && el("span.hint.risk", el("i", "if it fails"), feared.map(hint))];
}

function scenePage(game, act) {
  const { event, available } = game.scene;
  if (!event) return [setting(game.scene), onward(() => act.choose(0), "Let it pass")];
  const choice = (option, index) => {
    const { check } = option;
    const odds = check && el("span.odds", `${labelOf(check.skill)} check, ${game.chance(check)}%`);
    const notes = available[index] ? [odds, leanings(game, option, event.speaker)] : obstacles(game, option).map((why) => el("span", why));
    const key = decoration(el("kbd", index + 1));
    const element = button("option", () => act.choose(index), key, el("span.text", typeset(option.text)), el("span.notes", notes));
    element.disabled = !available[index];
    return el("li", element);
  };
  const options = el("ol.options", event.options.map(choice));
  const explained = game.rank === 0 && options.querySelector(".wanted");
  const legend = explained && el("p.note.hint.legend", el("span.hint.wanted", "Dotted"), " gains count towards your next promotion.");
  return [setting(game.scene), options, legend];
}

function changes({ before, afterChoice }) {
  const moved = new Map([...afterChoice].map(([path, value]) => [path, value - (before.get(path) ?? 0)]));
  const chips = felt(moved).map(([path, value]) => el(`li.${tone(value)}`, `${labelOf(path)} `, el("b", signed(value))));
  const remembered = [...moved].some(([path, value]) => isFlag(path) && value > 0);
  return el("ul.changes", chips, remembered && el("li.even", el("i", "This will be remembered")));
}

function paySlip({ pay: { income, upkeep, interest }, after }) {
  const line = (name, value, kind = "") => el(`div${kind}`, el("dt", name), el("dd", value));
  const debt = after.get("debt");
  const lines = [
    line("Income", signed(income)),
    line(label(pack.labels.upkeep ?? "Upkeep"), signed(-upkeep)),
    interest > 0 && line("Interest", signed(-interest)),
    debt ? line(labelOf("debt"), figure(debt), ".bad") : line(`${labelOf("money")} in hand`, figure(after.get("money"))),
  ];
  return el("section.slip", el("h2", "Pay day"), el("dl", lines));
}

function promotion({ rank }) {
  const { title, income } = pack.ranks[rank];
  const pay = `Your income is now ${figure(income)} ${pack.labels.currency} a pay day.`;
  return el("section.promotion", el("h2", "Promoted"), el("p.rank", label(title)), el("p.note", pay));
}

function outcomePage(game, act) {
  const report = game.played.at(-1);
  const { option, passed, chance, result } = report;
  const verdict =
    option?.check &&
    el(`p.verdict.${passed ? "good" : "bad"}`, `${labelOf(option.check.skill)} check ${passed ? "passed" : "failed"}, at ${chance}%`);
  const answer = option && [
    el("p.chosen", typeset(option.text)),
    verdict,
    el("div.prose", paragraphs(option.outcome), paragraphs(result?.outcome)),
    changes(report),
  ];
  const close = el("div.close", report.pay && paySlip(report), onward(act.onward, game.ending ? "See how it ends" : "Go on"));
  return [setting(report), el("div.outcome", answer, report.promoted && promotion(report), close)];
}

const ENDING_TITLES = { top: "The top of the ladder", got_by: "You got by", ruin: "Ruin" };
const MOST_DEEDS = 7;

/** A few deeds from across the whole game, with the turn of each. */
function deeds(game) {
  const count = Math.min(game.notable.length, MOST_DEEDS);
  const recalled = Array.from({ length: count }, (_, n) => game.notable[Math.ceil(((n + 1) * game.notable.length) / count) - 1]);
  const item = (deed) => {
    const { turn } = game.played.find(({ option, result }) => option?.deed === deed || result?.deed === deed);
    return el("li", el("span.note", `Turn ${turn}`), el("span", label(deed)));
  };
  return count > 0 && el("section", el("h2", "What will be remembered"), el("ul.deeds", recalled.map(item)));
}

function farewell(game) {
  const ranked = pack.cast.map(({ id, name }) => ({ name, ...regardOf(game, id) })).sort((a, b) => b.mean - a.mean);
  const [best, worst] = [ranked[0], ranked.at(-1)];
  return [best?.mean >= 4 && `${best.name} thinks best of you.`, worst?.mean <= -4 && `${worst.name} has not forgiven you.`];
}

/** How near the next rank was. */
function nearMiss(game) {
  const lacks = shortfalls(game).map(([path, lack]) => `${figure(lack)} more ${labelOf(path)}`);
  if (game.ending !== "got_by" || !lacks.length) return null;
  return el("p.note", `To become ${typeset(pack.ranks[game.rank + 1].title)} you needed ${listed(lacks)}.`);
}

function endingPage(game, act) {
  const met = game.played.map(({ event, description }) => event?.descriptions[description].story);
  const stories = [...new Set(met.filter(Boolean))].map((story) => `“${typeset(story)}”`);
  const shown = stories.length > 4 ? [...stories.slice(0, 3), `${stories.length - 3} more stories`] : stories;
  return [
    el("p.kicker", `After ${counted(game.played.length, "turn")}`),
    el("h1", ENDING_TITLES[game.ending]),
    ornament(),
    el("div.prose", paragraphs(pack.endings[game.ending]), paragraphs(farewell(game).filter(Boolean).join(" "))),
    ladder(game.rank),
    nearMiss(game),
    el("dl.stats", stats(game)),
    deeds(game),
    el("div.buttons", button("onward", act.save, "Save play log"), button("onward.second", act.restart, "Play again")),
    stories.length > 0 && el("p.note", `The words you heard were drawn from ${listed(shown)}.`),
  ];
}
