// What the line could go on to be.

import { ask } from "./engine.js";

const LONGEST_PHRASE = 8; // in words

/** @typedef {{shown: string, line: string, note?: string}} Completion */

/** @param {string} text */
function wordStarts(text) {
  return [...text.matchAll(/(^|\s)(?=\S)/g)].map((found) => found.index + found[1].length);
}

/**
 * The phrases that the most of the line's last words begin, or begin some later word of.
 * @param {string} line
 * @param {string[]} phrases
 * @returns {Completion[]}
 */
function endings(line, phrases) {
  for (const start of [
    ...wordStarts(line).slice(-LONGEST_PHRASE),
    ...(line.endsWith(" ") ? [line.length] : []),
  ]) {
    const typed = line.slice(start).toLowerCase();
    const tails = phrases
      .flatMap((phrase) => (typed ? wordStarts(phrase) : [0]).map((at) => phrase.slice(at)))
      .filter((tail) => tail.toLowerCase().startsWith(typed) && tail.length > typed.length);
    if (tails.length)
      return [...new Set(tails)].map((shown) => ({ shown, line: line.slice(0, start) + shown }));
  }
  return [];
}

/**
 * Commands, what follows them, the things in sight and the open topics.
 * @param {string} line
 * @param {string[]} phrases
 * @param {Legend["commands"]} commands
 * @returns {Promise<Completion[]>}
 */
export async function completions(line, phrases, commands) {
  if (!/[^\d\s,]/.test(line)) return [];
  if (!line.startsWith("/")) return endings(line, phrases);
  const [name, ...rest] = line.slice(1).toLowerCase().split(" ");
  if (!rest.length) {
    const matching = commands.filter((command) => command.name.startsWith(name));
    return matching.map((command) => ({
      shown: `/${command.name}`,
      line: `/${command.name} `,
      note: command.doc,
    }));
  }
  /** @type {{words: string[]}} */
  const { words } = await ask("arguments", { command: name });
  return endings(line, words.length ? words : phrases);
}
