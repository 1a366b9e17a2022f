// The stored format, described in docs/stored-data.md.

export const VERSION = 1;

/**
 * @typedef {object} Entries The data of each kind of entry.
 * @property {Record<string, string | null>} look
 * @property {{ chosen: Record<string, string> | null, round: number, counted: boolean, record: import("../pkg/evil_hangman.js").GameRecord | null }} game
 * @property {{ level: string, time: number, won: boolean, misses: number, par: number | null, helps: string[] }} result
 * @property {{ name: string, text: string, typed: { text: string, reading: string | null } | null, language: string | null, plainLetters: boolean, settings: Record<string, string>, file?: { bytes: string | Uint8Array, reading: string | null } }} list
 *   A list with a `file` is too large to store, and is only held in memory.
 */

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const flag = (value) => typeof value === "boolean";
/** @type {Check} */
const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
const mapOf = (check) => (value) =>
  value?.constructor === Object && Object.values(value).every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const shape = (fields) => (value) =>
  Object.entries(fields).every(([name, check]) => check(value?.[name]));

/** @type {Record<string, Check>} */
const KINDS = {
  look: mapOf(orNull(text)),
  // The engine checks the record when it opens it.
  game: shape({
    chosen: orNull(mapOf(text)),
    round: count,
    counted: flag,
    record: orNull(mapOf(() => true)),
  }),
  result: shape({
    level: text,
    time: count,
    won: flag,
    misses: count,
    par: orNull(count),
    helps: (list) => Array.isArray(list) && list.every(text),
  }),
  list: shape({
    name: text,
    text,
    language: orNull(text),
    plainLetters: flag,
    typed: orNull(shape({ text, reading: orNull(text) })),
    settings: mapOf(text),
    file: (file) => file === undefined,
  }),
};

/**
 * The data in a stored entry, or why it cannot be used.
 * @param {string} kind
 * @param {string} json
 * @returns {{ data?: any, fault?: "damaged" | "newer" }}
 */
export function unwrap(kind, json) {
  try {
    const { version, data } = JSON.parse(json);
    if (version > VERSION) return { fault: "newer" };
    if (version === VERSION && Object.hasOwn(KINDS, kind) && KINDS[kind](data)) return { data };
  } catch {
    // What does not parse is damaged too.
  }
  return { fault: "damaged" };
}
