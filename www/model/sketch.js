// What is known of a game's board before its words have loaded.

import { LANGUAGES } from "../words/catalogue.js";
import { has } from "./settings.js";
import { languageOf } from "./words.js";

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

/** @type {(settings: import("./settings.js").Settings, features: import("./features.js").Features) => Sketch} */
export const sketchOf = (settings, features) => ({
  settings,
  info: keysOf(languageOf(settings)),
  keysKnown: !features.modeEntryOf(settings)?.ownKeys,
  captioned: has(settings, ({ group }) => group === "mode"),
});
