// The daily puzzle: a date looked up in a frozen table, and played once.

import { download } from "../../engine/download.js";
import { Fault } from "../../engine/fault.js";
import { FIRST_DAY, dayNumber, latestDate, today } from "../calendar.js";
import { excerpt } from "../settings.js";

/**
 * @typedef {object} Puzzle
 * @property {string} date
 * @property {number} number Counted from 1.
 * @property {number} par
 * @property {import("../../pkg/evil_hangman.js").GameOptions} options
 */

/** @type {string[] | undefined} */
let lines;

/** Names a day's saved game and its result. @param {string} date */
export const placeOf = (date) => `daily-${date}`;

/** @param {import("../settings.js").Settings} settings */
const dateIn = ({ daily }) => (!daily || daily === "today" ? today() : daily);

/** @type {import("./mode.js").Mode<Puzzle>} */
export const mode = {
  async prepare(settings) {
    const date = dateIn(settings);
    const day = dayNumber(date);
    if (!(day >= 0 && date <= latestDate()))
      throw new Fault("no-daily", "", { date: excerpt(date), first: FIRST_DAY });
    lines ??= new TextDecoder()
      .decode(await download(new URL("../../daily/puzzles-1.txt", import.meta.url)))
      .trim()
      .split(/\r?\n/);
    const [board, missed, par, lives] = lines[day % lines.length].split(" ");
    return {
      place: placeOf(date),
      source: { url: new URL("../../daily/words-1.txt", import.meta.url).href },
      facts: {
        date,
        number: day + 1,
        par: +par,
        options: { opponent: "perfect", board, missed, lives: +lives, seed: day },
      },
    };
  },

  options: ({ facts }) => facts.options,
  helps: { hint: true, undo: false, xray: "asked" },
  row: () => "daily",
  challenge: ({ facts }) => ({ daily: facts.date }),
  name: ({ facts: { date, number } }) => ["share.daily", { date: new Date(date), number }],
  caption: ({ facts: { date, number, par } }, { stealth }) => [
    stealth ? "daily.plain" : "daily.caption",
    { date: new Date(date), number, par },
  ],
  ended: ({ view }, store) => view.status === "won" && store.protect(),
  // Midnight does not take a puzzle away from under the player's hands.
  outdated: ({ settings, facts, view }) =>
    dateIn(settings) !== facts.date && (view.status !== "playing" || !view.guesses.length),
  panel: "daily",
};
