// What a browser gets in place of the game, if it is older than docs/distribution.md allows.

import { h } from "../ui/dom.js";
import { WARN, WORDED } from "./element.js";

/** A module that names `externref`. Of the engine's WebAssembly features, browsers got that one last. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

/** The first came with Safari 16.4 and Firefox 113, and the second with Chrome 108. */
export const canPlay = () =>
  globalThis.CompressionStream &&
  CSS.supports("top:1dvh") &&
  globalThis.WebAssembly?.validate(new Uint8Array(PROBE));

/** Stands in for the element. It speaks English, as the game's texts load with the game. */
export const tooOld = () =>
  class extends HTMLElement {
    constructor() {
      super();
      const text =
        "This browser is too old for the game, or has WebAssembly turned off. Use Safari 16.4, Chrome 109, Firefox 115 or later.";
      const message = h("p", { role: "alert", lang: "en" }, text);
      message.style.padding = "1em";
      this.attachShadow({ mode: "open" }).append(message);
    }

    // Our own pages call these.
    [WARN]() {}
    [WORDED]() {}
  };
