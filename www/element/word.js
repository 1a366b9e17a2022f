// The word: a row of blanks that letters land on.

import { fill, h, set } from "../ui/dom.js";
import { capitals } from "../ui/letters.js";

/** @import { ListInfo, View } from "../pkg/evil_hangman.js" */

/** A longer run of letters is folded onto more rows. */
const ROW = 16;
/** A longer phrase is drawn smaller, so that its rows leave room for the keys. */
const FULL_SIZE = 24;

/**
 * The runs of a layout that each stay on one row. It breaks after a space, but not before a sign
 * that stands alone, and a word that is longer than a row is folded into even parts.
 * @param {string} layout With `*` for a letter.
 */
function runsOf(layout) {
  const words = layout.split(/(?<=[*\p{N}][^ ]* )(?=[^ ]*[*\p{N}]|[«¿¡])/u);
  const parts = words.flatMap((word) => (word.length > ROW ? word.split(/(?<=\*-)(?=\*)/) : word));
  return parts.flatMap((part) => {
    const [cells, length] = [[...part], [...part.trimEnd()].length];
    const count = Math.ceil(length / ROW);
    const size = Math.ceil(length / count);
    return Array.from({ length: count }, (_, index) => {
      const goesOn = index < count - 1;
      return { cells: cells.slice(index * size, goesOn ? (index + 1) * size : undefined), goesOn };
    });
  });
}

export class Word {
  element = h("div", { class: "word", part: "word", role: "img" });
  /** @type {HTMLElement[]} */
  #cells = [];
  #layout = "";

  /**
   * Returns the board as a screen reader says it.
   * @param {View} view
   * @param {ListInfo} info
   * @param {import("../locales/texts.js").Say} t
   */
  show({ pattern, word }, info, t) {
    const board = [...pattern];
    const layout = pattern.replace(/[\p{Alpha}\p{M}]/gu, "*");
    if (this.#layout !== (this.#layout = layout)) this.#build(layout);
    const places = [...layout];
    const letters = [...capitals(word ?? pattern, info)];
    // A true spelling can be longer than its plain letters; the last blank takes what is over.
    letters.push(letters.splice(board.length - 1).join(""));
    this.#cells.forEach((cell, place) => {
      const letter = letters[place] === "*" ? "" : letters[place];
      const kind = places[place] !== "*" ? "sign" : board[place] === "*" && letter ? "unfound" : "";
      const isThin = kind === "sign" && /[.,:;!¡'"()·]/.test(letter);
      set(cell, { class: `cell ${kind}${isThin ? " thin" : ""}`, part: `letter ${kind}` });
      if (cell.textContent !== letter) fill(cell, letter && h("span", {}, letter));
    });
    /** @type {Record<string, string>} */
    const names = { "*": t("blank"), " ": t("space"), "-": t("hyphen") };
    const spoken = t("board", {
      count: board.length,
      letters: letters.map((letter) => names[letter] ?? letter).join(", "),
    });
    set(this.element, { "aria-label": spoken, dir: info.rtl ? "rtl" : "ltr" });
    return spoken;
  }

  /** @param {string} layout */
  #build(layout) {
    const runs = runsOf(layout);
    this.#cells = [];
    const run = (/** @type {(typeof runs)[0]} */ { cells, goesOn }) => {
      // A number runs from left to right in any script.
      const pieces = (cells.join("").match(/\p{N}+|./gu) ?? []).map((piece) => {
        const own = [...piece].map(() => h("span"));
        this.#cells.push(...own);
        return own.length > 1 ? h("span", { class: "number", dir: "ltr" }, ...own) : own[0];
      });
      return h("span", { class: goesOn && "goes-on" }, ...pieces);
    };
    fill(this.element, ...runs.map(run));
    const rows = Math.ceil(layout.length / ROW);
    const perRow = Math.ceil(layout.length / rows);
    const longest = Math.max(...runs.map(({ cells, goesOn }) => cells.length + (goesOn ? 1 : 0)));
    const { style } = this.element;
    style.setProperty("--cells", `${Math.max(longest, perRow)}`);
    style.setProperty("--rows", `${rows}`);
    style.setProperty("--scale", `${Math.min(1, Math.sqrt(FULL_SIZE / layout.length))}`);
  }
}
