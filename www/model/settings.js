// Every setting, in one table. Attributes, links and storage hold them as text; nothing else does.

import { Fault } from "../engine/fault.js";

/**
 * @typedef {object} Setting
 * @property {"text" | "number" | "flag" | "words" | "json" | readonly string[]} type
 * @property {"game" | "list" | "mode" | "look" | "store"} group A change in `game`, in `list` (the
 *   words) or in `mode` (a way to play beside the usual game) starts another game.
 * @property {"plain" | "packed" | "taken" | "frame"} [link] A link carries it, plainly or so that
 *   it cannot be read at a glance; takes it, but is not made with it; or only an iframe's does.
 * @property {true} [option] The engine's option of the same name.
 * @property {true} [particular] It names one particular game or list, as a shared link does.
 * @property {true} [player] The player can choose it, and the choice is kept.
 * @property {true} [empty] An empty attribute counts. Templates leave others empty to mean unset.
 */

/** The order of the released rows names saved games, and must stay. @satisfies {Record<string, Setting>} */
export const SETTINGS = /** @type {const} */ ({
  level: { type: "text", group: "game", link: "plain", option: true },
  opponent: { type: "text", group: "game", link: "plain", option: true },
  length: { type: "number", group: "game", link: "plain", option: true },
  minLength: { type: "number", group: "game", link: "plain", option: true },
  maxLength: { type: "number", group: "game", link: "plain", option: true },
  lives: { type: "number", group: "game", link: "plain", option: true },
  spare: { type: "number", group: "game", link: "plain", option: true },
  seed: { type: "number", group: "game", link: "plain", option: true, particular: true },
  list: { type: "text", group: "list", link: "plain" },
  words: { type: "text", group: "list", link: "packed", particular: true, empty: true },
  src: { type: "text", group: "list", link: "frame", particular: true },
  listName: { type: "text", group: "list", link: "plain" },
  reading: { type: "text", group: "list", link: "plain" },
  language: { type: "text", group: "list", link: "plain" },
  plainLetters: { type: "flag", group: "list", link: "plain" },
  noClues: { type: "flag", group: "game", link: "plain" },
  used: { type: "words", group: "game", link: "packed", option: true },
  daily: { type: "text", group: "mode", link: "plain", empty: true },
  category: { type: "text", group: "list", link: "plain" },
  punctuation: { type: "flag", group: "list", link: "plain" },
  friend: { type: "text", group: "mode", link: "packed" },
  encoding: { type: "text", group: "list", link: "frame" },
  assignment: { type: "text", group: "list", link: "plain" },
  forClass: { type: "text", group: "list", link: "plain" },
  noHelp: { type: "flag", group: "list", link: "plain" },
  forChildren: { type: "flag", group: "list", link: "plain" },
  dare: { type: "text", group: "game", link: "plain" },
  puzzle: { type: "number", group: "mode", link: "plain" },
  // Packed, as chat programs take the stars of a board for emphasis.
  board: { type: "text", group: "mode", link: "packed", option: true },
  missed: { type: "text", group: "mode", link: "packed", option: true },

  theme: { type: ["auto", "light", "dark"], group: "look", link: "frame", player: true },
  contrast: { type: ["auto", "high"], group: "look", link: "frame", player: true },
  drawing: { type: ["gallows", "snowman"], group: "look", link: "plain", player: true },
  keyboard: {
    type: ["alphabetical", "language", "qwerty", "azerty", "qwertz"],
    group: "look",
    link: "taken",
    player: true,
  },
  lowerCase: { type: "flag", group: "look", link: "plain", player: true },
  locale: { type: "text", group: "look", link: "taken", player: true },
  sound: { type: "flag", group: "look", link: "frame", player: true },
  xray: { type: "flag", group: "look", link: "frame", player: true },
  stealth: { type: "flag", group: "look", link: "packed" },
  controls: { type: "text", group: "look", link: "frame", empty: true },
  texts: { type: "json", group: "look", link: "frame" },
  shareUrl: { type: "text", group: "look" },
  lesson: { type: "flag", group: "look", link: "taken" },
  lessonAt: { type: "text", group: "look", link: "taken" },

  storageKey: { type: "text", group: "store" },
});

/** @typedef {keyof typeof SETTINGS} Name */
/** @typedef {{ text: string, number: number, flag: true, words: string[], json: Record<string, unknown> }} Types */
/**
 * @template T
 * @typedef {T extends keyof Types ? Types[T] : T extends readonly (infer Choice)[] ? Choice : never} Value
 */
/** @typedef {{ [N in Name]?: Value<(typeof SETTINGS)[N]["type"]> }} Settings */
/** @typedef {Record<string, string>} Written Settings as text, by the names of their attributes. */
/** @typedef {Setting & { name: Name, attribute: string }} Row */
/** @typedef {(row: Row) => unknown} Test */

/** The table as a list. @type {Row[]} */
export const ROWS = Object.entries(SETTINGS).map(([name, setting]) => ({
  name: /** @type {Name} */ (name),
  attribute: name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
  ...setting,
}));

/** @type {Test} */
export const choosesGame = ({ group }) => group !== "look" && group !== "store";

/**
 * The settings that are set, and whose rows pass a test.
 * @param {Settings} settings
 * @param {Test} [test]
 * @returns {Settings}
 */
export function only(settings, test = () => true) {
  const kept = ROWS.filter((row) => settings[row.name] !== undefined && test(row));
  return Object.fromEntries(kept.map(({ name }) => [name, settings[name]]));
}

/** @type {(settings: Settings, test: Test) => boolean} */
export const has = (settings, test) => Object.keys(only(settings, test)).length > 0;

/** @type {(one: Settings, other: Settings) => boolean} */
export const same = (one, other) => JSON.stringify(only(one)) === JSON.stringify(only(other));

/**
 * The attributes that are set, of those that pass a test.
 * @param {(attribute: string) => string | null | undefined} get
 * @param {Test} test
 * @returns {Written}
 */
export function gather(get, test) {
  return Object.fromEntries(
    ROWS.filter(test).flatMap(({ attribute, type, empty }) => {
      const text = get(attribute);
      return text || (text === "" && (empty || type === "flag")) ? [[attribute, text]] : [];
    }),
  );
}

/**
 * @param {Record<string, string | null>} written
 * @param {(fault: unknown) => void} [report] Is told of each value that is left out as bad.
 * @returns {Settings}
 */
export function parse(written, report) {
  return Object.fromEntries(
    ROWS.flatMap((row) => {
      const text = written[row.attribute];
      try {
        return typeof text === "string" ? [[row.name, valueOf(row, text)]] : [];
      } catch (fault) {
        report?.(fault);
        return [];
      }
    }),
  );
}

/** @type {(settings: Settings) => Written} */
export const write = (settings) =>
  Object.fromEntries(
    ROWS.flatMap(({ name, attribute, type }) => {
      const value = settings[name];
      const text = type === "flag" ? "" : type === "json" ? JSON.stringify(value) : `${value}`;
      return value === undefined ? [] : [[attribute, text]];
    }),
  );

/**
 * @param {Row} row
 * @param {string} text
 */
function valueOf({ name, attribute, type }, text) {
  if (type === "text") return text;
  if (type === "flag") return true;
  if (type === "words") return text.split(",");
  if (type === "json") return objectIn(attribute, text);
  if (type !== "number") return oneOf(attribute, text, type);
  if (/^\s*-?\d+\s*$/.test(text)) return +text;
  throw new Fault("bad-option", "not-a-count", { name, value: JSON.stringify(excerpt(text)) });
}

/**
 * @param {string} name
 * @param {string} json
 */
function objectIn(name, json) {
  try {
    const value = JSON.parse(json);
    // Throws for a locale that is no language tag.
    Intl.getCanonicalLocales(value.locale);
    if (value.constructor === Object) return value;
  } catch {
    // Refused below, as any other value is.
  }
  throw new Fault("bad-attribute", "json", { name, value: excerpt(json), choices: "JSON" });
}

/** The start of a text, short enough to quote. @param {string} text */
export const excerpt = (text) => text.replace(/^(.{39}).{2,}$/su, "$1…");

/**
 * @param {string} name
 * @param {string} value
 * @param {readonly string[]} choices
 */
export function oneOf(name, value, choices) {
  if (choices.includes(value)) return value;
  const params = { name, value: excerpt(value), choices: choices.join(", ") };
  throw new Fault("bad-attribute", "choice", params);
}
