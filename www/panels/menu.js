import { menuOf } from "../model/controls.js";
import { button } from "../ui/dom.js";

/** @param {import("./panel.js").Panel<"look" | "open" | "t" | "show">} panel */
export function render({ look, open, t, show }) {
  const items = menuOf(look.controls);
  show(...items.map((name) => button(t(`${name}.title`), () => open(name), { class: "quiet" })));
}
