// The teacher's two tables, on the screen and as rows of a spreadsheet.

import { wonOf } from "./model/sheets.js";
import { CROSS, button, h, iconButton } from "../../ui/dom.js";
import { verdict } from "../round/entry.js";

/** @import { Texts } from "../../locales/texts.js" */
/** @import { Mark } from "../../store/marks.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Result } from "./model/pupils.js" */
/** @import { Pupil, Sheet } from "./model/sheets.js" */
/** @typedef {ReturnType<typeof import("./model/term.js").termOf>} Term */
/** @typedef {{ name: string, forClass: string, results: Result[] }} Person One row of either table. */
/** @typedef {{ edit: (person: Person) => void, remove: (results: Result[]) => void }} Actions */
/**
 * @typedef {object} Table
 * @property {string} name
 * @property {Person[]} people
 * @property {(actions: Actions) => HTMLElement} draw
 * @property {() => (string | number)[][]} cells
 */

/** @type {(texts: Texts, sheet: Sheet) => string} */
export const titleOf = (texts, { list, forClass }) =>
  [list || texts.get("results.unnamed"), forClass].filter(Boolean).join(" · ");

/** @type {(texts: Texts, time: number) => string} */
export const dateOf = ({ locale }, time) => new Date(time).toLocaleDateString(locale);

/** Swedish writes a date as ISO 8601 does, and this one is in the teacher's time zone. @param {number} time */
export const isoDateOf = (time) => new Date(time).toLocaleDateString("sv");

/** @type {(text: Child) => Child} */
const aside = (text) => text && h("small", {}, text);

/** @type {(name: string, heads: Child[][], rows: Child[], totals?: HTMLElement) => HTMLElement} */
const frame = (name, heads, rows, totals) =>
  h(
    "div",
    { class: "marks", role: "region", tabindex: 0, "aria-label": name },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, ...head)), h("td")),
        totals,
      ),
      h("tbody", {}, ...rows),
    ),
  );

/** @type {(texts: Texts, actions: Actions, person: Person, note: string, cells: Child[]) => HTMLElement} */
function rowOf({ get: t }, { edit, remove }, person, note, cells) {
  const { name, results } = person;
  const editing = { class: "quiet link", dir: "auto", title: t("results.edit") };
  const removing = { "aria-label": t("results.remove", { name }) };
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      button(name, () => edit(person), editing),
      aside(note),
    ),
    ...cells,
    h(
      "td",
      {},
      iconButton(CROSS, () => remove(results), removing),
    ),
  );
}

/** Pupils by words. A replay stands under the pupil's first tries. @type {(texts: Texts, sheet: Sheet) => Table} */
export function sheetTable(texts, sheet) {
  const [t, { words, pupils }] = [texts.get, sheet];
  /** @param {Result} result */
  const attemptOf = ({ number = 1 }) => (number > 1 ? t("results.attempt", { number }) : "");
  /** @param {Result} result */
  const marksOf = (result) => new Map(result.words.map((mark) => [mark.word, mark]));
  /** @param {Pupil["marks"]} marks */
  const marked = (marks) => [
    h("td", {}, `${wonOf(marks.values())}/${marks.size}`),
    ...words.map(({ word }) => {
      const mark = marks.get(word);
      if (!mark) return h("td");
      return h("td", { class: !mark.won && "hard" }, verdict(t, mark), `${mark.misses}`);
    }),
  ];
  /** @type {(actions: Actions, pupil: Pupil) => HTMLElement[]} */
  function rowsOf(actions, pupil) {
    const notes = [
      pupil.forClass !== sheet.forClass && pupil.forClass,
      attemptOf(pupil.results[0]),
    ];
    const replay = (/** @type {Result} */ result) => {
      const label = h("th", { scope: "row" }, t("results.replay"), aside(attemptOf(result)));
      const removing = { "aria-label": t("results.remove", { name: label.textContent ?? "" }) };
      const cross = iconButton(CROSS, () => actions.remove([result]), removing);
      return h("tr", { class: "replay" }, label, ...marked(marksOf(result)), h("td", {}, cross));
    };
    const note = notes.filter(Boolean).join(" · ");
    return [rowOf(texts, actions, pupil, note, marked(pupil.marks)), ...pupil.replays.map(replay)];
  }
  /** A word that was got unaided is its number of misses, so that a spreadsheet can add those up. @param {Mark} [mark] */
  function valueOf(mark) {
    if (!mark || (mark.won && !mark.helped)) return mark?.misses ?? "";
    return t(mark.won ? "results.helped" : "results.missed", { count: mark.misses });
  }
  /** @type {(pupil: Pupil, result: Result, marks: Pupil["marks"]) => (string | number)[]} */
  const lineOf = ({ name, forClass }, { time, number }, marks) => [
    ...[name, forClass, isoDateOf(time), number ?? "", wonOf(marks.values()), marks.size],
    ...words.map(({ word }) => valueOf(marks.get(word))),
  ];
  const name = titleOf(texts, sheet);
  const heads = /** @type {const} */ (["pupil", "class", "date", "number", "got", "tried"]);
  return {
    name,
    people: pupils,
    draw: (actions) =>
      frame(
        name,
        [
          [t("results.pupil")],
          [t("results.got")],
          ...words.map(({ word }) => [h("bdi", {}, word)]),
        ],
        pupils.flatMap((pupil) => rowsOf(actions, pupil)),
        h(
          "tr",
          { class: "totals" },
          h("th", { scope: "row" }, t("results.missed-by")),
          h("td"),
          ...words.map(({ missed, tried }) =>
            h("td", { class: missed * 2 >= tried && "hard" }, `${missed}/${tried}`),
          ),
          h("td"),
        ),
      ),
    cells: () => [
      [...heads.map((key) => t(`results.${key}`)), ...words.map(({ word }) => word)],
      ...pupils.flatMap((pupil) => [
        lineOf(pupil, pupil.results[0], pupil.marks),
        ...pupil.replays.map((result) => lineOf(pupil, result, marksOf(result))),
      ]),
      [
        t("results.missed-by"),
        ...heads.slice(1).map(() => ""),
        ...words.map(({ missed }) => missed),
      ],
    ],
  };
}

/** @param {Pupil} pupil */
const wasHelped = ({ marks }) => [...marks.values()].some(({ won, helped }) => won && helped);

/** Whether words of the list, as the pupil had it, have no mark. @param {Pupil} pupil */
const isUnfinished = ({ marks, results }) => marks.size < (results[results.length - 1].size ?? 0);

/** Pupils by assignments, each with the words that were got of those that the list has. @type {(texts: Texts, term: Term) => Table} */
export function termTable(texts, { columns, rows }) {
  const t = texts.get;
  const people = rows.map((row) => ({
    ...row,
    results: [...row.cells.values()].flatMap(({ results }) => results),
  }));
  const hasClasses = new Set(rows.map(({ forClass }) => forClass)).size > 1;
  /** @param {Sheet} sheet */
  const sizeOf = ({ words, pupils }) =>
    Math.max(...pupils.map(({ results }) => results[results.length - 1].size ?? words.length));
  const sizes = new Map(columns.map((sheet) => [sheet, sizeOf(sheet)]));
  /** @type {(sheet: Sheet, pupil?: Pupil) => HTMLElement} */
  function cellOf(sheet, pupil) {
    if (!pupil) return h("td");
    const [won, size] = [wonOf(pupil.marks.values()), sizes.get(sheet) ?? 0];
    const { number = 1 } = pupil.results[0];
    return h(
      "td",
      { class: won * 2 < size && "hard" },
      `${wasHelped(pupil) ? `(${won})` : won}/${size}`,
      number > 1 && h("sup", { title: t("results.attempt", { number }) }, ` #${number}`),
      aside(isUnfinished(pupil) && t("results.unfinished")),
    );
  }
  /** @param {Pupil} [pupil] */
  function valueOf(pupil) {
    const count = pupil ? wonOf(pupil.marks.values()) : "";
    return pupil && wasHelped(pupil) ? t("results.helped", { count }) : count;
  }
  /**
   * Later attempts and unfinished lists are named in a column of their own, so that the marks stay numbers.
   * @param {Map<Sheet, Pupil>} cells
   */
  function remarksOn(cells) {
    const named = [...cells].flatMap(([sheet, pupil]) => {
      const { number = 1 } = pupil.results[0];
      const remarks = [
        number > 1 && t("results.attempt", { number }),
        isUnfinished(pupil) && t("results.unfinished"),
      ].filter(Boolean);
      return remarks.length > 0 ? `${titleOf(texts, sheet)}: ${remarks.join(", ")}` : [];
    });
    return named.join("; ");
  }
  /** @param {Sheet} sheet */
  const headOf = (sheet) => [h("bdi", {}, titleOf(texts, sheet)), aside(dateOf(texts, sheet.time))];
  return {
    name: t("results.term"),
    people,
    draw: (actions) =>
      frame(
        t("results.term"),
        [[t("results.pupil")], ...columns.map(headOf)],
        people.map((person) => {
          const cells = columns.map((sheet) => cellOf(sheet, person.cells.get(sheet)));
          return rowOf(texts, actions, person, hasClasses ? person.forClass : "", cells);
        }),
      ),
    cells: () => [
      [
        t("results.pupil"),
        t("results.class"),
        ...columns.map((sheet) => titleOf(texts, sheet)),
        t("results.remarks"),
      ],
      [t("results.date"), "", ...columns.map(({ time }) => isoDateOf(time))],
      [t("results.size"), "", ...sizes.values()],
      ...people.map(({ name, forClass, cells }) => [
        ...[name, forClass],
        ...columns.map((sheet) => valueOf(cells.get(sheet))),
        remarksOn(cells),
      ]),
    ],
  };
}
