import { isWayToPlay, menuOf } from "../model/controls.js";
import { button } from "../ui/dom.js";

/** @param {import("./panel.js").Panel<"look" | "open" | "t" | "show">} panel */
export function render({ look, open, t, show }) {
  const item = (/** @type {string} */ name) =>
    button(t(`${name}.title`), () => open(name), { class: isWayToPlay(name) ? "way" : "quiet" });
  show(...menuOf(look.controls).map(item));
}
