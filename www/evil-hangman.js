// Defines <evil-hangman>. Safe to import twice, and on a server.

import { EvilHangman } from "./element/element.js";

if (globalThis.customElements && !customElements.get("evil-hangman")) {
  customElements.define("evil-hangman", EvilHangman);
}

export { EvilHangman };
