// The list from which the computer guesses and advises: the more words, the fewer that it lacks.

import { borrowList } from "../engine/lists.js";
import { originOf, sourceOf } from "./words.js";

/** The language of the shipped words that these settings play. @param {import("./settings.js").Settings} settings */
export const languageOf = (settings) =>
  originOf(settings) === "own" ? undefined : settings.language;

/**
 * @param {string | undefined} language
 * @param {import("../store/store.js").Store} store
 * @param {AbortSignal} signal The list stays valid until it aborts.
 */
export const borrowLargest = (language, store, signal) =>
  borrowList(sourceOf({ language }, store, "large"), signal);
