// Defines <evil-hangman>. Safe to import twice, and on a server.

import { EvilHangman } from "./element/element.js";
import { canPlay, tooOld } from "./element/too-old.js";

if (globalThis.customElements && !customElements.get("evil-hangman")) {
  customElements.define("evil-hangman", canPlay() ? EvilHangman : tooOld());
}

export { EvilHangman };
