// Making elements. Every string becomes a text node, so nobody's words are ever read as markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes a function is a listener
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flatMap((child) => (typeof child === "number" ? [`${child}`] : child ? [child] : []));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Child} label
 * @param {(event: Event) => unknown} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return el("button", { type: "button", click, ...attributes }, label);
}

/**
 * Enter in a form clicks its button. That is heard even in a sandboxed frame, where no form may be submitted.
 * @param {HTMLButtonElement} submit
 * @param {() => void} work
 */
export function onSubmit(submit, work) {
  submit.addEventListener("click", (event) => {
    event.preventDefault();
    if (submit.form?.reportValidity()) work();
  });
}

/**
 * Straight quotes are drawn curly by the stylesheet, so that what is copied or searched is what was written.
 * @param {string} text
 * @param {string} before the text that it follows
 */
export function typeset(text, before = "") {
  const set = document.createDocumentFragment();
  let last = before;
  for (const piece of text.split(/(["'])/).filter(Boolean)) {
    const opens = /(^|[\s([])$/.test(last);
    const curls = { '"': opens ? "“" : "”", "'": opens ? "‘" : "’" };
    set.append(piece === '"' || piece === "'" ? el("span", { "data-quote": curls[piece] }, piece) : piece);
    last = opens && piece in curls ? "" : piece;
  }
  return set;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Paragraphs, and pairs that line up as a table.
 * @param {Rows} rows
 */
export function table(rows) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  for (const [left, right] of rows) {
    if (!(left && right)) {
      blocks.push(el("p", { class: left ? "rubric" : "" }, typeset(left || right)));
      continue;
    }
    if (blocks.at(-1)?.tagName !== "DL") blocks.push(el("dl", {}));
    blocks.at(-1)?.append(el("dt", {}, typeset(left)), el("dd", {}, typeset(right)));
  }
  return el("div", { class: "rows" }, ...blocks);
}

/**
 * @param {string} name
 * @param {string | Bytes} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether there is likely to be a keyboard, so that the line can take the focus without raising one. */
export function hasKeyboard() {
  return !matchMedia("(pointer: coarse)").matches;
}

/** @type {Manifest} */
export const manifest = JSON.parse(byId("manifest").textContent ?? "");
