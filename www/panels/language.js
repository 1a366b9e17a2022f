// The language of the interface, and that of the words, which a learner may set apart.

import { has, only } from "../model/settings.js";
import { originOf, shippedFor } from "../model/words.js";
import { button, h } from "../ui/dom.js";
import { LANGUAGES } from "../words/catalogue.js";
import { field, offer } from "./fields.js";

/** @typedef {import("./panel.js").Panel<"session" | "look" | "t" | "show" | "close">} Panel */

/** @param {Panel} panel */
export function render({ session, look, t, show, close }) {
  const { seat, play } = session;
  const isShipped = originOf(seat.usual) === "shipped";
  const spoken = shippedFor(look.locale) ?? "en";
  const { language = "" } = seat.upcoming;
  const words = isShipped ? (shippedFor(language) ?? "en") : "";
  /** The level and the category mean the same in every language. @param {string} language */
  const inLanguage = (language) => ({
    ...only(seat.usual, ({ name }) => isShipped && ["level", "category"].includes(name)),
    language,
  });

  /** The words come along, unless the player has set them apart or a link has. @param {string} locale */
  function speak(locale) {
    look.prefer({ locale });
    const isGiven = has(seat.usual, ({ particular }) => particular);
    if (words === spoken && locale !== spoken && !isGiven) session.chooseNext(inLanguage(locale));
  }

  const names = Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name]);
  const choice = (/** @type {string[]} */ [tag, name]) =>
    button(name, () => close(() => speak(tag)), { lang: tag, "aria-pressed": `${tag === spoken}` });
  const select = offer(h("select"), names, words || spoken);
  const start = () => close(() => session.choose(inLanguage(select.value)));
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
