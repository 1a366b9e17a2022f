// The list from which the computer guesses and advises: the more words, the fewer that it lacks.

import { borrowWhole } from "../engine/lists.js";
import { LANGUAGES } from "../words/catalogue.js";
import { languageOf, sourceOf } from "./words.js";

/** The settings that name it. @param {string | undefined} language */
export function largestOf(language) {
  const [list] = Object.keys(LANGUAGES[languageOf({ language })].lists).slice(-1);
  return { language, list };
}

/**
 * @param {string | undefined} language
 * @param {import("../store/store.js").Store} store
 * @param {AbortSignal} signal The list stays valid until it aborts.
 */
export function borrowLargest(language, store, signal) {
  return borrowWhole(sourceOf(largestOf(language), store, ""), signal);
}
