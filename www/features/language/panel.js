// The language of the interface, and that of the words, which a learner may set apart.

import { translationOf } from "../../model/locale.js";
import { has, only } from "../../model/settings.js";
import { originOf, shippedFor } from "../../model/words.js";
import { button, h } from "../../ui/dom.js";
import { LANGUAGES } from "../../words/catalogue.js";
import { field, offer } from "../../panels/fields.js";
import { startGame } from "../../panels/start-game.js";
import sheet from "./styles.css.js";

/** @typedef {import("../../panels/panel.js").Panel<"session" | "look" | "t" | "show" | "close" | "notify" | "texts">} Panel */

export const title = "language.title";
export const styles = [sheet];

/** The language that was picked last, whose texts may still be on their way. @type {WeakMap<object, string>} */
const picked = new WeakMap();

/** @param {Panel} panel */
export function render(panel) {
  const { session, look, texts, t, show, close, notify } = panel;
  const { tab, play } = session;
  const isShipped = originOf(tab.usual) === "shipped";
  const spoken = shippedFor(look.locale) ?? "en";
  const { language = "" } = session.next.settings;
  const words = isShipped ? (shippedFor(language) ?? "en") : "";
  /** The level and the category mean the same in every language. @param {string} language */
  const inLanguage = (language) => ({
    ...only(tab.usual, ({ name }) => isShipped && ["level", "category"].includes(name)),
    language,
  });

  /**
   * Changes the interface's language once its texts have come, so that a failed download changes
   * nothing. The words' language follows, unless the player or a link has chosen it separately.
   * @param {string} locale
   */
  async function speak(locale) {
    picked.set(look, locale);
    try {
      await translationOf(locale);
    } catch (fault) {
      return notify("texts", () => texts.explain(fault));
    }
    if (picked.get(look) !== locale) return;
    look.prefer({ locale });
    const isGiven = has(tab.usual, ({ particular }) => particular);
    if (words === spoken && locale !== spoken && !isGiven) session.chooseNext(inLanguage(locale));
  }

  const names = Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name]);
  const choice = (/** @type {string[]} */ [tag, name]) =>
    button(name, () => close(() => speak(tag)), { lang: tag, "aria-pressed": `${tag === spoken}` });
  const select = offer(h("select"), names, words || spoken);
  const start = () => startGame(panel, inLanguage(select.value));
  const isBegun = play?.view.status === "playing" && play.view.guesses.length > 0;
  show(
    h("div", { class: "languages" }, ...names.map(choice)),
    isBegun && h("p", { class: "note" }, t("language.next")),
    h("h3", {}, t("language.learn")),
    h(
      "div",
      { class: "row length" },
      field(t("language.words"), select),
      button(t("settings.start"), start),
    ),
    h("p", { class: "note" }, t("language.credit")),
  );
}
