// One option, as a button.

import { el, typeset } from "./dom.js";

/**
 * A disabled one can still take the focus, so that its reason can be read.
 * @param {Entry} entry
 * @param {(event: Event) => void} click
 * @param {{number?: number, ticked?: boolean}} marks
 */
export function drawOption(entry, click, { number, ticked } = {}) {
  const note = entry.reason ? `Not now: ${entry.reason}` : entry.detail;
  const attributes = {
    type: "button",
    class: entry.entries ? "option group" : "option",
    "data-id": entry.id,
    "aria-disabled": entry.reason ? "true" : undefined,
    "aria-pressed": ticked === undefined ? undefined : `${ticked}`,
    click,
  };
  return el(
    "button",
    attributes,
    number !== undefined && el("span", { class: "number", "data-number": number, "aria-hidden": "true" }),
    ticked !== undefined && el("span", { class: "tick" }),
    el(
      "span",
      { class: "words" },
      el("span", { class: "label" }, typeset(entry.label)),
      note && " ",
      note && el("span", { class: "detail" }, typeset(note)),
    ),
    entry.chance !== undefined && drawChance(entry.chance),
  );
}

/** @param {number} percent */
function drawChance(percent) {
  const dial = el("span", { class: "chance", "aria-hidden": "true" }, `${percent}%`);
  dial.style.setProperty("--share", `${percent}%`);
  return dial;
}
