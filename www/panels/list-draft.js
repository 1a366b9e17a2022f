// A list that is being edited, and how it is kept.

import { parse, write } from "../model/settings.js";
import { uniqueId } from "../store/store.js";

/** @import { ListOptions } from "../pkg/evil_hangman.js" */

/**
 * @typedef {object} Draft
 * @property {string} id That of the kept list which it replaces.
 * @property {string} name
 * @property {string | Uint8Array} source
 * @property {ListOptions} options
 * @property {import("../model/settings.js").Settings} settings The opponent and lives to play it with.
 */

/** A browser stores about five million characters for a site, and writes them in one long task. */
export const MOST_STORED = 1_000_000;
/** A text area with more in it makes the page sluggish. */
export const MOST_EDITED = 50_000;

/** @type {(parts?: Partial<Draft>) => Draft} */
export const newDraft = (parts) => ({
  id: uniqueId(),
  name: "",
  source: "",
  options: {},
  settings: {},
  ...parts,
});

/**
 * @param {Draft["source"]} source
 * @returns {source is string}
 */
export const isEditable = (source) => typeof source === "string" && source.length <= MOST_EDITED;

/**
 * @param {string} id
 * @param {import("../store/format.js").Entries["list"]} list
 */
export function draftOf(id, { name, text, typed, file, language, plainLetters, settings }) {
  const options = /** @type {ListOptions} */ ({
    reading: (file ?? typed)?.reading,
    language,
    plainLetters,
  });
  return newDraft({
    id,
    name,
    source: file?.bytes ?? typed?.text ?? text,
    options,
    settings: parse(settings),
  });
}

/**
 * Stores a draft, and says whether that will outlast the page.
 * @param {import("../store/store.js").Store} store
 * @param {Draft} draft
 * @param {string} name
 * @param {string} text The list as a clean file; empty if it is too large to store.
 */
export function keep(store, draft, name, text) {
  const { source, settings } = draft;
  const { reading = null, language = null, plainLetters } = draft.options;
  // With another name and other words, it is another list, and the first one stays.
  const before = store.read("list", draft.id);
  if (before && before.name !== name && before.text !== text) draft.id = uniqueId();
  return store.write("list", draft.id, {
    name,
    text,
    typed: isEditable(source) ? { text: source, reading } : null,
    language,
    plainLetters: !!plainLetters,
    settings: write(settings),
    ...(!text && { file: { bytes: source, reading } }),
  });
}
