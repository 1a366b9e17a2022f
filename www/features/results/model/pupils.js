// Pupils' results: as links, as kept entries, and as a table of pupils by words.

import { Fault } from "../../../engine/fault.js";
import { decode, encode } from "../../../link/codec.js";
import { VERSION, digest, unwrap } from "../../../store/format.js";

/** @import { Store } from "../../../store/store.js" */
/** @typedef {import("../../../store/format.js").Entries["pupil"]} Result */
/** @typedef {Result["words"][number]} Mark */

/**
 * @typedef {object} Sheet The results of one list.
 * @property {string} list Its name.
 * @property {{ word: string, tried: number, missed: number, misses: number }[]} words Hardest first.
 * @property {{ ids: string[], name: string, time: number, marks: Map<string, Mark> }[]} pupils
 */

/** The fragment of a link that holds a result. @param {Result} result */
export const fragmentOfResult = async (result) =>
  `result=${(await encode({ result: JSON.stringify(result) }, true)).slice("z=".length)}`;

/** @param {string} packed What follows `result=` in a link. @returns {Promise<Result>} */
async function unpack(packed) {
  const { result } = await decode(`z=${packed}`, ["result"]);
  const { data } = unwrap("pupil", `{"version":${VERSION},"data":${result}}`);
  if (!data) throw new Fault("bad-link");
  const { name, list, hash, time, words } = /** @type {Result} */ (data);
  const marks = words.map(({ word, won, misses, helped }) => ({
    word,
    won,
    misses,
    ...(helped && { helped }),
  }));
  return { name, list, hash, time, words: marks };
}

/**
 * Keeps the result of each link in a text, whatever stands between them.
 * @param {Store} store
 * @param {string} text
 */
export async function collect(store, text) {
  const outcome = { added: 0, known: 0, damaged: 0, lasts: true };
  for (const [, packed] of text.matchAll(/(?:#|%23)result(?:=|%3D)((?:(?!https?:)[\w-])*)/gi)) {
    const result = await unpack(packed).catch(() => undefined);
    const id = result && `${result.time.toString(36)}-${digest(JSON.stringify(result))}`;
    if (!id) outcome.damaged++;
    else if (store.read("pupil", id)) outcome.known++;
    else {
      outcome.added++;
      outcome.lasts = store.write("pupil", id, result) && outcome.lasts;
    }
  }
  return outcome;
}

/** @param {Result[]} results */
const wordsOf = (results) => new Set(results.flatMap(({ words }) => words.map(({ word }) => word)));

/**
 * Do the results of two versions of a list belong in one table? They do if it was only corrected: it
 * has the same name and mostly the same words. Next week's list under the same name does not.
 * @type {(some: Result[], others: Result[]) => boolean}
 */
function shareATable(some, others) {
  const [known, own] = [wordsOf(some), wordsOf(others)];
  const shared = [...own].filter((word) => known.has(word)).length;
  return some[0].list === others[0].list && shared * 2 > Math.min(own.size, known.size);
}

/** One for each list, the latest first. @param {Store} store @returns {Sheet[]} */
export function sheets(store) {
  const results = store.ids("pupil").flatMap((id) => {
    const result = store.read("pupil", id);
    return result ? [{ id, ...result }] : [];
  });
  results.sort((a, b) => b.time - a.time);
  /** @type {(typeof results)[]} */
  const groups = [];
  for (const hash of new Set(results.map(({ hash }) => hash))) {
    const version = results.filter((result) => result.hash === hash);
    const same = groups.find((group) => shareATable(group, version));
    if (same) same.push(...version);
    else groups.push(version);
  }
  return groups.map((group) => {
    const pupils = rowsOf([...group].sort((a, b) => a.time - b.time));
    const words = [...wordsOf(group)].map((word) => tally(word, pupils));
    return { list: group[0].list, pupils, words: words.sort(byHardness) };
  });
}

/**
 * A pupil's rounds of a long list share a row. Playing the same words again makes another.
 * @param {(Result & { id: string })[]} results The earliest first.
 */
function rowsOf(results) {
  /** @type {Sheet["pupils"]} */
  const rows = [];
  for (const { id, name, time, words } of results) {
    let row = rows.find(
      (one) => one.name === name && !words.some(({ word }) => one.marks.has(word)),
    );
    if (!row) rows.push((row = { ids: [], name, time, marks: new Map() }));
    row.ids.push(id);
    row.time = time;
    for (const mark of words) row.marks.set(mark.word, mark);
  }
  return rows.sort((a, b) => a.name.localeCompare(b.name));
}

/** @type {(word: string, pupils: Sheet["pupils"]) => Sheet["words"][number]} */
function tally(word, pupils) {
  const marks = pupils.flatMap(({ marks }) => marks.get(word) ?? []);
  return {
    word,
    tried: marks.length,
    missed: marks.filter(({ won }) => !won).length,
    misses: marks.reduce((sum, { misses }) => sum + misses, 0),
  };
}

/** @type {(a: Sheet["words"][number], b: Sheet["words"][number]) => number} */
const byHardness = (a, b) =>
  b.missed / b.tried - a.missed / a.tried ||
  b.misses / b.tried - a.misses / a.tried ||
  a.word.localeCompare(b.word);

/**
 * A file for a spreadsheet. A text that would be taken for a formula gets an apostrophe before it,
 * also after a semicolon, where some spreadsheets begin another cell.
 * @param {(string | number)[][]} rows
 */
export function csv(rows) {
  const cell = (/** @type {string | number} */ value) =>
    typeof value === "number" || !value
      ? value
      : `"${value.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
  // Without the mark, Excel reads the file in a code page of its own.
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
