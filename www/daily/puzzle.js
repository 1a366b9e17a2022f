// Looks a date up in the frozen table of puzzles.

import { download } from "../engine/download.js";
import { Fault } from "../engine/fault.js";
import { FIRST_DAY, dayNumber, latestDate, spell, today } from "./calendar.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id Names its saved game and its result.
 * @property {string} date
 * @property {number} par
 * @property {(locale: string) => string} title
 * @property {import("../engine/lists.js").Source} source
 * @property {import("../pkg/evil_hangman.js").GameOptions} options
 */

/** @type {string[] | undefined} */
let lines;

/** @param {string} date */
export const idOf = (date) => `daily-${date}`;

/**
 * @param {string} asked A date, or `today`.
 * @returns {Promise<Puzzle>}
 */
export async function puzzleOf(asked) {
  const date = !asked || asked === "today" ? today() : asked;
  const day = dayNumber(date);
  if (!(day >= 0 && date <= latestDate()))
    throw new Fault("no-daily", { date: date.slice(0, 40), first: FIRST_DAY });
  lines ??= new TextDecoder()
    .decode(await download(new URL("./puzzles-1.txt", import.meta.url)))
    .trim()
    .split(/\r?\n/);
  const [board, missed, par, lives] = lines[day % lines.length].split(" ");
  return {
    id: idOf(date),
    date,
    par: +par,
    title: (locale) => spell(date, locale),
    source: { url: new URL("./words-1.txt", import.meta.url).href },
    options: { opponent: "perfect", board, missed, lives: +lives, seed: day },
  };
}
