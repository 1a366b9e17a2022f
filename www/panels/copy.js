// Text for the player to pass on.

import { button, h } from "../element/dom.js";
import { homeOf, isPrivate } from "../link/address.js";
import { field } from "./fields.js";

/**
 * Shows the text with a button that copies it. With no clipboard, the button selects it instead.
 * @param {import("./open.js").Panel} panel
 * @param {string} label
 * @param {string} text
 */
export function copyBox({ t }, label, text) {
  const rows = Math.min(
    7,
    text.split("\n").reduce((sum, line) => sum + Math.ceil((line.length + 1) / 38), 0),
  );
  const area = h("textarea", { readonly: true, rows, dir: "ltr" }, text);
  const said = h("span", { class: "grow", role: "status" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = t("copy.done");
    } catch {
      area.focus();
      area.select();
      said.textContent = t("copy.by-hand");
    }
  }
  return h(
    "div",
    { class: "stack" },
    field(label, area),
    h("div", { class: "row" }, button(t("copy"), copy, { class: "primary" }), said),
  );
}

/** @param {import("./open.js").Panel} panel */
export const privateWarning = ({ app, t }) =>
  isPrivate(homeOf(app)) && h("p", { class: "warning" }, t("copy.private"));
