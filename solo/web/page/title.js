// The title page: the games that this browser has, and the choice of a new one.

import { closeDialog, openDialog } from "./dialog.js";
import { button, byId, el, fill, manifest, typeset } from "./dom.js";
import { report } from "./notice.js";
import { downloadSave, forgetGame, savedGame, savedGames } from "./saves.js";

const rules = /** @type {HTMLSelectElement} */ (byId("rules"));
const rulesets = new Map(
  manifest.adventures.flatMap((adventure) => adventure.rules).map((one) => [one.id, one]),
);

function describeRules() {
  byId("rules-about").textContent = rulesets.get(rules.value)?.about ?? "";
}

fill(rules, ...[...rulesets.values()].map(({ id, title }) => el("option", { value: id }, title)));
byId("ruleset").hidden = rulesets.size < 2;
rules.addEventListener("change", describeRules);
describeRules();

export function chosenRules() {
  return rules.value;
}

/**
 * @param {number} percent
 * @param {string} stage empty once there is nothing to wait for
 */
export function showProgress(percent, stage) {
  /** @type {HTMLProgressElement} */ (byId("progress")).value = percent;
  if (byId("stage").textContent !== stage) byId("stage").textContent = stage;
  byId("loading").classList.toggle("done", !stage);
}

/**
 * @param {(key: string) => void} resume
 * @param {Cover} [onward] the finished game whose hero goes on
 */
export async function showTitle(resume, onward) {
  byId("new-heading").textContent = onward ? `Where does ${onward.hero} go next?` : "A new game";
  rules.disabled = Boolean(onward);
  if (onward) rules.value = onward.rules;
  describeRules();
  const games = onward ? [] : await savedGames();
  byId("saved").hidden = !games.length;
  fill(byId("games"), ...games.map((game) => drawGame(game, resume)));
}

/**
 * @param {Stored} game
 * @param {(key: string) => void} resume
 */
function drawGame(game, resume) {
  const played = new Date(game.played).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const where = [game.hero, game.scene, played].filter(Boolean).join(" · ");
  const save = () => savedGame(game.key).then(downloadSave, report);
  const remove = () => {
    closeDialog();
    forgetGame(game.key)
      .then(() => showTitle(resume))
      .catch(report);
  };
  const confirm = () =>
    openDialog(
      "Delete this game?",
      el(
        "p",
        {},
        typeset(`${game.title}: ${where}. It can't be brought back, unless you have downloaded it.`),
      ),
      el(
        "div",
        { class: "fields" },
        button("Download it first", save),
        button("Delete it", remove, { class: "primary" }),
      ),
    );
  const words = el(
    "span",
    { class: "words" },
    el("span", { class: "label" }, typeset(`${game.ended ? "Revisit" : "Continue"} ${game.title}`)),
    " ",
    el("span", { class: "detail" }, typeset(where)),
  );
  return el(
    "li",
    {},
    button(words, () => resume(game.key), { class: "option" }),
    button("Download", save, { class: "quiet", "aria-label": `Download ${game.title}, ${where}` }),
    button("Delete", confirm, { class: "quiet", "aria-label": `Delete ${game.title}, ${where}` }),
  );
}
