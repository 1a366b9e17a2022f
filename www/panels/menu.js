import { button, icon, set } from "../ui/dom.js";

/** The one panel that belongs to no feature. @type {import("./panel.js").PanelModule} */
export const menu = { title: "menu.title", render };

/** @param {import("./panel.js").Panel<"session" | "look" | "open" | "t" | "show">} panel */
function render({ session, look, open, t, show }) {
  const items = session.features.menuOf(look.controls).map((item) => {
    // The menu stays up until the panel has loaded, or has failed to.
    const choose = () => (
      set(made, { "aria-disabled": true, "aria-busy": true }),
      open(item.control)
    );
    /** @type {HTMLElement} */
    const made = button(t(item.text), choose, { class: item.prominent ? "prominent" : "quiet" });
    if (item.icon) made.prepend(icon(item.icon));
    return made;
  });
  show(...items);
}
