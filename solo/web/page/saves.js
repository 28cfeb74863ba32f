// Which game is open, and keeping each of its turns. What the browser won't store is held in memory.

import { button, download, manifest } from "./dom.js";
import { notify, withdraw } from "./notice.js";
import { deleteGame, listGames, readGame, writeGame } from "./storage.js";

/** @typedef {{game: Stored, file: Bytes}} Save */

/** @type {Map<string, Save>} */
const unstored = new Map();
/** @type {WeakSet<Bytes>} */
const downloaded = new WeakSet();
/** @type {Save | undefined} */
let open;

addEventListener("beforeunload", (event) => {
  if ([...unstored.values()].some(({ file }) => !downloaded.has(file))) event.preventDefault();
});

function token() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function openKey() {
  return open?.game.key ?? "";
}

/**
 * Pages on one site share a store. An author may have changed the id or the title, but seldom both.
 * @param {Cover} game
 */
function belongsHere(game) {
  return manifest.adventures.some(({ id, title }) => id === game.adventure || title === game.title);
}

/** This page's games, the latest first. */
export async function savedGames() {
  const stored = await listGames().catch((error) => warn(error) ?? []);
  const held = [...unstored.values()].map(({ game }) => game);
  const games = [...stored.filter(({ key }) => !unstored.has(key)), ...held];
  return games.filter(belongsHere).sort((one, other) => other.played - one.played);
}

/**
 * @param {string} key
 * @returns {Promise<Save>}
 */
export async function savedGame(key) {
  const held = unstored.get(key);
  if (held) return held;
  const [game, file] = await readGame(key).catch(() => []);
  if (!game || !file) throw new Error("This browser doesn't have that game. If you have its save, load it.");
  return { game, file };
}

/**
 * Goes on with a game that is already stored.
 * @param {Save} save
 */
export function adopt(save) {
  open = save;
}

/**
 * Stores a game that is new to this browser, beside any others.
 * @param {Reply} reply
 */
export function keepNew(reply) {
  open = undefined;
  return keep(reply);
}

/**
 * Stores a turn. False if another tab has played on, in which case nothing is changed.
 * @param {Reply} reply
 * @returns {Promise<boolean>}
 */
export async function keep(reply) {
  const { key, revision } = open?.game ?? { key: token(), revision: "" };
  const file = reply.save ?? unstored.get(key)?.file;
  if (!file) return true;
  const game = { ...reply.game, key, revision: token(), played: Date.now() };
  try {
    if (!(await writeGame(game, file, revision))) {
      // Turns that were shown but never stored must not be dropped, so they become a game of their own.
      return unstored.delete(key) && (await keepNew({ ...reply, save: file }));
    }
    open = { game, file };
    unstored.delete(key);
    if (!unstored.size) withdraw("storage");
  } catch (error) {
    open = { game: { ...game, revision }, file };
    unstored.set(key, open);
    warn(error);
  }
  return true;
}

/** @param {any} error */
function warn(error) {
  const why =
    error?.name === "QuotaExceededError"
      ? "This browser's storage is full"
      : "This browser doesn't let the page store anything";
  if (!open) notify("storage", `${why}, so games can't be saved here. You can play, and download your save.`);
  else {
    const text = `${why}, so your turns are not being saved. Download your save before you leave.`;
    notify("storage", text, button("Download the save", downloadOpen));
  }
}

/** @param {Save} save */
export function downloadSave({ game, file }) {
  download(`${[game.adventure, game.hero.toLowerCase()].filter(Boolean).join("-")}.solo`, file);
  downloaded.add(file);
}

export function downloadOpen() {
  if (open) downloadSave(open);
}

/** @param {string} key */
export async function forgetGame(key) {
  const held = unstored.delete(key);
  await deleteGame(key).catch((error) => {
    if (!held) throw error;
  });
}
