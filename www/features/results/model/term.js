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
  const names = grouped(cells, ({ pupil }) => `${folded(pupil.forClass)}\n${folded(pupil.name)}`);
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
 * From week to week, only a name says who a pupil is. But if one assignment has the name twice, there
 * are two pupils, and each keeps to the row of their device, or of what the teacher has said.
 * @param {{ sheet: Sheet, pupil: Pupil }[]} cells Those of one name in one class, the earliest first.
 */
function rowsOfName(cells) {
  const isShared = new Set(cells.map(({ sheet }) => sheet)).size < cells.length;
  /** @type {TermRow[]} */
  const rows = [];
  for (const { sheet, pupil } of cells) {
    /** @param {(result: Pupil["results"][number]) => string | undefined} signOf */
    const sharing = (signOf) => {
      const signs = pupil.results.flatMap((own) => signOf(own) ?? []);
      const hasSign = (/** @type {Pupil} */ { results }) =>
        results.some((own) => signs.includes(signOf(own) ?? ""));
      return rows.find(({ cells }) => !cells.has(sheet) && [...cells.values()].some(hasSign));
    };
    const row = isShared
      ? (sharing((own) => own.identity?.id) ?? sharing((own) => own.device))
      : rows[0];
    if (row) row.cells.set(sheet, pupil);
    else
      rows.push({ name: pupil.name, forClass: pupil.forClass, cells: new Map([[sheet, pupil]]) });
  }
  return rows;
}
