// The places of the player's word, as buttons that mark where a letter stands.

import { fill, h, set } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";

/** The most places in a row that leave each wide enough for a thumb, on a phone and elsewhere. */
const MOST_IN_A_ROW = { "--narrow-row": 8, "--wide-row": 12 };

export class Places {
  /** The places that are marked, counted from 1. @type {Set<number>} */
  marked = new Set();
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {string[]} */
  #board = [];
  /** The letter that is asked for, if one is. */
  #asked = "";
  #t;
  #info;
  #changed;

  /**
   * @param {import("../../locales/texts.js").Say} t
   * @param {import("../../pkg/evil_hangman.js").ListInfo} info
   * @param {() => void} changed
   */
  constructor(t, info, changed) {
    this.#t = t;
    this.#info = info;
    this.#changed = changed;
    this.element = h("div", {
      class: "places",
      role: "group",
      "aria-label": t("guesser.places"),
      dir: info.rtl ? "rtl" : "ltr",
      keydown: (/** @type {KeyboardEvent} */ event) => this.#step(event),
    });
  }

  /** @param {import("../../pkg/evil_hangman.js").GuesserView} view */
  show({ pattern, status, guess }) {
    this.#board = [...capitals(pattern, this.#info)];
    this.#asked = status === "guessing" ? capitals(guess ?? "", this.#info) : "";
    this.marked.clear();
    const { length } = this.#board;
    if (this.#buttons.length !== length) {
      this.#buttons = this.#board.map((_, index) =>
        h("button", { type: "button", click: () => this.toggle(index + 1) }),
      );
      fill(this.element, ...this.#buttons);
      for (const [name, most] of Object.entries(MOST_IN_A_ROW))
        this.element.style.setProperty(name, `${Math.ceil(length / Math.ceil(length / most))}`);
    }
    this.#draw();
  }

  /** Says whether the place could be marked or unmarked. @param {number} place */
  toggle(place) {
    if (!this.#isOpen(place)) return false;
    if (!this.marked.delete(place)) this.marked.add(place);
    this.#draw();
    this.#changed();
    return true;
  }

  /** @param {number} place */
  #isOpen(place) {
    return !!this.#asked && this.#board[place - 1] === "*";
  }

  #draw() {
    this.#buttons.forEach((button, index) => {
      const [place, letter] = [index + 1, this.#board[index].replace("*", "")];
      const [open, marked] = [this.#isOpen(place), this.marked.has(place)];
      const shown = marked ? this.#asked : letter;
      set(button, {
        disabled: !open,
        "aria-pressed": open && `${marked}`,
        "aria-label": this.#t(shown ? "guesser.filled" : "guesser.blank", { place, letter: shown }),
      });
      fill(button, h("small", {}, `${place} `), h("b", {}, shown));
    });
  }

  /** The arrow keys go from blank to blank. @param {KeyboardEvent} event */
  #step({ key, target }) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
    const open = this.#buttons.filter((button) => !button.disabled);
    const from = open.findIndex((button) => button === target);
    open[from + (this.#info.rtl ? -way : way)]?.focus();
  }
}
