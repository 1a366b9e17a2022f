// Word lists, shared by the games that use them and freed when the last lets go.

import { download } from "./download.js";
import { loadEngine, loadLeanEngine } from "./load.js";
import { run } from "./slices.js";

/** @import { WordList } from "../pkg/evil_hangman.js" */
/** @import { LeanEngine } from "./load.js" */
/** @typedef {{ key?: string, url?: string, coded?: boolean, lean?: boolean, text?: string | Uint8Array, options?: object, make?: (engine: import("./load.js").Engine) => WordList }} Source With `make`, nothing is read. */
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
async function read({ url, coded, lean, text = "", options, make }, report) {
  const [engine, content] = await Promise.all([
    lean ? loadLeanEngine() : loadEngine(),
    url ? download(url) : text,
  ]);
  const words = make
    ? make(await loadEngine())
    : await run(
        engine.WordList.start(
          coded ? expand(/** @type {Uint8Array} */ (content)) : content,
          options,
        ),
        undefined,
        report,
      );
  engines.set(words, engine);
  return words;
}

/** A digit drops that many letters of the last word, and the letters after it are added. @param {Uint8Array} bytes */
function expand(bytes) {
  let word = "";
  return new TextDecoder()
    .decode(bytes)
    .replace(
      /(\d)(\D*)/g,
      (_, drop, add) => `${(word = word.slice(0, word.length - drop) + add)}\n`,
    );
}
