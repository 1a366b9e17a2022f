// Word lists, shared by the games that use them and freed when the last lets go.

import { download } from "./download.js";
import { expand } from "./front-code.js";
import { loadEngine, loadLeanEngine } from "./load.js";
import { run } from "./slices.js";

/** @import { WordList } from "../pkg/evil_hangman.js" */
/** @import { LeanEngine } from "./load.js" */
/**
 * @typedef {object} Source
 * @property {URL | string} [url] A `URL` for a shipped file, and a string for someone's own.
 * @property {string | Uint8Array} [text] In place of a file.
 * @property {(engine: import("./load.js").Engine) => WordList} [make] In place of either.
 * @property {(bytes: Uint8Array) => Promise<string | Uint8Array>} [unpack] Opens someone's own file.
 * @property {object} [options] How it is read.
 * @property {boolean} [lean] The lean engine will do.
 * @property {string} [key] Names a text that is too long to name itself.
 */
/** @typedef {{ words: Promise<WordList>, users: number, report?: (progress: number) => void }} Shared */

/** @type {Map<string, Shared>} */
const loaded = new Map();
/** @type {WeakMap<WordList, LeanEngine>} */
const engines = new WeakMap();

/** The engine that read a borrowed list, which alone can play on it. @param {WordList} words */
export const engineOf = (words) => /** @type {LeanEngine} */ (engines.get(words));

/**
 * A list that stays valid until `signal` aborts. The whole engine reads it, unless it is `lean`.
 * @param {Source} source
 * @param {AbortSignal} signal
 * @param {(progress: number) => void} [report]
 */
export async function borrowList(source, signal, report) {
  signal.throwIfAborted();
  const key = source.key ?? JSON.stringify(source);
  const forget = () => loaded.get(key) === shared && loaded.delete(key);
  /** @type {Shared} */
  const shared = loaded.get(key) ?? {
    words: read(source, (done) => shared.report?.(done)),
    users: 0,
  };
  loaded.set(key, shared);
  shared.users++;
  shared.report = report;
  // The delay lets the next game borrow the list before the last one has let it go.
  const release = () => {
    if (--shared.users) return;
    forget();
    shared.words.then((words) => words.free(), forget);
  };
  signal.addEventListener("abort", () => setTimeout(release));
  shared.words.catch(forget);
  const words = await shared.words;
  shared.report = undefined;
  signal.throwIfAborted();
  return words;
}

/**
 * @param {Source} source
 * @param {(progress: number) => void} report
 */
async function read({ url, lean, text = "", options, make, unpack }, report) {
  const [engine, content] = await Promise.all([
    lean ? loadLeanEngine() : loadEngine(),
    url instanceof URL ? download(url).then(expand) : url ? download(url).then(unpack) : text,
  ]);
  const words =
    make?.(await loadEngine()) ??
    (await run(engine.WordList.start(content, options), undefined, report));
  engines.set(words, engine);
  return words;
}
