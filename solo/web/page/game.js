// A game in play: every answer goes to the engine, is stored, and only then is shown.

import { openJournal, openNote, openOracle, openRules } from "./books.js";
import { closeDialog, openDialog, openLicences } from "./dialog.js";
import { byId, download, el, fill, hasKeyboard, manifest, typeset } from "./dom.js";
import { ask } from "./engine.js";
import { Line } from "./line.js";
import { Menu } from "./menu.js";
import { downloadButton, notify, report, withdraw } from "./notice.js";
import { drawOption } from "./options.js";
import { adopt, downloadOpen, keep, openKey, savedGame } from "./saves.js";
import { setDrawer, showSide } from "./side.js";
import { writeSetting } from "./storage.js";
import { openSubject } from "./subject.js";
import { isDark, switchTheme, useAccent } from "./theme.js";
import { clearTranscript, plain, reveal, subjectsOf, tell } from "./transcript.js";

const STALE =
  "This game has been played on in another tab, so your last answer here was left out. This is where it now stands.";

export class Game {
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();
  pending = 0;
  /** @type {Reply | undefined} */
  latest;
  /** @type {Legend | undefined} */
  legend;
  /** @type {Menu | undefined} */
  menu;
  /** @type {Promise<unknown> | undefined} */
  warm;

  /** @param {(onward?: Cover) => void} leave to the title, with the game whose hero goes on, if any */
  constructor(leave) {
    this.leave = leave;
    this.line = new Line((line) => this.enter(line));
    const tools = {
      undo: () => this.send({ command: "undo" }),
      oracle: () => this.open("oracle"),
      note: () => this.open("note"),
      journal: () => this.open("journal"),
      rulebook: () => this.open("rules"),
      more: () => this.openMenu(),
    };
    for (const [id, click] of Object.entries(tools)) byId(id).addEventListener("click", click);
    byId("game").addEventListener("click", (event) => this.tap(event));
    byId("log").addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && this.tap(event));
  }

  /**
   * Answers are played one at a time, so that a line typed ahead meets the question that it was meant for.
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T | false>}
   */
  inTurn(work) {
    this.pending += 1;
    byId("typing").setAttribute("aria-busy", "true");
    const done = this.queue.then(work).catch((error) => {
      report(error);
      return /** @type {const} */ (false);
    });
    this.queue = done.finally(() => {
      this.pending -= 1;
      byId("typing").setAttribute("aria-busy", `${this.pending > 0}`);
    });
    return done;
  }

  /** @param {string} line */
  enter(line) {
    this.inTurn(async () => {
      const answer = this.menu?.read(line);
      if (answer) await this.play(answer);
    });
  }

  /** @param {Answer} answer */
  send(answer) {
    return this.inTurn(() => this.play(answer));
  }

  /**
   * A button belongs to the question on show, so it does nothing once that has been answered.
   * @param {Answer} answer
   */
  press(answer) {
    if (!this.pending) this.send(answer);
  }

  /**
   * @param {Answer} answer
   * @returns {Promise<boolean>} whether it was taken
   */
  async play(answer) {
    /** @type {Reply} */
    const reply = await ask("answer", { line: JSON.stringify(answer) });
    if (!(await keep(reply))) {
      await this.resume(openKey());
      notify("error", STALE);
      return false;
    }
    if (reply.settings) await writeSetting("engine", reply.settings).catch(() => {});
    withdraw("error");
    if (reply.open) {
      this.open(reply.open);
      return true;
    }
    const fresh = this.show(reply, this.echo(answer, reply));
    for (const file of reply.files ?? []) {
      fresh.append(downloadButton(file));
      if (!reply.error) download(file.name, file.text);
    }
    reveal(fresh);
    return !reply.error;
  }

  /**
   * What no event will tell.
   * @param {Answer} answer
   * @param {Reply} reply
   */
  echo(answer, { pushed, error, view }) {
    const told = [];
    if ("command" in answer && !view.story) {
      const [name] = answer.command.split(/\s/);
      const entry = name === "note" && !error && answer.command.slice(name.length);
      told.push(entry ? plain("entry", entry.trim()) : plain("command", `/${answer.command}`));
    }
    if ("say" in answer && error) told.push(plain("player", answer.say));
    if (pushed && this.menu)
      told.push({ ...plain("pushed", ""), lines: [[...this.menu.question.line, { text: ". You push." }]] });
    return error ? [...told, plain("error", error)] : told;
  }

  /** @param {string} key */
  async resume(key) {
    const save = await savedGame(key);
    const reply = await ask("open", { name: `Your game of ${save.game.title}` }, save.file);
    adopt(save);
    this.begin(reply);
  }

  /**
   * @param {Reply} reply the first of a game, already stored
   * @param {boolean} fromTheTop
   */
  begin(reply, fromTheTop = false) {
    this.legend = reply.legend;
    this.line.commands = reply.legend?.commands ?? [];
    this.line.remember(reply.view.typed ?? []);
    useAccent(manifest.adventures.findIndex(({ id }) => id === reply.game.adventure));
    document.title = reply.game.title;
    byId("title").hidden = true;
    byId("game").hidden = false;
    clearTranscript();
    const fresh = this.show(reply, []);
    reveal(fromTheTop ? byId("log") : fresh, "instant");
  }

  /**
   * @param {Reply} reply
   * @param {Passage[]} echo
   */
  show(reply, echo) {
    const { view, sheet, game } = reply;
    const typing = document.activeElement === byId("line");
    this.latest = reply;
    setDrawer(false);
    const fresh = tell(view, echo);
    this.menu = new Menu(view, (answer) => this.press(answer));
    this.line.serve(this.menu, view.phrases);
    if (this.legend) showSide(sheet, view, this.legend);
    fill(byId("running-head"), el("span", {}, typeset(game.title)), " ", el("i", {}, typeset(game.scene)));
    if (typing || hasKeyboard()) this.line.focus();
    else byId("asking").focus({ preventScroll: true });
    if (!this.warm && view.question.kind === "declare") this.warm = ask("warm").catch(report);
    return fresh;
  }

  /** @param {Event} event */
  tap(event) {
    const name = event.target instanceof Element && event.target.closest("[data-subjects][aria-haspopup]");
    if (!name) return;
    event.preventDefault();
    openSubject(name, subjectsOf(name), (answer) => this.press(answer)).catch(report);
  }

  /** @param {string} screen */
  open(screen) {
    const send = (/** @type {Answer} */ answer) => this.send(answer);
    /** @type {Record<string, () => unknown>} */
    const screens = {
      oracle: () => openOracle(send),
      note: () => openNote(send),
      rules: openRules,
      journal: openJournal,
      title: () => this.leave(),
      onward: () => this.leave(this.latest?.game),
    };
    Promise.resolve(screens[screen]()).catch(report);
  }

  openMenu() {
    const { redo, redraw, real_dice } = this.latest?.view ?? {};
    const command = (/** @type {string} */ command) => () => this.send({ command });
    /** @type {[string, string, () => unknown, string?][]} each a label, a detail, its work and why it can't be done */
    const items = [
      ["Ask the oracle", "yes or no, a table, or any dice", () => this.open("oracle")],
      ["Write a note", "in the journal", () => this.open("note")],
      ["Read the journal", "or download it", () => this.open("journal")],
      ["Read the rules", "", () => this.open("rules")],
      [
        "Redraw",
        "take back the GM’s latest move",
        command("redraw"),
        redraw ? "" : "the GM hasn’t just moved.",
      ],
      ["Redo", "put back what was undone", command("redo"), redo ? "" : "nothing has been undone."],
      real_dice
        ? ["Have the dice thrown for you", "you are using your own", command("dice auto")]
        : ["Use real dice", "throw your own, and give the faces", command("dice real")],
      ["Commands", "all that you can type after a /", command("help")],
      ["Download the save", "the same file as the terminal’s", downloadOpen],
      ["Load a save", "it is kept beside this game", () => byId("file").click()],
      [isDark() ? "Light pages" : "Dark pages", "", switchTheme],
      ["Credits and licences", "", openLicences],
      ["Leave", "for the title page", () => this.leave()],
    ];
    const options = items.map(([label, detail, work, reason]) =>
      drawOption({ id: label, label, detail, reason }, () => {
        if (reason) return;
        closeDialog();
        work();
      }),
    );
    openDialog("Menu", el("div", { class: "options columns" }, ...options));
  }
}
