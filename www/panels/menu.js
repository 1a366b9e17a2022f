import { button } from "../element/dom.js";
import { MENU } from "../element/screen.js";

/** @param {import("./open.js").Panel} panel */
export function render({ app, t, show }) {
  const items = MENU.filter((name) => app.controls.has(name));
  show(
    ...items.map((name) =>
      button(t(`${name}.title`), () => app.openPanel(name), { class: "quiet" }),
    ),
  );
}
