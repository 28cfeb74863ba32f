// The line to type in, with its history and its completions.

import { completions } from "./completion.js";
import { button, byId, fill, onSubmit } from "./dom.js";

const MOST_SHOWN = 40;
const STEPS = new Map([
  ["ArrowUp", -1],
  ["ArrowDown", 1],
]);

const input = /** @type {HTMLInputElement} */ (byId("line"));
const send = /** @type {HTMLButtonElement} */ (byId("send"));

export class Line {
  /** @type {string[]} */
  history = [];
  recalled = 0;
  draft = "";
  /** @type {import("./completion.js").Completion[]} */
  offered = [];
  taken = -1;
  /** @type {string[]} */
  phrases = [];
  /** @type {Legend["commands"]} */
  commands = [];
  /** @type {import("./menu.js").Menu | undefined} */
  menu;

  /** @param {(line: string) => void} enter */
  constructor(enter) {
    onSubmit(send, () => {
      const line = input.value.trim();
      if (/[^\d\s,]/.test(line) && line !== this.history.at(-1)) this.history.push(line);
      this.recalled = this.history.length;
      this.set("");
      enter(line);
    });
    input.addEventListener("input", () => {
      this.menu?.typing(input.value);
      this.complete();
    });
    input.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.key(event)) event.preventDefault();
    });
    // Typing anywhere is typing here.
    addEventListener("keydown", (event) => {
      const elsewhere =
        event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (!elsewhere && /^\S$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey))
        this.focus();
    });
  }

  /** @param {string[]} typed the lines of a game that has just been opened */
  remember(typed) {
    this.history = typed;
    this.recalled = typed.length;
  }

  focus() {
    input.focus({ preventScroll: true });
  }

  /**
   * @param {import("./menu.js").Menu} menu
   * @param {string[]} phrases
   */
  serve(menu, phrases) {
    this.menu = menu;
    this.phrases = phrases;
    const { free_text, entries } = menu.question;
    const own = entries.length ? "Choose above, or type" : "Write your answer";
    input.placeholder = menu.declaring ? "Say what you do" : free_text ? own : "Choose above";
  }

  /** @param {string} line */
  set(line) {
    input.value = line;
    this.offer([]);
  }

  async complete() {
    const line = input.value;
    const found = await completions(line, this.phrases, this.commands).catch(() => []);
    if (input.value === line) this.offer(found.slice(0, MOST_SHOWN));
  }

  /** @param {import("./completion.js").Completion[]} offered */
  offer(offered) {
    this.offered = offered;
    this.taken = -1;
    const chips = offered.map(({ shown, line, note }) => {
      const take = () => {
        this.set(line);
        this.focus();
        this.complete();
      };
      return button(shown, take, { title: note });
    });
    fill(byId("completions"), ...chips);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was used
   */
  key({ key, shiftKey }) {
    const { menu } = this;
    const step = STEPS.get(key);
    if (key === "Tab") return !shiftKey && this.next();
    if (key === "Escape" && this.offered.length) this.offer([]);
    else if (key === "Escape") menu?.escape();
    else if (key === " " && !input.value && menu && menu.question.count > 1) send.click();
    else if (step && menu?.open && !/[^\d\s,]/.test(input.value)) {
      this.set("");
      menu.step(step);
    } else if (step) this.recall(step);
    else return false;
    return true;
  }

  /** Tab takes each completion in turn, and after the last it leaves the line as it does anywhere. */
  next() {
    this.taken += 1;
    const completion = this.offered[this.taken];
    if (!completion) {
      this.offer([]);
      return false;
    }
    input.value = completion.line;
    for (const [at, chip] of [...byId("completions").children].entries()) {
      chip.classList.toggle("current", at === this.taken);
      if (at === this.taken) chip.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    this.menu?.say(completion.shown);
    return true;
  }

  /** @param {number} step */
  recall(step) {
    if (this.recalled === this.history.length) this.draft = input.value;
    this.recalled = Math.max(0, Math.min(this.recalled + step, this.history.length));
    this.set(this.history[this.recalled] ?? this.draft);
  }
}
