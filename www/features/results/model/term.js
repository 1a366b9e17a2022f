// A term: pupils by assignments, and the words that were missed most.

import { folded } from "./pupils.js";
import { grouped, hardestOf } from "./sheets.js";

/** @import { Pupil, Sheet } from "./sheets.js" */
/** @typedef {{ name: string, forClass: string, cells: Map<Sheet, Pupil> }} TermRow */

/** As many as make one round. */
const MOST_REVISED = 20;

/** @param {Sheet[]} sheets */
export function termOf(sheets) {
  const columns = [...sheets].sort((a, b) => a.time - b.time);
  const cells = columns.flatMap((sheet) => sheet.pupils.map((pupil) => ({ sheet, pupil })));
  // A pupil whom the teacher has merged across classes is filed under the latest.
  const latest = new Map(cells.map(({ pupil }) => [pupil.results[0].identity?.id ?? pupil, pupil]));
  const names = grouped(cells, ({ pupil }) => {
    const { forClass, name } = latest.get(pupil.results[0].identity?.id ?? pupil) ?? pupil;
    return `${folded(forClass)}\n${folded(name)}`;
  });
  const rows = names.flatMap(rowsOfName);
  rows.sort((a, b) => a.forClass.localeCompare(b.forClass) || a.name.localeCompare(b.name));
  const missed = hardestOf(cells.map(({ pupil }) => pupil)).filter(({ missed }) => missed > 0);
  return {
    columns,
    rows,
    hasNamesakes: rows.length > names.length,
    mostMissed: missed.sort((a, b) => b.missed - a.missed).slice(0, MOST_REVISED),
  };
}

/**
 * From week to week, only a name says who a pupil is. A name gets as many rows as it has pupils in any
 * one assignment. Each keeps to the row of what the teacher has said, or else of their device.
 * @param {{ sheet: Sheet, pupil: Pupil }[]} cells Those of one name in one class, the earliest first.
 */
function rowsOfName(cells) {
  /** @type {TermRow[]} */
  const rows = [];
  for (const week of grouped(cells, ({ sheet }) => sheet)) {
    const [{ sheet }] = week;
    const waiting = new Set(week.map(({ pupil }) => pupil));
    for (const belongs of [
      sharing(({ identity }) => identity?.id),
      sharing(({ device }) => device),
      () => true,
    ])
      for (const pupil of waiting) {
        const row = rows.find((own) => !own.cells.has(sheet) && belongs(pupil, own));
        if (!row) continue;
        row.cells.set(sheet, pupil);
        row.forClass = pupil.forClass;
        waiting.delete(pupil);
      }
    for (const pupil of waiting)
      rows.push({ name: pupil.name, forClass: pupil.forClass, cells: new Map([[sheet, pupil]]) });
  }
  return rows;
}

/**
 * A test of whether a pupil's results have a sign that a row's have too.
 * @type {(signOf: (result: Pupil["results"][number]) => string | undefined) => (pupil: Pupil, row: TermRow) => boolean}
 */
const sharing = (signOf) => (pupil, row) => {
  const signs = new Set(pupil.results.flatMap((own) => signOf(own) ?? []));
  const known = [...row.cells.values()].flatMap(({ results }) => results);
  return known.some((own) => signs.has(signOf(own) ?? ""));
};
