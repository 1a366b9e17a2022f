// Snippets that put the game, with its present settings and list, in another site.

import { HEAD_START } from "../../engine/start.js";
import { h } from "../../ui/dom.js";
import { linkTo, portable } from "../../model/links.js";
import { write } from "../../model/settings.js";
import { copyBox, homeOf, privateWarning } from "../../panels/copy.js";

export const title = "embed.title";

const CORS = "Access-Control-Allow-Origin: *";

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>\n\r\t]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {import("../../panels/panel.js").Panel<"session" | "look" | "store" | "t" | "show">} panel */
export async function render(panel) {
  const { session, look, store, t, show } = panel;
  const { settings, words, mode } = await session.ready();
  const home = homeOf(look);
  const standing = { ...settings, ...mode.embedded, dare: undefined };
  const linked = portable({ ...look.chosen, ...standing }, words, store);
  const attributes = Object.entries(write(linked ?? {})).map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  // It shows only if the script does not load, as from a server that sends no CORS header.
  const link = (await linkTo(home, linked)) ?? home.href;
  const fallback = `<a href="${escaped(link)}">${escaped(t("embed.fallback"))}</a>`;
  const address = (/** @type {string} */ file) => escaped(new URL(file, home).href);
  const tags = [
    HEAD_START && `<script async crossorigin src="${address(HEAD_START)}"></script>`,
    `<script type="module" src="${address("evil-hangman.js")}"></script>`,
    `<evil-hangman${attributes.join("")}>${fallback}</evil-hangman>`,
  ];
  const frame = await linkTo(new URL("embed.html", home), linked);
  const iframe =
    frame &&
    `<iframe src="${frame.replaceAll("&", "&amp;")}" title="${escaped(t("title"))}" width="100%" height="640" frameborder="0" allow="clipboard-write; web-share; fullscreen"></iframe>`;
  show(
    h("p", {}, t("embed.about")),
    privateWarning(panel),
    linked && copyBox(t, t("embed.element"), tags.filter(Boolean).join("\n")),
    linked && h("p", { class: "note" }, t("embed.cors", { header: CORS })),
    iframe
      ? copyBox(t, t("embed.iframe"), iframe)
      : h("p", { class: "warning" }, t("embed.too-long")),
  );
}
