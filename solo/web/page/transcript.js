// The story so far, set as a book.

import { drawDie } from "./dice.js";
import { byId, el, table, typeset } from "./dom.js";

const log = byId("log");
const scroller = byId("scroller");
const MOST_BLOCKS = 400;
const TWO_LINES = 80; // characters, below which there is no room for a large initial

/** @param {Run[]} runs */
export function drawRuns(runs) {
  let before = "";
  return runs.map((run) => {
    if (!("text" in run)) return drawDie(run);
    const text = typeset(run.text, before);
    before += run.text;
    return run.subjects ? el("span", { "data-subjects": run.subjects.join(" ") }, text) : text;
  });
}

/** @param {Passage} passage */
function drawPassage({ type, style, lines = [], about, title, rows, reading, outcome }) {
  const block = el("div", { class: "passage", "data-style": style, "data-type": type });
  if (rows) block.append(title ? el("p", { class: "caption" }, typeset(title)) : "", table(rows));
  else if (reading !== undefined) {
    block.dataset.style = "roll";
    const read = el("p", { class: "reading", "data-outcome": outcome }, reading);
    block.append(el("p", { class: "thrown" }, ...drawRuns(lines[0])), read);
  } else block.append(...lines.map((runs) => el(style === "heading" ? "h2" : "p", {}, ...drawRuns(runs))));
  const first = block.firstElementChild;
  if (style === "prose" && first && first.textContent.length > TWO_LINES) first.classList.add("long");
  if (about) block.append(el("p", { class: "blurb" }, typeset(about)));
  return block;
}

/**
 * A line of the page's own, in one of the engine's styles.
 * @param {string} style
 * @param {string} text
 * @returns {Passage}
 */
export function plain(style, text) {
  return { type: style, style, lines: [[{ text }]] };
}

/**
 * @param {number} turn
 * @param {Passage[]} passages
 */
function add(turn, passages) {
  if (passages.some(({ type }) => type === "scene")) {
    for (const name of log.querySelectorAll("[data-subjects]")) name.replaceWith(...name.childNodes);
  }
  const block = el("div", { "data-turn": turn }, ...passages.map(drawPassage));
  if (passages.length) log.append(block);
  return block;
}

export function clearTranscript() {
  log.replaceChildren();
}

/**
 * Takes out what was undone, and puts in what is missing. The rest stays, so that it isn't read out again.
 * @param {NonNullable<View["story"]>} story
 * @param {boolean} earlier
 */
function retell(story, earlier) {
  const turns = new Map(story.map(({ turn, passages }) => [turn, passages]));
  const blocks = /** @type {HTMLElement[]} */ ([...log.children]);
  const kept = blocks.filter((block) => turns.has(Number(block.dataset.turn)));
  // The scene that the game is back in is drawn again, so that its names can be tapped.
  const scenes = log.querySelectorAll('[data-type="scene"]');
  const sameScene = kept.some((block) => block.contains(scenes[scenes.length - 1] ?? block));
  for (const block of blocks) if (!sameScene || !kept.includes(block)) block.remove();
  const last = Number(/** @type {HTMLElement | null} */ (log.lastElementChild)?.dataset.turn ?? 0);
  if (earlier && !last) add(0, [plain("note", "What came before this is in the journal.")]);
  for (const [turn, passages] of turns) if (turn > last) add(turn, passages);
}

/**
 * @param {View} view
 * @param {Passage[]} echo what the player did, where no event tells of it
 * @returns {HTMLElement} what is new
 */
export function tell(view, echo) {
  if (view.story) retell(view.story, Boolean(view.earlier));
  const block = add(view.turn, [...echo, ...view.passages]);
  block.classList.add("fresh");
  while (log.children.length > MOST_BLOCKS) log.firstElementChild?.remove();
  const open = new Set(view.question.kind === "declare" ? view.subjects : []);
  for (const name of log.querySelectorAll("[data-subjects]")) {
    const live = subjectsOf(name).some((subject) => open.has(subject));
    for (const [attribute, value] of Object.entries({
      role: "button",
      tabindex: "0",
      "aria-haspopup": "dialog",
    })) {
      if (live) name.setAttribute(attribute, value);
      else name.removeAttribute(attribute);
    }
  }
  return block;
}

/** @param {Element} name */
export function subjectsOf(name) {
  return (name.getAttribute("data-subjects") ?? "").split(" ");
}

/**
 * Scrolls to the end, but never past the start of what is new.
 * @param {Element} fresh
 * @param {ScrollBehavior} behavior
 */
export function reveal(fresh, behavior = "auto") {
  const top = fresh.isConnected
    ? fresh.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop - 16
    : scroller.scrollHeight;
  scroller.scrollTo({ top, behavior });
}
