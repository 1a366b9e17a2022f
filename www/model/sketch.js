// What is known of a game's board before its words have loaded.

import { originOf } from "./words.js";

/**
 * @typedef {object} Sketch
 * @property {Pick<import("../pkg/evil_hangman.js").ListInfo, "alphabet" | "language" | "rtl">} info
 * @property {boolean} keysKnown If not, `info` only says how much room to keep.
 * @property {boolean} captioned Whether a line will stand over the word.
 */

/** @type {(settings: import("./settings.js").Settings) => Sketch} */
export const sketchOf = (settings) => ({
  info: { alphabet: [..."abcdefghijklmnopqrstuvwxyz"], language: null, rtl: false },
  keysKnown: originOf(settings) === "shipped",
  captioned: (settings.daily ?? settings.listName) !== undefined,
});
