// The element's attributes, and what they ask of the engine.

import { Fault } from "../engine/fault.js";
import { SHIPPED, USUAL_WORDS } from "../engine/lists.js";

/** @typedef {Record<string, string>} Settings Attribute values by name. */
/** @typedef {"text" | "number" | "flag" | "json" | string[]} Kind */

/** These choose the game, so a change starts a new one. @type {Record<string, Kind>} */
export const GAME = {
  level: "text",
  opponent: "text",
  length: "number",
  "min-length": "number",
  "max-length": "number",
  lives: "number",
  spare: "number",
  seed: "number",
  list: "text",
  words: "text",
  src: "text",
  "list-name": "text",
  reading: "text",
  language: "text",
  "plain-letters": "flag",
  "no-clues": "flag",
  used: "text",
  daily: "text",
};

/** These change only how it is shown. @type {Record<string, Kind>} */
export const LOOK = {
  theme: ["auto", "light", "dark"],
  contrast: ["auto", "high"],
  drawing: ["gallows", "snowman"],
  keyboard: ["alphabetical", "qwerty", "azerty", "qwertz"],
  sound: "flag",
  xray: "flag",
  stealth: "flag",
  controls: "text",
  texts: "json",
  "share-url": "text",
};

/** @type {Record<string, Kind>} */
export const ATTRIBUTES = { ...GAME, ...LOOK, "storage-key": "text" };

const USUAL = "title keyboard word hint give-up again review settings";
const CONTROLS = `${USUAL} undo daily stats lists share embed help`.split(" ");
/** Starts the `list` setting of a list that the player has kept. */
export const KEPT = "kept:";

/** @param {string} name */
export const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * @param {string} name
 * @param {string} value
 * @param {string[]} choices
 */
export function oneOf(name, value, choices) {
  if (!choices.includes(value))
    throw new Fault("bad-attribute", { name, value, choices: choices.join(", ") });
  return value;
}

/** The controls to show. @param {Settings} look */
export function controlsOf({ controls = USUAL, stealth }) {
  const names = controls.split(/[\s,]+/).filter((name) => name && name !== "none");
  const shown = new Set(
    names.includes("all") ? CONTROLS : names.map((name) => oneOf("controls", name, CONTROLS)),
  );
  // After an undo, a cheat may answer the same letter in another way.
  if (stealth !== undefined) for (const name of ["review", "embed", "undo"]) shown.delete(name);
  return shown;
}

/** @param {Settings} settings */
export const isOwnList = ({ words, src, list }) =>
  (words ?? src) !== undefined || !!list?.startsWith(KEPT);

/**
 * Where the words come from.
 * @param {Settings} settings
 * @param {import("../store/store.js").Store} store
 * @param {string} shipped The list to use if none is named.
 * @returns {import("../engine/lists.js").Source}
 */
export function sourceOf(settings, store, shipped) {
  const { words, src, list = shipped, reading, language } = settings;
  const options = { reading, language, plainLetters: "plain-letters" in settings };
  if (words !== undefined) return { text: words, options };
  if (src !== undefined) return { url: src, options };
  if (!list.startsWith(KEPT))
    return { url: SHIPPED[oneOf("list", list, Object.keys(SHIPPED))]().href };
  const kept = store.read("list", list.slice(KEPT.length));
  if (!kept) throw new Fault("list-gone");
  const { text, file, plainLetters } = kept;
  const own = { reading: file?.reading, language: kept.language, plainLetters };
  return {
    key: file && `${list} ${file.bytes.length} ${JSON.stringify(own)}`,
    text: file?.bytes ?? text,
    options: own,
  };
}

/**
 * As `sourceOf`, but only the words that a game with these settings can draw, where that is less.
 * @param {Settings} settings
 * @param {import("../store/store.js").Store} store
 * @param {import("../pkg/evil_hangman.js").Level} [level] By default that of the usual words, which
 *   can then load beside the engine.
 */
export function leanSourceOf(settings, store, level) {
  const { list, least, most, url } = USUAL_WORDS;
  const shipped = settings.list ?? level?.list ?? list;
  const usual =
    shipped === list &&
    !isOwnList(settings) &&
    !Object.keys(settings).some((name) => name.endsWith("length")) &&
    (!level || (level.minLength >= least && level.maxLength <= most));
  return usual ? { url: url(), coded: true } : sourceOf(settings, store, shipped);
}

/**
 * The engine's options. What is no number is passed as it is, for the engine to refuse.
 * @param {Settings} settings
 * @returns {import("../pkg/evil_hangman.js").GameOptions}
 */
export function optionsOf(settings) {
  const { level, opponent, used } = settings;
  /** @type {Record<string, unknown>} */
  const options = { level, opponent, used: used?.split(","), clues: !("no-clues" in settings) };
  for (const [name, value] of Object.entries(settings)) {
    if (GAME[name] === "number")
      options[camelCase(name)] = /^\s*-?\d+\s*$/.test(value) ? +value : value;
  }
  return { ...options, defaults: isOwnList(settings) ? "own" : "shipped" };
}
