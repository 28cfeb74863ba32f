// The panel beside the story, which on a phone is a drawer.

import { button, byId, fill } from "./dom.js";
import { drawLeads, drawWorld, worldOf } from "./lore.js";
import { drawMap } from "./map.js";
import { drawSheet, drawVitals } from "./sheet.js";

const narrow = matchMedia("(max-width: 56rem)");
const panel = byId("panel");

let chosen = "Sheet";
/** @type {Record<string, () => import("./dom.js").Child[]>} */
let parts = {};

/**
 * @param {Sheet} sheet
 * @param {View} view
 * @param {Legend} legend
 */
export function showSide(sheet, view, legend) {
  const free = view.question.kind === "declare";
  const subjects = new Set(free ? view.subjects : []);
  const live = (/** @type {string} */ id) => subjects.has(id);
  parts = {
    Sheet: () => drawSheet(sheet, legend, live),
    [sheet.quests.length ? "Quests" : "Leads"]: () => drawLeads(sheet, view, live),
    ...(worldOf(sheet).length ? { World: () => drawWorld(sheet, live) } : {}),
    Map: () => drawMap(view.map, free),
  };
  fill(byId("vitals"), ...drawVitals(sheet, legend));
  draw();
}

function draw() {
  if (!parts[chosen]) chosen = Object.keys(parts)[chosen === "World" ? 0 : 1];
  const tabs = Object.keys(parts).map((name) =>
    button(name, () => choose(name), {
      id: `tab-${name}`,
      role: "tab",
      "aria-selected": `${name === chosen}`,
      "aria-controls": "panel",
      tabindex: name === chosen ? 0 : -1,
    }),
  );
  const unfolded = [...panel.querySelectorAll("[open] summary")].map((summary) => summary.textContent);
  fill(byId("tabs"), ...tabs);
  panel.setAttribute("aria-labelledby", `tab-${chosen}`);
  fill(panel, ...parts[chosen]());
  for (const details of panel.querySelectorAll("details")) {
    details.open = unfolded.includes(details.firstChild?.textContent ?? "");
  }
}

/** @param {string} name */
function choose(name) {
  chosen = name;
  draw();
  byId(`tab-${name}`).focus();
}

/** @param {boolean} open */
export function setDrawer(open) {
  const was = byId("game").classList.contains("drawn");
  byId("game").classList.toggle("drawn", open);
  byId("drawer").setAttribute("aria-expanded", `${open}`);
  byId("book").inert = open;
  byId("bar").inert = open;
  if (open !== was) byId(open ? `tab-${chosen}` : "drawer").focus();
}

byId("tabs").addEventListener("keydown", ({ key }) => {
  const names = Object.keys(parts);
  const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[key];
  if (step) choose(names[(names.indexOf(chosen) + step) % names.length]);
});
byId("side").addEventListener("keydown", ({ key }) => key === "Escape" && setDrawer(false));
for (const id of ["drawer", "vitals"]) byId(id).addEventListener("click", () => setDrawer(true));
for (const id of ["shut", "veil"]) byId(id).addEventListener("click", () => setDrawer(false));
narrow.addEventListener("change", () => setDrawer(false));
setDrawer(false);
