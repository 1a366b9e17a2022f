// The line over the word that names its category, and leads to the others.

import { has } from "../model/settings.js";
import { categoryOf, languageOf, originOf, shippedFor } from "../model/words.js";
import { button, h, set } from "../ui/dom.js";
import { LANGUAGES } from "../words/catalogue.js";

export class Topic {
  #name = h("p", { class: "caption", part: "category" });
  #opener;

  /** @param {() => void} open */
  constructor(open) {
    this.#opener = button("", open, { class: "quiet", part: "button category" });
    this.element = h("div", { class: "topic" }, this.#opener, this.#name);
  }

  /**
   * @param {import("../model/settings.js").Settings} settings
   * @param {boolean} changeable
   * @param {import("../locales/texts.js").Texts} texts
   */
  draw(settings, changeable, { get: t, locale }) {
    const [category, language] = [categoryOf(settings), languageOf(settings)];
    const isUsual =
      originOf(settings) === "shipped" && !has(settings, ({ group }) => group === "mode");
    const name = t(`category.${category ?? "all"}`, {}, category);
    // A learner, or someone with a friend's link, must know which language the word is in.
    const foreign = language !== shippedFor(locale) && LANGUAGES[language].name;
    const opens = isUsual && changeable;
    const parts = [(opens || category) && name, (opens || settings.language) && foreign];
    const text = originOf(settings) === "shipped" ? parts.filter(Boolean).join(" · ") : "";
    set(this.#opener, { "aria-haspopup": "dialog", hidden: !opens });
    [this.#opener.textContent, this.#name.textContent] = opens ? [text, ""] : ["", text];
  }
}
