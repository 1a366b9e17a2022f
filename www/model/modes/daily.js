// The daily puzzle: a date looked up in a frozen table, and played once.

import { TABLES } from "../../daily/tables.js";
import { download, expect } from "../../engine/download.js";
import { Fault } from "../../engine/fault.js";
import { FIRST_DAY, dayNumber, latestDate, today } from "../calendar.js";
import { excerpt } from "../settings.js";
import { languageOf, shippedSource } from "../words.js";

/**
 * @typedef {object} Puzzle
 * @property {string} date
 * @property {string} language
 * @property {number} number Counted from 1.
 * @property {number} par
 * @property {import("../../pkg/evil_hangman.js").GameOptions} options
 */

/** The lines of each language's table, once it has loaded. @type {Record<string, string[]>} */
const tables = {};

/** Names a day's saved game and its result. @type {(date: string, language: string) => string} */
export const placeOf = (date, language) =>
  `daily-${language === "en" ? "" : `${language}-`}${date}`;

/** @param {import("../settings.js").Settings} settings */
const dateIn = ({ daily }) => (!daily || daily === "today" ? today() : daily);

/** @type {import("./mode.js").Mode<Puzzle>} */
export const mode = {
  async prepare(settings) {
    const date = dateIn(settings);
    const day = dayNumber(date);
    if (!(day >= 0 && date <= latestDate()))
      throw new Fault("no-daily", "", { date: excerpt(date), first: FIRST_DAY });
    const language = languageOf(settings);
    const { words, puzzles } = TABLES[language];
    expect(words());
    const lines = (tables[language] ??= new TextDecoder()
      .decode(await download(puzzles()))
      .trim()
      .split(/\r?\n/));
    const [board, missed, par, lives] = lines[day % lines.length].split(" ");
    return {
      place: placeOf(date, language),
      source: shippedSource(language, words()),
      facts: {
        date,
        language,
        number: day + 1,
        par: +par,
        options: { opponent: "perfect", board, missed, lives: +lives, seed: day },
      },
    };
  },

  options: ({ facts }) => facts.options,
  helps: { hint: true, undo: false, xray: "asked" },
  row: () => "daily",
  challenge: ({ facts }) => ({ daily: facts.date, language: facts.language }),
  name: ({ facts: { date, number } }) => ["share.daily", { date: new Date(date), number }],
  caption: ({ facts: { date, number, par } }, { stealth }) => [
    stealth ? "daily.plain" : "daily.caption",
    { date: new Date(date), number, par },
  ],
  ended: ({ view }, store) => void (view.status === "won" && store.protect()),
  // Midnight does not take a puzzle away from under the player's hands.
  outdated: ({ settings, facts, view }) =>
    dateIn(settings) !== facts.date && (view.status !== "playing" || !view.guesses.length),
  panel: "daily",
};
