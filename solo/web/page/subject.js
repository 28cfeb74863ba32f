// The menu that opens on a person, thing, exit, topic or place.

import { button, byId, el, fill, typeset } from "./dom.js";
import { ask } from "./engine.js";
import { drawOption } from "./options.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("subject"));

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/**
 * @param {Element} anchor
 * @param {string[]} subjects
 * @param {(answer: Answer) => void} answer
 */
export async function openSubject(anchor, subjects, answer) {
  /** @type {{title: string, entries: Entry[]}} */
  const { title, entries } = await ask("about", { subjects });
  const options = entries.map((entry) =>
    drawOption(entry, () => {
      if (entry.reason) return;
      dialog.close();
      answer({ choose: [entry.id] });
    }),
  );
  const heading = el("h2", { id: "subject-heading", class: "rubric" }, typeset(title || "You could"));
  const nothing = !entries.length && el("p", {}, "Nothing can be done with that just now.");
  const close = button("Close", () => dialog.close(), { class: "quiet" });
  fill(dialog, el("div", {}, heading, el("div", { class: "options" }, ...options), nothing, close));
  if (!dialog.open) dialog.showModal();
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = dialog;
  const below = bottom + 6 + offsetHeight < innerHeight;
  dialog.style.setProperty("--left", `${Math.max(8, Math.min(left - 16, innerWidth - offsetWidth - 8))}px`);
  dialog.style.setProperty("--top", `${below ? bottom + 6 : Math.max(8, top - 6 - offsetHeight)}px`);
}
