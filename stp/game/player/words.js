// Turns a pack's text and paths into elements and labels. Text only ever enters the page as text nodes.

const { pack, header } = JSON.parse(document.getElementById("game").textContent);

/** el("p.small.muted", "text", child): an element with classes. Children that are false, null or empty are left out. */
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

function button(selector, action, ...children) {
  const element = el(`button.${selector}`, children);
  element.addEventListener("click", action);
  return element;
}

function decoration(element) {
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** Curly quotes, dashes and ellipses, for packs edited on a keyboard. */
const typeset = (text = "") =>
  text
    .replace(/\s?-{2,}\s?/g, "—")
    .replace(/\.\.\./g, "…")
    .replace(/(^|[\s(\[]|—(?="\w))"/g, "$1“")
    .replace(/"/g, "”")
    .replace(/(^|[\s(\[—“])'(?!(?:tis|twas|twere|em|til|cause|bout|round|n)\b|\d\d)(?=\w)/gi, "$1‘")
    .replace(/'/g, "’");

const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const label = (text) => capital(typeset(text));
const figure = (number) => number.toLocaleString("en").replace("-", "−");
const signed = (number) => (number > 0 ? "+" : "") + figure(number);
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const tone = (number) => (number > 0 ? "good" : number < 0 ? "bad" : "even");
const listed = (items) => new Intl.ListFormat("en-GB").format(items);

const paragraphs = (text = "", selector = "p") =>
  text.split(/\n\s*\n/).map((part) => part.trim() && el(selector, typeset(part.trim())));

/** A description that ends in a speech has the speech set apart from its staging. */
function staged(text) {
  const parts = /^([^“]*[.:!?]\s+)?(“[^“]+”)$/.exec(typeset(text).trim());
  return parts ? [paragraphs(parts[1]), el("blockquote", parts[2])] : paragraphs(text);
}

const characters = new Map(pack.cast.map((character) => [character.id, character]));
const skillPaths = Object.keys(pack.labels.skills).map((id) => `skills.${id}`);
const regardPaths = (id) => Object.keys(pack.labels.relationship_stats).map((stat) => `relationships.${id}.${stat}`);
const isFlag = (path) => path.startsWith("flags.");

/** The world's word for a path. A relationship names its character, unless that is the one `present`. */
function labelOf(path, present) {
  const { labels } = pack;
  const [kind, id, stat] = path.split(".");
  if (kind === "money") return label(labels.currency);
  if (kind === "debt") return label(labels.debt ?? "Debt");
  if (kind === "standing") return label(labels.standing ?? "Standing");
  if (kind === "skills") return label(labels.skills[id]);
  if (kind === "flags") return label(id.replaceAll("_", " "));
  const regard = labels.relationship_stats[stat];
  return label(id === present ? regard : `${characters.get(id).name}’s ${regard.toLowerCase()}`);
}

const REGARD = [
  [60, "devoted"],
  [30, "a friend"],
  [12, "warm"],
  [4, "civil"],
  [-3, "undecided"],
  [-11, "cool"],
  [-29, "sore"],
  [-Infinity, "an enemy"],
];

/** How a character regards the player, in a word: from the mean of their stats. */
function regardOf(game, id) {
  const values = regardPaths(id).map((path) => game.get(path));
  const mean = values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
  return { mean, word: REGARD.find(([least]) => mean >= least)[1] };
}

/** Initials in a ring of the character's own colour. */
function monogram(id) {
  const names = characters.get(id).name.split(/\s+/).filter(Boolean);
  const initials = names.slice(-2).map((name) => [...name][0]);
  const ring = decoration(el("span.monogram", initials.join("")));
  ring.style.setProperty("--hue", (30 + [...characters.keys()].indexOf(id) * 137.5) % 360);
  return ring;
}

/** Each stat that the next promotion lacks, and by how much. */
function shortfalls(game) {
  const lacks = Object.entries(pack.ranks[game.rank + 1]?.requires ?? {}).map(([path, least]) => [path, least - game.get(path)]);
  return lacks.filter(([path, lack]) => lack > 0 && !isFlag(path));
}

/** Why an option is locked. */
function obstacles(game, { requires = {}, below = {} }) {
  const lacking = Object.entries(requires).filter(([path, least]) => game.get(path) < least);
  const excess = Object.entries(below).filter(([path, limit]) => game.get(path) >= limit);
  const needs = (path, amount) => `Needs ${labelOf(path)} ${amount}; you have ${figure(game.get(path))}`;
  return [
    ...lacking.map(([path, least]) => (isFlag(path) ? "Needs a choice you have not made" : needs(path, figure(least)))),
    ...excess.map(([path, limit]) => (isFlag(path) ? "Closed by an earlier choice" : needs(path, `under ${figure(limit)}`))),
  ];
}
