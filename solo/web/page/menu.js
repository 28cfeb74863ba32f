// The question and its options. Numbers, arrows and Enter work as they do in the terminal.

import { drawPush, faceChooser } from "./dice.js";
import { button, byId, el, fill } from "./dom.js";
import { drawOption } from "./options.js";
import { drawRuns } from "./transcript.js";

const FEW = 5; // options on show while the list of actions is closed
const area = byId("asking");

export class Menu {
  /** @type {Entry[]} the groups that have been opened */
  trail = [];
  /** @type {string[]} */
  ticked = [];
  at = 0;

  /**
   * @param {View} view
   * @param {(answer: Answer) => void} answer
   */
  constructor(view, answer) {
    this.question = view.question;
    this.redraw = view.redraw;
    this.answer = answer;
    this.declaring = this.question.kind === "declare";
    this.numbered = !this.question.wanted;
    this.open = !this.declaring && this.numbered && this.entries.length > 0;
    this.at = this.first();
    this.draw();
    this.say([this.words(), ...(this.open ? this.entries.map((_, at) => this.spoken(at)) : [])].join(" "));
  }

  get entries() {
    return this.trail.at(-1)?.entries ?? this.question.entries;
  }

  first() {
    return Math.max(
      0,
      this.entries.findIndex(({ reason }) => !reason),
    );
  }

  words() {
    return this.question.line.map((run) => ("text" in run ? run.text : run.face)).join("");
  }

  /** @param {number} at */
  spoken(at) {
    const { id, label, reason, detail } = this.entries[at];
    const note = reason ? `not now: ${reason}` : detail;
    return `${[at + 1, label, note, this.ticked.includes(id) && "ticked"].filter(Boolean).join(", ")}.`;
  }

  /** @param {string} text for a screen reader */
  say(text) {
    byId("spoken").textContent = text;
  }

  hint() {
    const { count, free_text, wanted } = this.question;
    if (wanted) return "Tap or type the faces. Enter alone rolls them for you.";
    if (count > 1) return `Tick ${count}, or type their numbers. ${this.ticked.length} of ${count} so far.`;
    if (!this.open) return this.declaring ? "Enter alone lists what you can do. / for commands." : "";
    if (this.declaring)
      return `Arrows or a number, then Enter. Esc ${this.trail.length ? "goes back" : "closes"}.`;
    return free_text ? "Enter chooses. Or type your own words." : "Arrows or a number, then Enter.";
  }

  draw() {
    const { question, entries } = this;
    const focused = area.contains(document.activeElement);
    const likely = entries.filter(({ tags }) => tags?.includes("likely")).length || FEW;
    const shown = this.declaring && !this.open ? entries.slice(0, likely) : entries;
    const ticks = question.count > 1 || question.kind === "picks";
    const options = shown.map((entry, at) => {
      const marks = {
        number: this.numbered ? at + 1 : undefined,
        ticked: ticks ? this.ticked.includes(entry.id) : undefined,
      };
      const click = (/** @type {Event} */ event) => {
        // The second half of a double click would land on the next question.
        if (/** @type {MouseEvent} */ (event).detail > 1) return;
        this.at = at;
        const answer = this.pick([entry]);
        if (answer) this.answer(answer);
      };
      const option = drawOption(entry, click, marks);
      option.classList.toggle("current", this.open && at === this.at);
      return option;
    });
    const thrown = question.line.some((run) => "face" in run);
    const group = this.trail.at(-1);
    const line = group ? [{ text: group.label }] : question.line;
    area.dataset.kind = question.kind;
    fill(
      area,
      el("p", { id: "question", class: thrown ? "thrown" : "" }, ...drawRuns(line)),
      question.push && drawPush(question.push),
      question.wanted && faceChooser(question.wanted, (say) => this.answer({ say })),
      el("div", { class: "options" }, ...options),
      el(
        "div",
        { class: "besides" },
        shown.length < entries.length &&
          button("All that you can do", () => this.unfold(), { class: "quiet" }),
        this.declaring && this.open && button("Fewer", () => this.close(), { class: "quiet" }),
        this.redraw &&
          button("Redraw the GM’s move", () => this.answer({ command: "redraw" }), { class: "quiet" }),
      ),
    );
    if (focused) (this.open ? (options[this.at] ?? area) : area).focus({ preventScroll: true });
    this.complain("");
  }

  /** @param {string} error */
  complain(error) {
    byId("hint").textContent = error || this.hint();
    byId("hint").classList.toggle("wrong", Boolean(error));
    if (error) this.say(error);
  }

  point() {
    this.draw();
    area.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    this.say(this.spoken(this.at));
  }

  /** @param {number} by */
  step(by) {
    const count = this.entries.length;
    this.at = (((this.at + by) % count) + count) % count;
    this.point();
  }

  /**
   * A number means nothing until the menu can be seen.
   * @param {string} line
   */
  typing(line) {
    const last = /^[\d ,]*?(\d{1,4})$/.exec(line);
    if (!last || !this.numbered || !this.entries.length) return this.complain("");
    this.open = true;
    this.at = Math.max(0, Math.min(Number(last[1]), this.entries.length) - 1);
    this.point();
  }

  close() {
    this.trail = [];
    this.open = false;
    this.draw();
  }

  escape() {
    const left = this.trail.pop();
    if (left) {
      this.at = this.entries.indexOf(left);
      this.point();
    } else if (this.declaring) this.close();
  }

  /**
   * @param {string} line
   * @returns {Answer | undefined} nothing, if it only moved about the menu
   */
  read(line) {
    const { entries } = this;
    if (line.startsWith("/")) return { command: line.slice(1) || "help" };
    if (this.trail.length && ["0", "back"].includes(line.toLowerCase())) this.escape();
    else if (this.numbered && entries.length && /^\d{1,4}([ ,]+\d{1,4})*$/.test(line))
      return this.numbers(line);
    else if (line) return { say: line };
    else if (this.open || !this.numbered) return this.pick([entries[this.at]]);
    else if (entries.length) this.unfold();
    return undefined;
  }

  unfold() {
    this.open = true;
    this.at = this.first();
    this.point();
    area.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} line */
  numbers(line) {
    const chosen = [...new Set(line.split(/[ ,]+/).map((number) => this.entries[Number(number) - 1]))];
    if (!chosen.every(Boolean)) this.complain(`The menu runs from 1 to ${this.entries.length}.`);
    else if (chosen.length > this.question.count) this.complain(`Choose only ${this.question.count}.`);
    else return this.pick(chosen);
    return undefined;
  }

  /**
   * @param {Entry[]} chosen
   * @returns {Answer | undefined}
   */
  pick(chosen) {
    const barred = chosen.find(({ reason }) => reason);
    const ids = chosen.map(({ id }) => id);
    const before = ids.length >= this.question.count ? [] : this.ticked;
    const ticked = [...before.filter((id) => !ids.includes(id)), ...ids.filter((id) => !before.includes(id))];
    if (barred) this.complain(`${barred.label}: ${barred.reason}`);
    else if (chosen[0].back) this.escape();
    else if (chosen[0].entries) {
      this.trail.push(chosen[0]);
      this.unfold();
    } else if (ticked.length >= this.question.count) return { choose: ticked };
    else {
      this.ticked = ticked;
      this.point();
    }
    return undefined;
  }
}
