// Results as tables of pupils by words: one for each assignment.

import { allResults, folded } from "./pupils.js";

/** @import { Mark } from "../../../store/marks.js" */
/** @import { Result } from "./pupils.js" */

/**
 * @typedef {object} Pupil One pupil in one assignment.
 * @property {string} name
 * @property {string} forClass
 * @property {Result[]} results The earliest first.
 * @property {Map<string, Mark>} marks The first try at each word.
 * @property {Result[]} replays The results that have a word of an earlier one again.
 */

/** @typedef {{ word: string, tried: number, missed: number, misses: number }} Tally */

/**
 * @typedef {object} Sheet
 * @property {string} list Its name.
 * @property {string} forClass
 * @property {number} time When it was set, if this browser set it, or else when it was first played.
 * @property {Tally[]} words Hardest first.
 * @property {Pupil[]} pupils
 */

/** @param {{ words: { word: string }[] }[]} some */
const wordsOf = (some) => new Set(some.flatMap(({ words }) => words.map(({ word }) => word)));

/**
 * Are these two versions of one list? They are if they have the same name and mostly the same words.
 * Next week's list under the same name is not.
 * @type {(some: (Result | Sheet)[], others: (Result | Sheet)[]) => boolean}
 */
export function isSameList(some, others) {
  const [known, own] = [wordsOf(some), wordsOf(others)];
  const shared = [...own].filter((word) => known.has(word)).length;
  return some[0].list === others[0].list && shared * 2 > Math.min(own.size, known.size);
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<unknown, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(item);
  }
  return [...groups.values()];
}

/** The latest first. @param {import("../../../store/store.js").Store} store @returns {Sheet[]} */
export function sheets(store) {
  const results = allResults(store);
  const assigned = results.filter(({ assignment }) => assignment);
  const unassigned = results.filter(({ assignment }) => !assignment).reverse();
  // Results without an assignment are known only by their list.
  /** @type {Result[][]} */
  const lists = [];
  for (const version of grouped(unassigned, ({ hash }) => hash)) {
    const same = lists.find((group) => isSameList(group, version));
    if (same) same.push(...version);
    else lists.push(version);
  }
  const all = [...grouped(assigned, ({ assignment }) => assignment), ...lists].map((group) => {
    group.sort((a, b) => a.time - b.time);
    const { list, forClass = "", assignment = "" } = group[group.length - 1];
    const time = store.read("assignment", assignment)?.time ?? group[0].time;
    return sheetOf({ list, forClass, time }, pupilsOf(group, forClass));
  });
  return all.sort((a, b) => b.time - a.time);
}

/**
 * One sheet of each class that has had a sheet's list. Of several, it is the nearest in time.
 * @type {(sheet: Sheet, all: Sheet[]) => Sheet[]}
 */
export function classesOf(sheet, all) {
  const distance = (/** @type {Sheet} */ { time }) => Math.abs(time - sheet.time);
  const others = all.filter((own) => own !== sheet && isSameList([sheet], [own]));
  others.sort((a, b) => distance(a) - distance(b));
  // Two assignments without a class may be those of two classes.
  return grouped([sheet, ...others], (own) => folded(own.forClass) || own).map(([own]) => own);
}

/** Several classes' sheets of one list, as one. @param {Sheet[]} some */
export const together = (some) =>
  sheetOf(
    { ...some[0], forClass: "" },
    some.flatMap(({ pupils }) => pupils),
  );

/** @type {(about: Pick<Sheet, "list" | "forClass" | "time">, pupils: Pupil[]) => Sheet} */
function sheetOf({ list, forClass, time }, pupils) {
  pupils.sort((a, b) => a.forClass.localeCompare(b.forClass) || a.name.localeCompare(b.name));
  return { list, forClass, time, pupils, words: hardestOf(pupils) };
}

/** @type {(results: Result[], forClass: string) => Pupil[]} */
function pupilsOf(results, forClass) {
  /** Results that name no attempt, by who is taken to have sent them. @type {Result[][]} */
  const guessed = [];
  /** Rounds of a long list under one name are one pupil's. The same words again are another's. @param {Result} result */
  function guess(result) {
    const isNew = (/** @type {Result[]} */ row) =>
      row[0].name === result.name && !result.words.some(({ word }) => wordsOf(row).has(word));
    const row = guessed.find(isNew) ?? guessed[guessed.push([]) - 1];
    row.push(result);
    return row;
  }
  const senders = grouped(
    results,
    (own) => own.identity?.id ?? (own.turn ? `${own.turn} ${folded(own.name)}` : guess(own)),
  );
  return senders.map((own) => {
    /** @type {Pupil["marks"]} */
    const marks = new Map();
    const replays = own.filter(({ words }) => {
      const fresh = words.filter(({ word }) => !marks.has(word));
      for (const mark of fresh) marks.set(mark.word, mark);
      return fresh.length < words.length;
    });
    return { name: own[0].identity?.name ?? own[0].name, forClass, results: own, marks, replays };
  });
}

/** How each word went at the first try. @param {Pupil[]} pupils @returns {Tally[]} */
export function hardestOf(pupils) {
  const all = pupils.flatMap(({ marks }) => [...marks.values()]);
  const tallies = grouped(all, ({ word }) => word).map((marks) => ({
    word: marks[0].word,
    tried: marks.length,
    missed: marks.filter(({ won }) => !won).length,
    misses: marks.reduce((sum, { misses }) => sum + misses, 0),
  }));
  return tallies.sort(
    (a, b) =>
      b.missed / b.tried - a.missed / a.tried ||
      b.misses / b.tried - a.misses / a.tried ||
      a.word.localeCompare(b.word),
  );
}

/** @param {Iterable<Mark>} marks */
export const wonOf = (marks) => [...marks].filter(({ won }) => won).length;
