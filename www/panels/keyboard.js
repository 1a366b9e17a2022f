// The on-screen keyboard. It depends on the list alone, so it says nothing about the word.

import { shippedFor } from "../model/words.js";
import { button, fill, h, set } from "../ui/dom.js";
import { capitals } from "../ui/letters.js";
import { LANGUAGES } from "../words/catalogue.js";

/** @import { View } from "../pkg/evil_hangman.js" */
/** @typedef {import("../model/sketch.js").Sketch["info"]} Keys */

/** @type {Record<string, string>} */
const LAYOUTS = {
  qwerty: "qwertyuiop asdfghjkl zxcvbnm",
  azerty: "azertyuiop qsdfghjklm wxcvbn",
  qwertz: "qwertzuiop asdfghjkl yxcvbnm",
};

/**
 * The rows of a layout, with the keys that the list has. A language's own keyboard takes the place
 * of the layout that it extends, and of any that lacks its script.
 * @param {string} layout
 * @param {Keys} info
 */
function rowsOf(layout, { alphabet, language }) {
  const own = LANGUAGES[shippedFor(language ?? "") ?? "en"].keyboard;
  const isOwn =
    layout === "language" || (layout in LAYOUTS && (own.startsWith(layout) || !own.includes("q")));
  const rows = (isOwn ? own : (LAYOUTS[layout] ?? "")).split(" ");
  return rows
    .map((row) => [...row].filter((letter) => alphabet.includes(letter)))
    .filter((row) => row.length);
}

export class Keyboard {
  element = h("div", { class: "keys", part: "keyboard", role: "group" });
  /** @type {Map<string, HTMLElement>} */
  #keys = new Map();
  #built = "";
  #guess;

  /** @param {(letter: string) => void} guess */
  constructor(guess) {
    this.#guess = guess;
  }

  /**
   * @param {Pick<View, "opening" | "guesses">} view
   * @param {Keys} info
   * @param {import("../locales/texts.js").Say} t
   * @param {{ layout?: string, hinted?: string, free: boolean, waiting?: string[], lang: string | null }} how `free` keys
   *   spell a word, so those that were hits can be pressed again. `waiting` ones have no answer yet.
   */
  show(view, info, t, { layout = "", hinted, free, waiting = [], lang }) {
    // Keys that look the same stay in place, as a finger may be on one.
    if (this.#built !== (this.#built = capitals(`${info.alphabet}`, info) + rowsOf(layout, info)))
      this.#build(info, layout);
    set(this.element, { "aria-label": t("keyboard"), dir: info.rtl ? "rtl" : "ltr" });
    const made = [...view.opening, ...view.guesses];
    for (const [letter, key] of this.#keys) {
      const hit = made.find(({ guess }) => guess === letter)?.hit;
      const state = hit === undefined ? "" : hit ? "hit" : "miss";
      set(key, {
        class: `key ${state || (letter === hinted ? "hinted" : waiting.includes(letter) ? "waiting" : "")}`,
        part: `key ${state}`,
        lang,
        "aria-disabled": !!state && !(free && hit),
        "aria-label": !!state && t(`key.${state}`, { letter: key.textContent }),
      });
    }
  }

  /**
   * @param {Keys} info
   * @param {string} layout
   */
  #build(info, layout) {
    const { alphabet } = info;
    const typed = rowsOf(layout, info);
    const others = alphabet.filter((letter) => !typed.flat().includes(letter));
    const key = (/** @type {string} */ letter) => {
      const made = button(capitals(letter, info), () => this.#guess(letter));
      this.#keys.set(letter, made);
      return made;
    };
    this.#keys.clear();
    fill(
      this.element,
      ...[...typed, others].filter((row) => row.length).map((row) => h("div", {}, ...row.map(key))),
    );
    const columns = (/** @type {number} */ rows) =>
      typed.length
        ? Math.max(10, ...typed.map((row) => row.length))
        : Math.min(11, Math.ceil(alphabet.length / rows));
    this.element.style.setProperty("--narrow", `${columns(4)}`);
    this.element.style.setProperty("--wide", `${columns(3)}`);
  }
}
