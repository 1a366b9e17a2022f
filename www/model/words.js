// Where the words of a game come from.

import { Fault } from "../engine/fault.js";
import { SHIPPED, USUAL_WORDS } from "../engine/lists.js";
import { oneOf } from "./settings.js";

/** @import { Source } from "../engine/lists.js" */
/** @import { Store } from "../store/store.js" */
/** @import { Settings } from "./settings.js" */

/** Starts the `list` setting of a list that the player has kept. */
export const KEPT = "kept:";

/** The id of the kept list that the settings name. @param {Settings} settings */
export const keptId = ({ list }) => (list?.startsWith(KEPT) ? list.slice(KEPT.length) : undefined);

/** @param {Settings} settings */
export const originOf = (settings) =>
  (settings.words ?? settings.src ?? keptId(settings)) === undefined ? "shipped" : "own";

/**
 * @param {Settings} settings
 * @param {Store} store
 * @param {string} shipped The list to use if none is named.
 * @returns {Source}
 */
export function sourceOf(settings, store, shipped) {
  const { words, src, list = shipped, reading, language, plainLetters = false } = settings;
  const options = { reading, language, plainLetters };
  if (words !== undefined) return { text: words, options };
  if (src !== undefined) return { url: src, options };
  const id = keptId(settings);
  if (id === undefined) return { url: SHIPPED[oneOf("list", list, Object.keys(SHIPPED))]().href };
  const kept = store.read("list", id);
  if (!kept) throw new Fault("list-gone");
  const { text, file } = kept;
  const own = { reading: file?.reading, language: kept.language, plainLetters: kept.plainLetters };
  return {
    key: file && `${list} ${file.bytes.length} ${JSON.stringify(own)}`,
    text: file?.bytes ?? text,
    options: own,
  };
}

/**
 * As `sourceOf`, but only the words that a game with these settings can draw, where that is less.
 * @param {Settings} settings
 * @param {Store} store
 * @param {import("../pkg/evil_hangman.js").Level} [level] By default that of the usual words, which
 *   can then load beside the engine.
 * @returns {Source}
 */
export function leanSourceOf(settings, store, level) {
  const { list, least, most, url } = USUAL_WORDS;
  const shipped = settings.list ?? level?.list ?? list;
  const usual =
    shipped === list &&
    originOf(settings) === "shipped" &&
    (settings.length ?? settings.minLength ?? settings.maxLength) === undefined &&
    (!level || (level.minLength >= least && level.maxLength <= most));
  return usual ? { url: url(), coded: true } : sourceOf(settings, store, shipped);
}
