// The daily puzzle: a date looked up in a frozen table, and played once.

import { Fault } from "../../../engine/fault.js";
import { FIRST_DAY, dayNumber, latestDate, today } from "../../../model/calendar.js";
import { excerpt } from "../../../model/settings.js";
import { inLanguage, languageOf } from "../../../model/words.js";
import { loadTable } from "../../../model/puzzle-table.js";

/**
 * @typedef {object} Puzzle
 * @property {string} date
 * @property {string} language
 * @property {number} number Counted from 1.
 * @property {number} par
 * @property {import("../../../pkg/evil_hangman.js").GameOptions} options
 */

/** The settings of a day's puzzle. @type {(daily: string, language: string) => import("../../../model/settings.js").Settings} */
export const puzzleOf = (daily, language) => ({ daily, ...inLanguage(language) });

/** @param {import("../../../model/settings.js").Settings} settings */
export const isPuzzle = ({ daily, puzzle }) => (daily ?? puzzle) !== undefined;

/**
 * The language of the puzzles to offer: that of a puzzle which is on, or else that of the next game.
 * @param {Pick<import("../../../model/session.js").Session, "tab" | "next">} session
 * @param {string} locale
 */
export function puzzleLanguageOf({ tab: { detour }, next }, locale) {
  return languageOf(detour && isPuzzle(detour) ? detour : next.settings, locale);
}

/** Names a day's saved game and its result. @type {(date: string, language: string) => string} */
export const saveKeyOf = (date, language) =>
  `daily-${language === "en" ? "" : `${language}-`}${date}`;

/** @param {import("../../../model/settings.js").Settings} settings */
const dateIn = ({ daily }) => (!daily || daily === "today" ? today() : daily);

/** @type {import("../../../model/mode.js").Mode<Puzzle>} */
export const mode = {
  async prepare(settings) {
    const date = dateIn(settings);
    const day = dayNumber(date);
    if (!(day >= 0 && date <= latestDate()))
      throw new Fault("no-daily", "", { date: excerpt(date), first: FIRST_DAY });
    const language = languageOf(settings);
    const { source, positions } = await loadTable(language, "puzzles");
    const { par, options } = positions[day % positions.length];
    return {
      saveKey: saveKeyOf(date, language),
      source,
      facts: { date, language, number: day + 1, par, options: { ...options, seed: day } },
    };
  },

  options: ({ facts }) => facts.options,
  helps: { hint: true, undo: false, xray: "asked" },
  statisticsRow: () => "daily",
  challenge: ({ facts }) => ({ daily: facts.date, language: facts.language }),
  embedded: { daily: "today" },
  name: ({ facts: { date, number } }, { get: t }) =>
    t("share.daily", { date: new Date(date), number }),
  caption: ({ facts: { date, number, par } }, { stealth }, t) =>
    t(stealth ? "daily.plain" : "daily.caption", { date: new Date(date), number, par }),
  onward: (_, canLeave) => (canLeave ? "daily.leave" : undefined),
  ended: ({ view }, store) => void (view.status === "won" && store.protect()),
  // After midnight, today's puzzle gives way to the new day's, unless the player is in the middle of it.
  outdated: ({ settings, facts, view }) =>
    dateIn(settings) !== facts.date && (view.status !== "playing" || !view.guesses.length),
  panel: "daily",
};
