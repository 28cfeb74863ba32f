// The one dialog, which everything that is looked up or written shares.

import { button, byId, el, fill, typeset } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} parts
 */
export function openDialog(title, ...parts) {
  const heading = el("h2", { id: "dialog-heading" }, typeset(title));
  const body = el(
    "div",
    { class: "body", tabindex: 0, role: "group", "aria-labelledby": "dialog-heading" },
    ...parts,
  );
  fill(dialog, el("div", { class: "head" }, heading, button("Close", closeDialog, { class: "quiet" })), body);
  if (!dialog.open) dialog.showModal();
  /** @type {HTMLElement} */ (body.querySelector("[autofocus]") ?? body).focus();
}

export function closeDialog() {
  dialog.close();
}

// A drag that began in a field and ended outside is no click on the backdrop.
dialog.addEventListener("pointerdown", (event) => event.target === dialog && closeDialog());
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

export function openLicences() {
  openDialog(
    "Credits and licences",
    /** @type {HTMLTemplateElement} */ (byId("licences")).content.cloneNode(true),
  );
}
