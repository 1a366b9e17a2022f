// Sums up the stored results.

import { dayNumber, today } from "../../../model/calendar.js";

/** @typedef {import("../../../store/format.js").Entries["result"] & { day: number }} Result `day` is `NaN` unless its id ends in a date. */

/** The misses less par that the chart tells apart. */
export const MARGINS = [-3, -2, -1, 0, 1, 2, 3, 4];

/** @param {number} margin */
const clamped = (margin) => Math.min(Math.max(margin, MARGINS[0]), Math.max(...MARGINS));

/**
 * The figures of each row that has been played, in each language. A result that names none is English.
 * @param {import("../../../store/store.js").Store} store
 */
export function statistics(store) {
  /** @type {Map<string, Result[]>} */
  const rows = new Map();
  for (const id of store.ids("result")) {
    const result = store.read("result", id);
    if (!result) continue;
    const key = `${result.language ?? "en"} ${result.level}`;
    if (!rows.has(key)) rows.set(key, []);
    rows.get(key)?.push({ ...result, day: dayNumber(id.slice(-10)) });
  }
  return [...rows.values()].map((results) => {
    const [{ level: row, language = "en" }] = results;
    return { row, language, ...summarise(results) };
  });
}

/**
 * A streak is wins in a row. For dated games it is wins on consecutive dates, in whatever order they
 * were played. A game whose date is still ahead in this time zone counts once that date has come.
 * @param {Result[]} results In order.
 */
function streaks(results) {
  const now = dayNumber(today());
  let [streak, best, lost, lastDay] = [0, 0, 0, NaN];
  for (const { won, day } of results.filter(({ day }) => !(day > now))) {
    const before = day > lastDay + 1 ? 0 : streak;
    [streak, lost, lastDay] = [won ? before + 1 : 0, won ? 0 : before, day];
    best = Math.max(best, streak);
  }
  const lapsed = now > lastDay + 1;
  // `lost` is the streak that the game of `lastDay` ended.
  return { streak: lapsed ? 0 : streak, best, lost: lapsed ? 0 : lost, lastDay };
}

/** @param {Result[]} results */
function summarise(results) {
  results.sort((a, b) => a.day - b.day || a.time - b.time);
  const wins = results.filter(({ won }) => won);
  const margins = wins.flatMap(({ misses, par }) => (par === null ? [] : [misses - par]));
  return {
    played: results.length,
    won: wins.length,
    helped: wins.filter(({ helps }) => helps.length).length,
    ...streaks(results),
    /** The games lost since the last win. */
    losing: results.length - 1 - results.findLastIndex(({ won }) => won),
    /** The wins at each of `MARGINS`. The first and the last take in all beyond them. */
    spread: MARGINS.map((step) => margins.filter((own) => clamped(own) === step).length),
    /** The mean of misses less par, over the games won. */
    overPar: margins.length ? margins.reduce((sum, margin) => sum + margin) / margins.length : null,
  };
}
