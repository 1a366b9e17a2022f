// Turns physical keys into letters, dead keys and input methods included.

import { h } from "./dom.js";

/**
 * @param {HTMLElement} root Letters typed while it has the focus are guesses.
 * @param {(letter: string) => void} guess
 */
export function listenForLetters(root, guess) {
  // Browsers compose an accent with the next key only in a text field, so one borrows the focus.
  const composer = h("input", {
    class: "unseen",
    hidden: true,
    tabindex: -1,
    inputmode: "none",
  });
  /** @param {string} text */
  const take = (text) => {
    const letter = /^\p{L}\p{M}*$/u.test(text);
    if (composer.matches(":focus")) root.focus({ preventScroll: true });
    if (letter) guess(text);
  };
  composer.addEventListener("compositionend", () => take(composer.value));
  composer.addEventListener("input", (event) => event.isComposing || take(composer.value));
  composer.addEventListener("blur", () => Object.assign(composer, { hidden: true, value: "" }));
  root.append(composer);

  root.addEventListener("keydown", (event) => {
    const shortcut =
      (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (/** @type {Element} */ (event.target).closest("input, dialog")) return;
    if (event.key === "Dead") {
      Object.assign(composer, { hidden: false, ariaLabel: root.ariaLabel });
      composer.focus({ preventScroll: true });
    } else if (!shortcut && /^\p{L}$/u.test(event.key)) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) take(event.key);
    }
  });
}
