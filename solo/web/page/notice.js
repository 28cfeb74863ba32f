// The band at the top of the page, for news that isn't the story's.

import { button, byId, download, el, fill } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic a later notice on the same topic takes this one's place
 * @param {string} text
 * @param {HTMLElement[]} actions
 */
export function notify(topic, text, ...actions) {
  if (shown.get(topic)?.firstChild?.textContent === text) return;
  const close = topic !== "storage" && button("Dismiss", () => withdraw(topic));
  shown.set(topic, el("div", {}, el("p", {}, text), ...actions, close));
  fill(byId("notice"), ...shown.values());
}

/** @param {string} topic */
export function withdraw(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** @param {Error & {files?: TextFile[]}} error */
export function report(error) {
  notify("error", error.message, ...(error.files ?? []).map(downloadButton));
}

/** @param {TextFile} file */
export function downloadButton(file) {
  return button(`Download ${file.name}`, () => download(file.name, file.text));
}
