// The usual way to play: one game after another, with the same settings.

import { expect } from "../engine/download.js";
import { loadPlayer } from "../engine/load.js";
import { has, only } from "./settings.js";
import { defaultsOf, languageOf, smallestSourceOf, originOf } from "./words.js";

/** @import { GameOptions } from "../pkg/evil_hangman.js" */
/** @import { Settings } from "./settings.js" */

/** What the children's game is dealt with. */
const FOR_CHILDREN = { level: "child", maxLength: 6 };

/** The engine's options. It refuses a name that it does not know. @param {Settings} settings */
export const optionsOf = (settings) =>
  /** @type {GameOptions} */ ({
    ...(settings.forChildren && FOR_CHILDREN),
    ...only(settings, ({ option }) => option),
    clues: !settings.noClues,
    defaults: defaultsOf(settings),
  });

/** The settings that only say which of a level's games was dealt, and to whom. @param {Settings} settings */
const dealSettingsOf = ({ used }) =>
  // A shared game names its length only to keep its list of used words short.
  ["seed", "used", "dare", ...(used ? ["length"] : [])];

/** Whether the settings change what their level would give. Such a game is called Custom. @param {Settings} settings */
export function isCustom(settings) {
  const usual = ["level", ...dealSettingsOf(settings)];
  return (
    has(settings, ({ name, group }) => group === "game" && !usual.includes(name)) ||
    (settings.list !== undefined && originOf(settings) === "shipped")
  );
}

/** Identifies a game's list. Used words carry over only to a game on the same list. @type {(parts: { settings: Settings, info: { hash: string } }) => string} */
export const listOf = ({ settings, info }) =>
  defaultsOf(settings) === "shipped" ? languageOf(settings) : info.hash;

/** The levels that use the easy list. The engine decides that, but guessing lets the list download alongside it. */
const EASY_LEVELS = ["child", "easy"];

/** @type {(settings: Settings, store: import("../store/store.js").Store) => void} */
function expectWords(settings, store) {
  const list = settings.list ?? (EASY_LEVELS.includes(`${settings.level}`) ? "easy" : undefined);
  const { url } = smallestSourceOf({ ...settings, list }, store);
  if (url instanceof URL) expect(url);
}

/** @type {import("./mode.js").Mode<null>} */
export const mode = {
  async prepare(settings, store) {
    if (settings.level && originOf(settings) === "shipped") expectWords(settings, store);
    const levels = settings.level ? (await loadPlayer()).levels() : [];
    const level = levels.find(({ name }) => name === settings.level);
    return { source: smallestSourceOf(settings, store, level), facts: null };
  },

  options(parts, sequel) {
    const options = optionsOf(parts.settings);
    if (sequel?.list !== listOf(parts)) return options;
    const { seed, used } = sequel.deal;
    if (sequel.earlierGames) return { ...options, seed, used };
    // After a change of settings, used words are still left out, unless a seed asks for one exact game.
    return options.seed === undefined ? { ...options, used } : options;
  },

  helps: { hint: true, undo: true, xray: true },

  challenge({ settings, game }) {
    const { seed, used, length } = game.rematch();
    return {
      ...settings,
      seed,
      used: length ? used : undefined,
      length: length ?? settings.length,
    };
  },

  statisticsRow({ settings, level }) {
    if (originOf(settings) === "own") return "own";
    return level && !isCustom(settings) ? level : "custom";
  },
};
