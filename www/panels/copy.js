// Text for the player to pass on.

import { isPrivate } from "../engine/download.js";
import { button, h } from "../ui/dom.js";
import { field } from "./fields.js";

/** The page that opens links: `share-url`, or else the page beside the script. @param {{ settings: { shareUrl?: string } }} look */
export function homeOf({ settings: { shareUrl } }) {
  // Held in a variable, so that bundlers do not take the folder for an asset.
  const script = import.meta.url;
  return shareUrl ? new URL(shareUrl, location.href) : new URL("..", script);
}

/**
 * Shows the text with a button that copies it. With no clipboard, the button selects it instead.
 * @param {import("../locales/texts.js").Say} t
 * @param {string} label
 * @param {string} text
 * @param {{ send?: boolean }} [how] `send` adds the device's share sheet, where there is one.
 */
export function copyBox(t, label, text, { send } = {}) {
  const rows = Math.min(
    8,
    text.split("\n").reduce((sum, line) => sum + Math.ceil((line.length + 1) / 34), 0),
  );
  const area = h("textarea", { readonly: true, rows, dir: "auto" }, text);
  const said = h("span", { class: "grow", role: "status" });
  /** @param {import("../locales/texts.js").PlainKey} done */
  async function copy(done) {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = t(done);
    } catch {
      area.focus();
      area.select();
      said.textContent = t("copy.by-hand");
    }
  }
  // Closing the sheet is no failure, and neither is a second tap while it is open.
  const refused = (/** @type {Error} */ { name }) =>
    ["AbortError", "InvalidStateError"].includes(name) ? undefined : copy("copy.instead");
  const sheet =
    send &&
    "share" in navigator &&
    button(t("share.send"), () => navigator.share({ text }).catch(refused), { class: "primary" });
  const plain = button(t("copy"), () => copy("copy.done"), { class: !sheet && "primary" });
  return h(
    "div",
    { class: "stack" },
    field(label, area),
    h("div", { class: "row" }, sheet, plain, said),
  );
}

/** @param {import("./panel.js").Panel<"look" | "t">} panel */
export const privateWarning = ({ look, t }) =>
  isPrivate(homeOf(look)) && h("p", { class: "warning" }, t("copy.private"));
