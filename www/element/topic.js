// The line over the word that says what kind of words these are, and in which language.

import { has } from "../model/settings.js";
import { languageOf, originOf, shippedFor } from "../model/words.js";
import { button, h, set } from "../ui/dom.js";
import { LANGUAGES } from "../words/catalogue.js";

export class Topic {
  #name = h("p", { class: "caption", part: "category" });
  #opener;
  #added;

  /**
   * @param {import("../model/features.js").Feature["topic"]} added What a feature adds to the line.
   * @param {(panel: string) => void} open
   */
  constructor(added, open) {
    this.#added = added;
    const click = () => added && open(added.control);
    this.#opener = button("", click, { class: "quiet", part: "button category" });
    this.element = h("div", { class: "topic" }, this.#opener, this.#name);
  }

  /**
   * @param {import("../model/settings.js").Settings} settings
   * @param {Set<string>} controls
   * @param {import("../locales/texts.js").Texts} texts
   */
  draw(settings, controls, texts) {
    const [added, language] = [this.#added, languageOf(settings)];
    const isShipped = originOf(settings) === "shipped";
    const isUsual = isShipped && !has(settings, ({ group }) => group === "mode");
    const opens = !!added && isUsual && controls.has(added.control);
    const name = added?.name(settings, texts) ?? (opens && texts.get(added.unnamed));
    // A learner, or someone who has followed a link, must know which language the word is in.
    const foreign = language !== shippedFor(texts.locale) && LANGUAGES[language].name;
    const parts = [name, (opens || settings.language) && foreign];
    const text = isShipped ? parts.filter(Boolean).join(" · ") : "";
    this.element.classList.toggle("opens", opens);
    set(this.#opener, { "aria-haspopup": "dialog", hidden: !opens });
    [this.#opener.textContent, this.#name.textContent] = opens ? [text, ""] : ["", text];
  }
}
