// What the hero is after and what they know: quests, leads, facts and the world.

import { button, capital, el, typeset } from "./dom.js";
import { aside, named, pips, section } from "./gauges.js";

/** @type {Record<string, string>} */
const KINDS = {
  person: "People",
  place: "Places",
  faction: "Factions",
  item: "Things",
  thread: "Threads",
  threat: "Threats",
  clock: "Clocks",
  quest: "Past quests",
};
const MOST_OF_A_KIND = 60;

/**
 * A long campaign has thousands, so the earlier ones are drawn only when they are asked for.
 * @template T
 * @param {T[]} items oldest first
 * @param {(item: T) => HTMLElement} draw
 */
function latest(items, draw) {
  const earlier = items.slice(0, -MOST_OF_A_KIND);
  const more = button(`${earlier.length} earlier`, () => more.replaceWith(...earlier.map(draw)), {
    class: "quiet",
  });
  return [...(earlier.length ? [more] : []), ...items.slice(-MOST_OF_A_KIND).map(draw)];
}

/** @param {string[]} texts */
function list(texts) {
  return latest(texts, (text) => el("p", { class: "jotting" }, typeset(text)));
}

/**
 * @param {Sheet} sheet
 * @param {View} view
 * @param {import("./sheet.js").Live} live
 */
export function drawLeads({ quests, facts }, { leads }, live) {
  const drawn = quests.map(({ id, text, progress, steps }) =>
    el(
      "div",
      { class: "being" },
      named(text, id, live(id)),
      el("div", { class: "progress" }, pips("Progress", progress, steps, "square")),
    ),
  );
  const sections = [
    section("Quests", drawn),
    section("Still open", list(leads.filter((lead) => !quests.some(({ text }) => capital(text) === lead)))),
    section("You know", list(facts.map(({ text }) => text))),
  ];
  return sections.some(Boolean)
    ? sections
    : [el("p", { class: "empty" }, "Nothing is open, and nothing is known yet.")];
}

/**
 * What the player has made up, but for the open quests and the facts, which are with the leads.
 * @param {Sheet} sheet
 */
export function worldOf({ quests, world }) {
  return world.filter(({ id, kind }) => kind !== "fact" && !quests.some((quest) => quest.id === id));
}

/**
 * @param {Sheet} sheet
 * @param {import("./sheet.js").Live} live
 */
export function drawWorld(sheet, live) {
  const world = worldOf(sheet);
  const kinds = new Set([...Object.keys(KINDS), ...world.map(({ kind }) => kind)]);
  const draw = (/** @type {Sheet["world"][number]} */ { id, name, note, state, where }) =>
    el("div", { class: "being" }, named(name, id, live(id)), aside(note, state, where));
  return [...kinds].map((kind) =>
    section(
      KINDS[kind] ?? capital(kind),
      latest(
        world.filter((entry) => entry.kind === kind),
        draw,
      ),
    ),
  );
}
