// Sums up the stored results.

import { dayNumber, today } from "../daily/calendar.js";

/** @typedef {import("./format.js").Entries["result"] & { day: number }} Result `day` is `NaN` but for a daily puzzle. */

/**
 * The figures of each level that has been played.
 * @param {import("./store.js").Store} store
 */
export function statistics(store) {
  /** @type {Map<string, Result[]>} */
  const levels = new Map();
  for (const id of store.ids("result")) {
    const result = store.read("result", id);
    if (!result) continue;
    if (!levels.has(result.level)) levels.set(result.level, []);
    levels.get(result.level)?.push({ ...result, day: dayNumber(id.replace("daily-", "")) });
  }
  return [...levels].map(([level, results]) => ({ level, ...summarise(results) }));
}

/** A streak is wins in a row; for the daily puzzle, on days in a row. @param {Result[]} results */
function summarise(results) {
  results.sort((a, b) => a.day - b.day || a.time - b.time);
  let [streak, best, lastDay] = [0, 0, NaN];
  for (const { won, day } of results) {
    streak = won ? (day > lastDay + 1 ? 1 : streak + 1) : 0;
    best = Math.max(best, streak);
    lastDay = day;
  }
  if (dayNumber(today()) > lastDay + 1) streak = 0;
  const wins = results.filter(({ won }) => won);
  const margins = wins.flatMap(({ misses, par }) => (par === null ? [] : [misses - par]));
  return {
    played: results.length,
    won: wins.length,
    helped: wins.filter(({ helps }) => helps.length).length,
    streak,
    best,
    /** The mean of misses less par, over the games won. */
    overPar: margins.length ? margins.reduce((sum, margin) => sum + margin) / margins.length : null,
  };
}
