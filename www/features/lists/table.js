// A list's words and clues, to be corrected in place. Only one page of them is in the document.

import { CROSS, button, fill, h, iconButton, set } from "../../ui/dom.js";
import { check, wordInput } from "../../panels/fields.js";

/** @import { ListRow } from "../../pkg/evil_hangman.js" */

const PAGE = 30;

export class Table {
  element = h("div", { class: "stack entries", hidden: true });
  /** @type {ListRow[]} */
  #rows = [];
  /** The rows that the search has found, or else all. @type {ListRow[]} */
  #found = [];
  #page = 0;
  #onlySkipped = false;
  /** The word field of each row on the page. @type {Map<ListRow, HTMLInputElement>} */
  #fields = new Map();
  #table = h("table");
  #range = h("p", { class: "note grow", role: "status" });
  #search;
  #skipped;
  #turners;
  #t;
  #correct;

  /**
   * @param {import("../../locales/texts.js").Say} t
   * @param {(change: (rows: ListRow[]) => unknown) => void} correct Makes a change at once.
   */
  constructor(t, correct) {
    this.#t = t;
    this.#correct = correct;
    const label = t("table.find");
    this.#search = wordInput({ type: "search", placeholder: label, "aria-label": label });
    this.#search.addEventListener("input", () => this.#find(0));
    this.#skipped = check(
      t("table.skipped"),
      false,
      (on) => ((this.#onlySkipped = on), this.#find(0)),
    );
    /** @type {(key: import("../../locales/texts.js").PlainKey, path: string, step: number) => HTMLElement} */
    const turner = (key, path, step) =>
      iconButton(path, () => this.#turn(this.#page + step), { "aria-label": t(key) });
    this.#turners = [
      turner("table.previous", "M15 5l-7 7 7 7", -1),
      turner("table.next", "M9 5l7 7-7 7", 1),
    ];
    const add = button(t("table.add"), () => this.#add());
    fill(
      this.element,
      this.#search,
      this.#skipped,
      this.#table,
      h("div", { class: "row" }, add, this.#range, ...this.#turners),
    );
  }

  /** @param {ListRow[]} rows */
  show(rows) {
    this.#rows = rows;
    this.element.hidden = !rows.length;
    this.#search.hidden = rows.length <= PAGE;
    this.#skipped.hidden = rows.length <= PAGE || !rows.some(({ skipped }) => skipped);
    if (this.#search.hidden) this.#search.value = "";
    this.#find(this.#page);
  }

  /** Shows which words cannot be played, and leaves the fields as they are. */
  mark() {
    for (const [{ skipped }, field] of this.#fields)
      set(field, { "aria-invalid": !!skipped, title: skipped && this.#t("table.unplayable") });
  }

  /** @param {number} page */
  #find(page) {
    const wanted = this.#search.value.trim().toLowerCase();
    const onlySkipped = this.#onlySkipped && !this.#skipped.hidden;
    /** @param {ListRow} row */
    const fits = ({ spelling, clue, skipped }) =>
      (!onlySkipped || skipped) &&
      (spelling.toLowerCase().includes(wanted) || clue?.toLowerCase().includes(wanted));
    this.#found = wanted || onlySkipped ? this.#rows.filter(fits) : [...this.#rows];
    this.#turn(page);
  }

  /** @param {number} page */
  #turn(page) {
    const [t, count] = [this.#t, this.#found.length];
    const last = Math.max(0, Math.ceil(count / PAGE) - 1);
    this.#page = Math.max(0, Math.min(page, last));
    const start = this.#page * PAGE;
    const shown = this.#found.slice(start, start + PAGE);
    /** @type {("spelling" | "clue" | "category")[]} */
    const columns = ["spelling", "clue"];
    if (this.#rows.some(({ category }) => category)) columns.push("category");
    this.#fields.clear();
    const heads = columns.map((column) =>
      h("th", { scope: "col", class: column }, t(`table.${column}`)),
    );
    fill(
      this.#table,
      h("thead", {}, h("tr", {}, ...heads, h("td"))),
      h("tbody", {}, ...shown.map((row, at) => this.#line(row, start + at + 1, columns))),
    );
    const range = t("table.range", { first: start + 1, last: start + shown.length, count });
    this.#range.textContent = !count ? t("table.none") : last ? range : "";
    this.#turners.forEach((turner, side) =>
      set(turner, { hidden: !last, "aria-disabled": this.#page === side * last }),
    );
    this.mark();
  }

  /** @type {(row: ListRow, number: number, columns: ("spelling" | "clue" | "category")[]) => HTMLElement} */
  #line(row, number, columns) {
    const t = this.#t;
    const fields = columns.map((column) => {
      const field = wordInput({
        value: row[column],
        "aria-label": `${t(`table.${column}`)} ${number}`,
      });
      field.addEventListener("input", () => this.#correct(() => (row[column] = field.value)));
      return field;
    });
    this.#fields.set(row, fields[0]);
    const remove = () => {
      const at = this.#found.indexOf(row);
      this.#correct((rows) => rows.splice(rows.indexOf(row), 1));
      this.#found.splice(at, 1);
      this.#turn(this.#page);
      // The focus of a button would not bring up a phone's keyboard.
      const next = this.#fields.get(this.#found[at] ?? this.#found[at - 1]);
      (next?.closest("tr") ?? this.element).querySelector("button")?.focus();
    };
    const cross = iconButton(CROSS, remove, { "aria-label": t("table.remove", { number }) });
    return h("tr", {}, ...[...fields, cross].map((control) => h("td", {}, control)));
  }

  #add() {
    const { category = null } = this.#rows.at(-1) ?? {};
    /** @type {ListRow} */
    const row = { line: 0, spelling: "", clue: null, category, skipped: null };
    this.#correct((rows) => rows.push(row));
    this.#found.push(row);
    this.#turn(Infinity);
    this.#fields.get(row)?.focus();
  }
}
