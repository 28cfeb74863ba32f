// What the hero is after and what they know: quests, leads, facts and the world.

import { capital, el, typeset } from "./dom.js";
import { aside, named, pips, section } from "./gauges.js";

/** @type {Record<string, string>} */
const KINDS = {
  person: "People",
  place: "Places",
  faction: "Factions",
  item: "Things",
  thread: "Threads",
  fact: "Facts",
};

/** @param {string[]} texts */
function list(texts) {
  return texts.length
    ? [el("ul", { class: "jottings" }, ...texts.map((text) => el("li", {}, typeset(text))))]
    : [];
}

/**
 * @param {Sheet} sheet
 * @param {View} view
 */
export function drawLeads({ quests = [], facts }, { leads }) {
  const drawn = quests.map(({ text, progress, steps, state }) =>
    el(
      "div",
      { class: state ? "being closed" : "being" },
      el("span", { class: "name" }, typeset(capital(text))),
      el("div", { class: "row" }, pips("Progress", progress, steps, "square"), aside(capital(state ?? ""))),
    ),
  );
  const sections = [
    section("Quests", drawn),
    section("Still open", list(leads)),
    section("You know", list(facts.map(({ text }) => text))),
  ];
  return sections.some(Boolean)
    ? sections
    : [el("p", { class: "empty" }, "Nothing is open, and nothing is known yet.")];
}

/**
 * @param {Sheet} sheet
 * @param {import("./sheet.js").Live} live
 */
export function drawWorld({ world = [] }, live) {
  const kinds = new Set([...Object.keys(KINDS), ...world.map(({ kind }) => kind)]);
  return [...kinds].map((kind) => {
    const entries = world
      .filter((entry) => entry.kind === kind)
      .map(({ id, name, note, state, where }) => {
        const place = world.find((entry) => entry.id === where)?.name ?? where;
        return el(
          "div",
          { class: "being" },
          named(name, id, live(id)),
          aside(note),
          aside(capital(state), place),
        );
      });
    return section(KINDS[kind] ?? capital(kind), entries);
  });
}
