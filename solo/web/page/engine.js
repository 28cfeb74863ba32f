// The page's end of the worker.

import { manifest } from "./dom.js";

/** A request that the engine turned down. Its message is for the player. */
export class Refusal extends Error {
  /** @type {TextFile[]} */
  files = [];
}

/** @type {Worker} */
let worker;
/** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let sent = 0;
/** @type {Error | undefined} */
let broken;
/** @type {Promise<unknown>} */
let ready;

/** @param {(percent: number, stage: string) => void} progress */
export function startEngine(progress) {
  ready = arrived(progress).then((parts) => {
    // A worker from a blob: address is refused on file://, and Pyodide needs a module.
    worker = new Worker(`data:text/javascript,${encodeURIComponent(manifest.worker)}`, { type: "module" });
    worker.onerror = (event) => stop(event.message || "its worker was refused");
    worker.onmessage = ({ data }) => {
      if (data.stage) progress(data.percent, data.stage);
      else if (data.broken) stop(data.broken);
      else waiting.get(data.id)?.resolve(data.reply);
      waiting.delete(data.id);
    };
    return post({ parts, files: manifest.files });
  });
  return ready;
}

/**
 * The engine is the end of the file, which on a slow line is still coming.
 * @param {(percent: number, stage: string) => void} progress
 */
async function arrived(progress) {
  const parts = document.getElementsByClassName("part");
  const tell = () => progress(2 + (40 * parts.length) / manifest.parts, "Loading the game…");
  const watcher = new MutationObserver(tell);
  watcher.observe(document.body, { childList: true });
  if (document.readyState === "loading") {
    await new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  }
  watcher.disconnect();
  if (parts.length < manifest.parts) throw new Error("This file is cut short. Download it again.");
  return [...parts].map((part) => {
    part.remove();
    return part.textContent;
  });
}

/** @param {string} reason */
function stop(reason) {
  broken = new Error(
    `The engine has stopped (${reason.slice(0, 200)}). Reload the page to go on from your last saved turn. ` +
      "If it won't start, download the file again, or try a newer browser.",
  );
  for (const { reject } of waiting.values()) reject(broken);
  waiting.clear();
}

/**
 * @param {object} message
 * @returns {Promise<any>}
 */
function post(message) {
  return new Promise((resolve, reject) => {
    if (broken) throw broken;
    sent += 1;
    waiting.set(sent, { resolve, reject });
    worker.postMessage({ id: sent, ...message });
  });
}

/**
 * @param {string} method one of the host's, in solo/web/engine/host.py
 * @param {object} values
 * @param {Bytes} [file]
 */
export async function ask(method, values = {}, file = undefined) {
  await ready;
  const reply = await post({ request: { do: method, ...values }, file });
  if (reply.failed) throw Object.assign(new Refusal(reply.failed), { files: reply.files ?? [] });
  return reply;
}
