// The worker: unpacks the engine, starts Python, and passes it each request.

const NOWHERE = "https://engine.invalid/";
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";

/** @type {any} */
let host;

/**
 * @param {string[]} parts
 * @param {Manifest["files"]} listed
 */
async function unpacked(parts, listed) {
  const stream = new Blob(parts.map(decoded)).stream().pipeThrough(new DecompressionStream("gzip"));
  const whole = new Uint8Array(await new Response(stream).arrayBuffer());
  /** @type {Record<string, Bytes>} */
  const files = {};
  let at = 0;
  for (const [name, size] of listed) {
    files[name] = whole.subarray(at, at + size);
    at += size;
  }
  return files;
}

/** @param {string} text in base 85: five digits to four bytes, with the last five perhaps cut short */
function decoded(text) {
  const values = new Uint8Array(128);
  for (const [value, digit] of [...DIGITS].entries()) values[digit.charCodeAt(0)] = value;
  const short = (5 - (text.length % 5)) % 5;
  const digits = new TextEncoder().encode(text + "~".repeat(short));
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let from = 0, to = 0; from < digits.length; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) word = (Math.imul(word, 85) + values[digits[from]]) | 0;
    words.setInt32(to, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - short);
}

/** @param {Bytes} source */
function imported(source) {
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/**
 * @param {string[]} parts
 * @param {Manifest["files"]} listed
 */
async function boot(parts, listed) {
  const files = await unpacked(parts, listed);
  postMessage({ percent: 55, stage: "Starting the engine…" });
  // Pyodide fetches its own files, and is answered from the page. No request is ever made.
  globalThis.fetch = async (address) =>
    new Response(files[`${address}`.replace(NOWHERE, "")], {
      headers: { "Content-Type": "application/wasm" },
    });
  const [loader, core] = await Promise.all([
    imported(files["pyodide.mjs"]),
    imported(files["pyodide.asm.mjs"]),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule: core.default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  postMessage({ percent: 80, stage: "Laying out the table…" });
  for (const [name, data] of Object.entries(files)) {
    if (!name.startsWith("site/")) continue;
    pyodide.FS.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`/${name}`, data, { canOwn: true });
  }
  host = pyodide.runPython(`
import gc, sys
gc.set_threshold(200_000, 20, 20)  # as the command line does
sys.path[:1] = ["/site"]
from solo.web.engine.host import boot
boot("/solo")`);
  return {};
}

/** @param {"save" | "settings"} name */
function changed(name) {
  const held = host.changed(name);
  const bytes = held?.toJs();
  held?.destroy();
  return bytes;
}

/**
 * @param {{do: string}} request
 * @param {Bytes | undefined} file
 */
function handled(request, file) {
  const reply = JSON.parse(host.handle(JSON.stringify(request), file));
  return reply.view ? { ...reply, save: changed("save"), settings: changed("settings") } : reply;
}

self.onmessage = async ({ data }) => {
  try {
    const reply = data.parts ? await boot(data.parts, data.files) : handled(data.request, data.file);
    postMessage({ id: data.id, reply });
  } catch (error) {
    postMessage({ broken: `${error}` });
  }
};
