// Runs the page: which page shows, the keyboard, and keeping the game across reloads.

const PAGES = { opening: openingPage, stage: stagePage, scene: scenePage, outcome: outcomePage, ending: endingPage };
const SLOT = `stp:${header.pack}:${header.pack_hash}`;
const story = document.getElementById("story");
const restartDialog = document.getElementById("restart-dialog");

/** The seed and the choices are the whole game, so they are all that is kept. */
let kept;
let game;

function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage can be switched off. The game still plays; it only cannot resume.
  }
}

function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function start(seed = crypto.getRandomValues(new Uint32Array(1))[0]) {
  kept = { seed, choices: [], page: "opening", saved: 0 };
  game = new Game(pack, seed);
  show("opening");
}

/** Picks up the kept game, unless the address asks for another, as in play.html#seed=7. */
function resume() {
  const asked = /^#seed=(\d+)$/.exec(location.hash);
  const seed = asked ? Number(asked[1]) >>> 0 : undefined;
  kept = recall(SLOT);
  if (!kept || (asked && kept.seed !== seed)) return start(seed);
  try {
    game = new Game(pack, kept.seed);
    kept.choices.forEach((index) => game.choose(index));
    show(kept.page);
  } catch {
    start(seed);
  }
}

function show(page) {
  kept.page = page;
  remember(SLOT, kept);
  document.body.dataset.page = page;
  story.replaceChildren(el("article", PAGES[page](game, act)));
  drawLedger(game, page === "outcome" ? game.played.at(-1) : null);
  story.focus({ preventScroll: true });
  if (page === "outcome") story.querySelector(".outcome").scrollIntoView({ block: "nearest" });
  else scrollTo(0, 0);
}

function nextPage() {
  if (game.ending) return "ending";
  const newStage = game.scene.stage !== game.played.at(-1)?.stage;
  return newStage && kept.page !== "stage" ? "stage" : "scene";
}

function startAgain() {
  history.replaceState(null, "", location.href.split("#")[0]);
  start();
}

const act = {
  onward: () => show(nextPage()),
  choose(index) {
    game.choose(index);
    kept.choices.push(index);
    show("outcome");
  },
  save() {
    const link = el("a");
    link.href = URL.createObjectURL(new Blob([game.log(header)], { type: "application/x-ndjson" }));
    link.download = `${header.pack}-${game.seed}.jsonl`;
    link.click();
    story.focus({ preventScroll: true }); // or the next Enter would save it again
    kept.saved = kept.choices.length;
    remember(SLOT, kept);
  },
  restart: () => (kept.saved < kept.choices.length ? restartDialog.showModal() : startAgain()),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || restartDialog.open) return;
  const open = [...story.querySelectorAll(".option:enabled")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (/^[1-9]$/.test(event.key)) {
    story.querySelectorAll(".option")[event.key - 1]?.click();
  } else if (step && open.length) {
    const at = open.indexOf(document.activeElement);
    open.at(at < 0 ? Math.min(step, 0) : (at + step) % open.length).focus();
    event.preventDefault();
  } else if (event.key === "Enter" && !event.target.closest("button, summary") && kept.page !== "ending") {
    story.querySelector(".onward")?.click();
  }
}

/** A button that switches a class of the page, and is remembered for every pack. */
function preference(name, fallback) {
  const control = document.getElementById(name);
  const set = (on) => {
    document.documentElement.classList.toggle(name, on);
    control.setAttribute("aria-pressed", on);
  };
  set(recall(`stp:${name}`) ?? fallback);
  control.addEventListener("click", () => {
    const on = !document.documentElement.classList.contains(name);
    set(on);
    remember(`stp:${name}`, on);
    story.focus({ preventScroll: true });
  });
}

preference("hints", true);
preference("dark", matchMedia("(prefers-color-scheme: dark)").matches);
document.getElementById("title").textContent = typeset(pack.title);
document.getElementById("save").addEventListener("click", act.save);
document.getElementById("restart").addEventListener("click", act.restart);
restartDialog.addEventListener("click", ({ target: { value } }) => {
  if (!value) return;
  restartDialog.close();
  if (value === "save") act.save();
  if (value === "stay") story.focus({ preventScroll: true });
  else startAgain();
});
// A double click would otherwise land on whichever option took the button's place.
story.addEventListener("click", (event) => event.detail === 2 && event.stopPropagation(), true);
addEventListener("keydown", onKey);
addEventListener("hashchange", resume);
resume();
