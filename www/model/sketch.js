// What is known of a game's board before its words have loaded.

import { LANGUAGES } from "../words/catalogue.js";
import { languageOf, originOf } from "./words.js";

/**
 * @typedef {object} Sketch
 * @property {Pick<import("../pkg/evil_hangman.js").ListInfo, "alphabet" | "language" | "rtl">} info
 * @property {import("./settings.js").Settings} settings
 * @property {boolean} keysKnown If not, `info` only says how much room to keep.
 * @property {boolean} captioned Whether a line will stand over the word.
 */

/** @param {string} language */
const keysOf = (language) => ({
  alphabet: [...LANGUAGES[language].alphabet],
  language,
  rtl: false,
});

/** @type {(settings: import("./settings.js").Settings) => Sketch} */
export const sketchOf = (settings) => ({
  settings,
  info: keysOf(languageOf(settings)),
  keysKnown: originOf(settings) === "shipped" && settings.friend === undefined,
  captioned: (settings.daily ?? settings.friend) !== undefined,
});
