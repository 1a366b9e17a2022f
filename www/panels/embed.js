// Snippets that put the game, with its present settings and list, in another site.

import { h } from "../element/dom.js";
import { homeOf, linkTo, portable } from "../link/address.js";
import { copyBox, privateWarning } from "./copy.js";

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>\n\r\t]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {import("./open.js").Panel} panel */
export async function render(panel) {
  const { app, t, show } = panel;
  const { settings, words, puzzle } = await app.session.ready();
  const home = homeOf(app);
  const linked = portable(app, puzzle ? { daily: "today" } : settings, words);
  const attributes = Object.entries(linked ?? {}).map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  const tags = `<script type="module" src="${escaped(new URL("evil-hangman.js", home).href)}"></script>\n<evil-hangman${attributes.join("")}></evil-hangman>`;
  const frame = await linkTo(new URL("embed.html", home), linked);
  const iframe =
    frame &&
    `<iframe src="${frame.replaceAll("&", "&amp;")}" title="${escaped(t("title"))}" width="100%" height="640" frameborder="0"></iframe>`;
  show(
    h("p", {}, t("embed.about")),
    privateWarning(panel),
    linked && copyBox(panel, t("embed.element"), tags),
    iframe
      ? copyBox(panel, t("embed.iframe"), iframe)
      : h("p", { class: "warning" }, t("embed.too-long")),
  );
}
