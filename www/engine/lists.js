// Word lists, shared by the games that use them and freed when the last lets go.

import { download } from "./download.js";
import { expand } from "./front-code.js";
import { loadPlayer, loadWhole } from "./load.js";
import { checkSize } from "./size.js";
import { run } from "./slices.js";

/** @import { ListOptions, ListReport, Secret, WordList } from "../pkg/evil_hangman.js" */
/**
 * @typedef {object} Source
 * @property {URL | string} [url] A `URL` for a shipped file, and a string for someone's own.
 * @property {string | Uint8Array} [text] In place of a file.
 * @property {Secret} [secret] A friend's word, in place of either.
 * @property {ListOptions} [options] How it is read.
 * @property {string} [key] Names a text that is too long to name itself.
 */
/**
 * @typedef {object} Loaded
 * @property {WordList} words
 * @property {ListReport} [report] How someone's own list was read.
 */
/** @typedef {(done: number) => void} Progress */
/** @typedef {{ loaded: Promise<Loaded>, users: number, progress?: Progress }} Shared */

/** @type {Map<string, Shared>} */
const lists = new Map();

/**
 * A list to play on. It stays valid until `signal` aborts.
 * @param {Source} source
 * @param {AbortSignal} signal
 * @param {{ locale?: string, progress?: Progress }} [how] The interface's `locale` helps to guess
 *   the encoding of a file.
 */
export function borrowList(source, signal, { locale, progress } = {}) {
  /** @param {Progress} told */
  const read = (told) =>
    source.url instanceof URL
      ? readShipped(loadPlayer(), source, told)
      : readOwn(source, locale, told);
  return borrow(source.key ?? JSON.stringify(source), read, signal, progress);
}

/**
 * A shipped list in the whole engine, which the guesser and the lesson need. The page plays no game on it.
 * @param {Source} source
 * @param {AbortSignal} signal
 */
export async function borrowWhole(source, signal) {
  const key = `whole ${JSON.stringify(source)}`;
  return (await borrow(key, () => readShipped(loadWhole(), source), signal)).words;
}

/**
 * @param {string} key
 * @param {(progress: Progress) => Promise<Loaded>} read Is called unless the list is in use already.
 * @param {AbortSignal} signal
 * @param {Progress} [progress]
 */
async function borrow(key, read, signal, progress) {
  signal.throwIfAborted();
  const forget = () => lists.get(key) === shared && lists.delete(key);
  /** @type {Shared} */
  const shared = lists.get(key) ?? { loaded: read((done) => shared.progress?.(done)), users: 0 };
  lists.set(key, shared);
  shared.users++;
  shared.progress = progress;
  // The delay lets the next game borrow the list before the last one has let it go.
  const release = () => {
    if (--shared.users) return;
    forget();
    shared.loaded.then(({ words }) => words.free(), forget);
  };
  signal.addEventListener("abort", () => setTimeout(release));
  shared.loaded.catch(forget);
  const loaded = await shared.loaded;
  shared.progress = undefined;
  signal.throwIfAborted();
  return loaded;
}

/**
 * @param {Promise<import("./load.js").Player>} engine
 * @param {Source} source
 * @param {Progress} [progress]
 * @returns {Promise<Loaded>}
 */
async function readShipped(engine, { url = "", options }, progress) {
  const [{ WordList }, text] = await Promise.all([engine, download(url).then(expand)]);
  return { words: await run(WordList.startWritten(text, options), undefined, progress) };
}

/**
 * Only a list that is not in a written form costs the download of the importer.
 * @param {Source} source
 * @param {string | undefined} locale
 * @param {Progress} progress
 * @returns {Promise<Loaded>}
 */
async function readOwn({ url, text = "", secret, options = {} }, locale, progress) {
  const [{ WordList, secretList }, content] = await Promise.all([
    loadPlayer(),
    url ? download(url, checkSize) : text,
  ]);
  if (secret) return { words: secretList(secret) };
  const { reading, columns, encoding, ...wordOptions } = options;
  if (!(reading || columns || encoding) && (await run(WordList.isWritten(content)))) {
    const words = await run(WordList.startWritten(content, wordOptions), undefined, progress);
    return { words, report: words.report() };
  }
  const converting = (await loadWhole()).WordList.convert(content, { ...options, locale });
  const converted = await run(converting, undefined, (done) => progress(done / 2));
  const building = WordList.startWritten(converted.text, wordOptions);
  const words = await run(building, undefined, (done) => progress((1 + done) / 2));
  return { words, report: converted.report };
}
