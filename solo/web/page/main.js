// Starts the engine, and goes between the title page and a game as the address and the player ask.

import { openLicences } from "./dialog.js";
import { byId, manifest } from "./dom.js";
import { ask, startEngine } from "./engine.js";
import { Game } from "./game.js";
import { report, withdraw } from "./notice.js";
import { keepNew, openKey, savedGames } from "./saves.js";
import { readSetting } from "./storage.js";
import { restoreTheme, useAccent } from "./theme.js";
import { chosenRules, showProgress, showTitle } from "./title.js";

const LARGEST_SAVE = 200_000_000; // bytes

const heading = document.title;
const game = new Game(toTitle);
/** @type {Cover | undefined} */
let onward;

/** @param {string} hash */
function setAddress(hash) {
  try {
    history.replaceState(null, "", `#${hash}`);
  } catch {
    // A sandboxed frame has no address to set.
  }
}

/** @param {Cover} [hero] the finished game whose hero goes on */
function toTitle(hero) {
  onward = hero;
  document.title = heading;
  useAccent(0);
  setAddress("");
  byId("game").hidden = true;
  byId("title").hidden = false;
  showTitle(resume, onward).then(() => byId("title").querySelector("button")?.focus(), report);
}

/**
 * @param {() => Promise<void>} work opens a game
 * @param {boolean} addressed whether the address already leads to it
 */
function opening(work, addressed = false) {
  byId("title").classList.add("opening");
  return game.inTurn(async () => {
    try {
      showProgress(92, "Opening the story…");
      await work();
      withdraw("error");
      if (!addressed) setAddress(`game=${openKey()}`);
    } finally {
      showProgress(100, "");
      byId("title").classList.remove("opening");
    }
  });
}

/** @param {string} key */
function resume(key) {
  opening(() => game.resume(key));
}

/** @param {object} wishes */
async function start(wishes) {
  const reply = await ask("start", wishes);
  await keepNew(reply);
  game.begin(reply, true);
}

/** @param {File} file */
async function load(file) {
  if (file.size > LARGEST_SAVE) throw new Error(`${file.name} is far too large to be a save.`);
  const reply = await ask("open", { name: file.name }, new Uint8Array(await file.arrayBuffer()));
  await keepNew(reply);
  game.begin(reply);
}

/** `#hero=ID&rules=R&seed=N` starts that game, or continues it if this browser has it. */
function follow() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [key, adventure, hero, rules, seed] = ["game", "adventure", "hero", "rules", "seed"].map((name) =>
    (address.get(name) ?? "").toLowerCase(),
  );
  if (key) return resume(key);
  if (!(adventure || hero || rules || seed)) return;
  const listed = manifest.adventures.find(({ id }) => id === adventure) ?? manifest.adventures[0];
  const wishes = {
    adventure: adventure || listed.id,
    rules: rules || listed.rules[0].id,
    hero,
    seed: seed.replace(/^(-?)0+(?=\d)/, "$1"),
  };
  opening(async () => {
    const same = (await savedGames()).filter(
      (one) =>
        (one.adventure === wishes.adventure ||
          (listed.id === wishes.adventure && one.title === listed.title)) &&
        one.rules === wishes.rules &&
        one.began_as === hero &&
        (!seed || one.seed === wishes.seed),
    );
    const found = same.find(({ title }) => title === listed.title);
    if (found) return game.resume(found.key);
    // Under another title it is this adventure renamed, or another author's with the same id.
    return same.length ? game.resume(same[0].key).catch(() => start(wishes)) : start(wishes);
  }, true);
}

for (const begin of document.querySelectorAll("[data-begin]")) {
  begin.addEventListener("click", () => {
    if (byId("title").classList.contains("opening")) return;
    const { id, rules } = manifest.adventures[Number(begin.getAttribute("data-begin"))];
    const chosen = rules.find((one) => one.id === chosenRules()) ?? rules[0];
    opening(() => start({ adventure: id, rules: chosen.id, onward: Boolean(onward) }));
  });
}
const chooser = /** @type {HTMLInputElement} */ (byId("file"));
chooser.addEventListener("change", () => {
  const file = chooser.files?.[0];
  if (file) opening(() => load(file));
  chooser.value = "";
});
byId("load").addEventListener("click", () => chooser.click());
byId("credits").addEventListener("click", openLicences);
addEventListener("hashchange", follow);

restoreTheme();
showTitle(resume).catch(report);
game.inTurn(async () => {
  try {
    const [settings] = await Promise.all([
      readSetting("engine").catch(() => null),
      startEngine(showProgress),
    ]);
    if (settings) await ask("settings", {}, settings);
  } finally {
    showProgress(100, "");
  }
});
follow();
