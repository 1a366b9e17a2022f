// The word: a row of blanks that letters land on.

import { fill, h, set } from "../ui/dom.js";
import { capitals } from "../ui/letters.js";

/** @import { ListInfo, View } from "../pkg/evil_hangman.js" */

/** A longer run of letters is folded onto more rows. */
const ROW = 16;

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
    if (this.#layout !== (this.#layout = pattern.replace(/[^ ]/gu, "*"))) this.#build(this.#layout);
    const letters = [...capitals(word ?? pattern, info)];
    // A true spelling can be longer than its plain letters; the last blank takes what is over.
    letters.push(letters.splice(board.length - 1).join(""));
    this.#cells.forEach((cell, place) => {
      const letter = letters[place] === "*" ? "" : letters[place];
      const kind = /[ -]/.test(letter) ? "sign" : board[place] === "*" && letter ? "unfound" : "";
      set(cell, { class: `cell ${kind}`, part: `letter ${kind}` });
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
    const parts = layout.split(/(?<= )/).map((part) => [...part].map(() => h("span")));
    this.#cells = parts.flat();
    fill(this.element, ...parts.map((cells) => h("span", {}, ...cells)));
    const perRow = Math.ceil(layout.length / Math.ceil(layout.length / ROW));
    const longest = Math.max(...parts.map((cells) => cells.length));
    this.element.style.setProperty(
      "--cells",
      `${longest > ROW ? perRow : Math.max(longest, perRow)}`,
    );
  }
}
