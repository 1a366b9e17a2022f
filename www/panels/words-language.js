// The line that tells a learner, or someone with a friend's link, which language the words are in.

import { h } from "../ui/dom.js";

/** @type {(texts: import("../locales/texts.js").Texts, tag: string) => HTMLElement} */
export function wordsLanguage(texts, tag) {
  const language = new Intl.DisplayNames(texts.locale, { type: "language" }).of(tag) ?? tag;
  return h("p", { class: "note" }, texts.get("words-language", { language }));
}
