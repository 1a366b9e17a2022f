// Turns physical keys into letters, dead keys and input methods included.

import { h } from "../ui/dom.js";

const LETTER = /^(\p{L}\p{M}*|\p{M})$/u;
/** Scripts that have a key for each letter. Others are often typed through an input method. */
const KEYED = /^[\0-\u06ff\u10a0-\u10ff]+$/;

/** On a Mac, Option types letters; elsewhere Alt opens menus. @param {KeyboardEvent} event */
function isShortcut(event) {
  const option =
    event.altKey && event.key > "z" && (event.key < "\u0370" || /Mac|iP/.test(navigator.platform));
  return (
    event.metaKey ||
    (!event.getModifierState("AltGraph") && (event.ctrlKey || (event.altKey && !option)))
  );
}

export class Typing {
  // Browsers compose letters only in a text field, so one borrows the focus.
  #composer = h("input", { class: "unseen", hidden: true, tabindex: -1, autocomplete: "off" });
  /** Whether it keeps the focus, as an input method needs from its first key on. */
  #keeps = false;
  #root;

  /**
   * @param {HTMLElement} root Takes what is typed while the focus is in it, outside its fields.
   * @param {{ letter: (letter: string) => void, enter: () => void }} take
   */
  constructor(root, take) {
    const composer = this.#composer;
    this.#root = root;
    let tabbing = false;
    /** @param {string} text */
    const finish = (text) => {
      composer.value = "";
      if (composer.matches(":focus") && !this.#keeps) root.focus({ preventScroll: true });
      if (LETTER.test(text)) take.letter(text);
    };
    composer.addEventListener("compositionend", () => finish(composer.value));
    composer.addEventListener("input", (event) => event.isComposing || finish(composer.value));
    composer.addEventListener("blur", () => Object.assign(composer, { hidden: true, value: "" }));
    root.append(composer);
    // Shift+Tab passes through the root on its way out, and must not be caught.
    root.addEventListener("focus", () => this.#keeps && !tabbing && this.#borrow());
    root.addEventListener("keyup", () => (tabbing = false));
    root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!root.contains(/** @type {Node | null} */ (relatedTarget))) tabbing = false;
    });
    root.addEventListener("click", ({ target, detail }) => {
      if (this.#keeps && detail && /** @type {Element} */ (target).matches(".key")) this.#borrow();
    });

    root.addEventListener("keydown", (event) => {
      const { key, target, isComposing, keyCode } = event;
      const isOurs = target === root || target === composer;
      if (!isOurs && /** @type {Element} */ (target).closest("input, select, textarea, dialog"))
        return;
      if (key === "Dead" || key === "Process") return this.#borrow();
      // Safari ends a composition before the key that ended it, and marks that key by its code alone.
      if (isComposing || keyCode === 229) return;
      if (key === "Enter" && isOurs) take.enter();
      tabbing = key === "Tab";
      if (tabbing && target === composer) root.focus({ preventScroll: true });
      if (isShortcut(event) || !LETTER.test(key)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) finish(key);
    });
  }

  /** @param {string[]} alphabet The letters of the game. */
  expect(alphabet) {
    // On a touch screen a field would bring up a second keyboard.
    this.#keeps = !KEYED.test(alphabet.join("")) && !matchMedia("(pointer: coarse)").matches;
    if (this.#keeps && this.#root.matches(":focus")) this.#borrow();
  }

  #borrow() {
    const inputMode = this.#keeps ? "text" : "none";
    Object.assign(this.#composer, { hidden: false, inputMode });
    this.#composer.setAttribute("aria-label", this.#root.getAttribute("aria-label") ?? "");
    this.#composer.focus({ preventScroll: true });
  }
}
