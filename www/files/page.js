// The text that a document becomes: lines, headings, and rows of quoted cells between tabs.

import { Fault } from "../engine/fault.js";

export const MAX_BYTES = 64 << 20;
/** The most columns that are kept, the most characters of a cell, and the most empty rows in a run. */
const COLUMNS = 256;
const CELL_LENGTH = 1000;
const EMPTY_ROWS = 100;
const SPACES = /[ \t\n\f\r]+/;

/** @type {(text: string, length: number) => string} */
export const cut = (text, length) =>
  text.length <= length ? text : [...text.slice(0, 2 * length)].slice(0, length).join("");

/** @param {string} text */
const isBlank = (text) => !/[^ \t\n\f\r]/.test(text);

/** Text on one line, with single spaces, and no longer than a cell can usefully be. @param {string} text */
export function oneLine(text) {
  const start = cut(text.replace(/^[ \t\n\f\r]+/, ""), CELL_LENGTH);
  return start.split(SPACES).filter(Boolean).join(" ");
}

/** A line that the reader takes for the start of a section. @param {string} text */
function heading(text) {
  const name = oneLine(
    text
      .replace(/[,;|:=#/–—]/g, " ")
      .replaceAll("- ", " ")
      .replaceAll(" -", " "),
  );
  return name && `${cut(name, 60)}:\n`;
}

export class Page {
  #text = "";
  /** The cells of the row in hand, and how many of them are written, empty or not. */
  #column = 0;
  #written = 0;
  #emptyRows = 0;
  /** The name of the sheet in hand until it has a row. @type {string | undefined} */
  #sheet;
  #firstSheet = "";
  #sheets = 0;

  /** @param {string} text */
  #write(text) {
    if (this.#sheet !== undefined) {
      if (this.#sheets++) this.#text += heading(this.#sheet);
      else this.#firstSheet = heading(this.#sheet);
    }
    // Empty rows are kept while they are few, so that a line's number is that of its row.
    this.#text += "\n".repeat(this.#emptyRows > EMPTY_ROWS ? 1 : this.#emptyRows) + text;
    [this.#sheet, this.#emptyRows] = [undefined, 0];
    if (this.#text.length > MAX_BYTES) throw new Fault("too-large", "unpacked");
  }

  /** Starts a sheet. Where several have something in them, each is a section. @param {string} name */
  sheet(name) {
    [this.#sheet, this.#emptyRows] = [name, 0];
  }

  /** @param {string} name */
  heading(name) {
    this.#write(heading(name));
  }

  /**
   * A paragraph as it was typed, with a bullet if it is an item of a list.
   * @param {string} text
   * @param {boolean} isItem
   */
  paragraph(text, isItem) {
    if (isBlank(text)) this.endRows(1);
    else this.#write(`${isItem ? "• " : ""}${text}\n`);
  }

  /** Moves on to a column, counted from 0. @param {number} column */
  skipTo(column) {
    this.#column = Math.max(this.#column, column);
  }

  /** Adds a cell `times` over. @param {string} content */
  cell(content, times = 1) {
    const [text, end] = [oneLine(content), this.#column + times];
    for (let column = this.#column; text && column < Math.min(end, COLUMNS); column++) {
      const tabs = "\t".repeat(column + 1 - Math.max(this.#written, 1));
      this.#write(`${tabs}"${text.replaceAll('"', '""')}"`);
      this.#written = column + 1;
    }
    this.#column = end;
  }

  /** Ends a row that stands `times` over. Its repeats would add no word. @param {number} times */
  endRows(times) {
    if (this.#written) this.#write("\n");
    this.#emptyRows += Math.max(0, times - (this.#written ? 1 : 0));
    this.#column = this.#written = 0;
  }

  /**
   * A row of a table in a document, as the paragraphs of each cell. Where the first cell has
   * several, the table only lays out a list in columns.
   * @param {string[][]} cells
   */
  tableRow(cells) {
    if (cells[0].length > 1) return cells.flat().forEach((text) => this.paragraph(text, false));
    for (const paragraphs of cells) this.cell(paragraphs.join(" "));
    this.endRows(1);
  }

  finish() {
    return (this.#sheets > 1 ? this.#firstSheet : "") + this.#text;
  }
}

/** Paragraphs and tables as they come in a document of running text. */
export class Flow {
  page = new Page();
  /** The paragraph in hand. */
  text = "";
  isHeading = false;
  isItem = false;
  /** The paragraphs of each cell of the row that is open. @type {string[][]} */
  #cells = [];

  startCell() {
    if (this.#cells.length < COLUMNS) this.#cells.push([]);
  }

  /** Ends a row, or what there is of it before a table within it. */
  endRow() {
    if (this.#cells.length) this.page.tableRow(this.#cells.splice(0));
  }

  endParagraph() {
    const [{ text, page }, cell] = [this, this.#cells.at(-1)];
    if (!cell && this.isHeading) page.heading(text);
    else if (!cell) page.paragraph(text, this.isItem);
    else if (!isBlank(text)) cell.push(text);
    [this.text, this.isHeading, this.isItem] = ["", false, false];
  }
}
