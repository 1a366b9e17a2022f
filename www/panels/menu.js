import { isWayToPlay, menuOf } from "../model/controls.js";
import { button, icon, set } from "../ui/dom.js";

const GLOBE = "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-6 5-6 13 0 18 6-5 6-13 0-18";

/** @param {import("./panel.js").Panel<"look" | "open" | "t" | "show">} panel */
export function render({ look, open, t, show }) {
  /** @param {string} name */
  function item(name) {
    // The menu stays up until the panel has loaded, or has failed to.
    const choose = () => (set(made, { "aria-disabled": true, "aria-busy": true }), open(name));
    /** @type {HTMLElement} */
    const made = button(t(`${name}.title`), choose, {
      class: isWayToPlay(name) ? "way" : "quiet",
    });
    // It has to be found by someone who cannot read the menu.
    if (name === "language") made.prepend(icon(GLOBE));
    return made;
  }
  show(...menuOf(look.controls).map(item));
}
