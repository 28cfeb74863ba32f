// The character sheet: the hero, whoever is here, the clocks and the pack.

import { capital, el, typeset } from "./dom.js";
import { aside, drawBoxes, drawClock, named, pips, section } from "./gauges.js";

/** @typedef {(id: string) => boolean} Live */

/**
 * @param {Node | string} left
 * @param {import("./dom.js").Child} right
 */
function row(left, right) {
  return el("div", { class: "row" }, typeof left === "string" ? el("span", {}, left) : left, right);
}

/**
 * @param {Hero} hero
 * @param {Legend} legend
 */
function tracksOf(hero, legend) {
  return Object.entries(hero.tracks)
    .map(([id, track]) => ({ ...track, ...legend.tracks[id] }))
    .filter((track) => track.boxes || ((track.value || track.show !== "marked") && track.max !== 0));
}

/** @param {ReturnType<typeof tracksOf>[number]} track */
function drawPool({ name, value, max, show, prefix }) {
  return max && show === "bar"
    ? pips(name, value, max)
    : el("span", { class: "figure" }, `${prefix}${value}`);
}

/**
 * @param {Being} being
 * @param {Live} live
 */
function drawFoe({ id, name, left, toughness, harm, armour, tags, trouble }, live) {
  const health = left !== null && toughness !== null && pips("Unhurt", left, toughness, "square");
  const facts = aside(`Deals ${harm}`, armour > 0 && `armour ${armour}`, ...tags, trouble);
  return el("div", { class: "being" }, row(named(name, id, live(id)), health), facts);
}

/**
 * @param {Follower} follower
 * @param {Legend} legend
 * @param {Live} live
 */
function drawFollower(follower, legend, live) {
  const { id, name, left, toughness, loyalty, cost, instinct, paid, tags, trouble } = follower;
  return el(
    "div",
    { class: "being" },
    row(named(name, id, live(id)), pips("Unhurt", left ?? 0, toughness ?? 0, "square")),
    row("Loyalty", pips("Loyalty", loyalty, legend.loyalty, "heart")),
    aside(`Cost: ${cost}${paid ? " (paid)" : ""}`),
    aside(instinct && `Instinct: ${instinct}`),
    aside(...tags.map(capital), trouble),
  );
}

/**
 * @param {Clock} clock
 * @param {Live} live
 */
function drawThreat(clock, live) {
  const name = named(clock.name, clock.id, live(clock.id));
  return el(
    "div",
    { class: "threat" },
    drawClock(clock),
    el("div", {}, name, aside(capital(clock.agenda ?? ""))),
  );
}

/**
 * @param {string} name
 * @param {string} rules
 */
function drawTrait(name, rules) {
  return el("details", {}, el("summary", {}, typeset(capital(name))), aside(rules));
}

/**
 * @param {Sheet} sheet
 * @param {Legend} legend
 * @param {Live} live
 */
export function drawSheet(sheet, legend, live) {
  const { hero } = sheet;
  if (!hero) return [el("p", { class: "empty" }, "Your sheet is blank until you choose a hero.")];
  const tracks = tracksOf(hero, legend);
  const stats = Object.entries(hero.stats).map(([id, value]) =>
    el(
      "li",
      {},
      el("b", {}, value < 0 ? `−${-value}` : `+${value}`),
      " ",
      el("span", {}, legend.stats[id] ?? id),
    ),
  );
  const pools = [
    ...tracks.filter(({ boxes }) => !boxes).map((track) => row(track.name, drawPool(track))),
    row("Armour", el("span", { class: "figure" }, hero.armour)),
    ...sheet.counters.map(({ name, value }) => row(capital(name), el("span", { class: "figure" }, value))),
    ...hero.forward.map((edge) => row("Next roll", el("span", { class: "figure" }, edge))),
  ];
  const dangers = sheet.dangers.map(({ id, name }) =>
    el("p", { class: "danger" }, named(name, id, live(id))),
  );
  const people = sheet.people.map(({ id, name, trouble }) =>
    el("li", {}, named(name, id, live(id)), aside(trouble)),
  );
  const pack = hero.items.map(({ id, name }) =>
    el("li", {}, named(name.replace(/^your /, ""), id, live(id))),
  );
  const list = (/** @type {HTMLElement[]} */ items) =>
    items.length ? [el("ul", { class: "pack" }, ...items)] : [];
  return [
    el("header", {}, el("h2", {}, typeset(hero.name)), el("p", { class: "rubric" }, legend.rules)),
    stats.length > 0 && el("ul", { class: "stats" }, ...stats),
    ...tracks.map(({ name, boxes }) => boxes && section(name, [drawBoxes(boxes)])),
    el("div", { class: "pools" }, ...pools),
    section(
      "Debilities",
      hero.debilities.map(({ name, rule }) => drawTrait(name, rule)),
    ),
    section("Danger", dangers),
    section(
      "Foes",
      sheet.foes.map((foe) => drawFoe(foe, live)),
    ),
    section(
      "With you",
      sheet.followers.map((follower) => drawFollower(follower, legend, live)),
    ),
    section(
      "Threats",
      sheet.threats.map((clock) => drawThreat(clock, live)),
    ),
    section(
      "Clocks",
      sheet.schemes.map((clock) => drawThreat(clock, live)),
    ),
    section("People here", list(people)),
    section("Pack", list(pack)),
    section(
      "Traits",
      hero.traits.map((id) => drawTrait(legend.traits[id]?.name ?? id, legend.traits[id]?.rules ?? "")),
    ),
  ];
}

/**
 * The strip that stands in for the sheet while it is in its drawer.
 * @param {Sheet} sheet
 * @param {Legend} legend
 */
export function drawVitals({ hero, scene, followers, threats, foes }, legend) {
  if (!hero || !scene) return [];
  const tracks = tracksOf(hero, legend).filter(({ show }) => show === "bar");
  const gauge = (/** @type {string} */ name, /** @type {Node} */ picture) => el("span", {}, name, picture);
  return [
    ...tracks.map((track) => gauge(track.name, track.boxes ? drawBoxes(track.boxes) : drawPool(track))),
    ...foes.map(({ name, left, toughness }) =>
      gauge(capital(name), pips("Unhurt", left ?? 0, toughness ?? 0, "square")),
    ),
    ...followers.map(({ name, loyalty }) =>
      gauge(capital(name), pips("Loyalty", loyalty, legend.loyalty, "heart")),
    ),
    ...threats.map((threat) => gauge(capital(threat.name), drawClock(threat))),
  ];
}
