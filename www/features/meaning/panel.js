// The word's card. Its room is kept from the start, so that nothing moves when the meaning comes.

import { categoryOf, languageOf, shippedFor } from "../../model/words.js";
import { onceKnown } from "../../panels/late.js";
import { speaker } from "../../panels/speech.js";
import { h } from "../../ui/dom.js";
import { meaningOf, translationOf } from "./model/look-up.js";
import sheet from "./styles.css.js";

export const styles = [sheet];

/**
 * @param {import("../../panels/panel.js").Panel<"look" | "texts" | "t" | "notify" | "redraw">} host
 * @param {import("../../model/session.js").Play} play
 * @returns {import("../../panels/panel.js").Decoration}
 */
export function decorate(host, play) {
  const { look, texts } = host;
  const word = `${play.view.spelling}`.toLowerCase();
  const [language, own] = [languageOf(play.settings), shippedFor(texts.locale)];
  const category = categoryOf(play.settings);
  const isLearner = !!category && !!own && own !== language;
  if (language !== "en" && !isLearner) return {};

  const meaning = language === "en" && onceKnown(host, play, word, () => meaningOf(word, category));
  const translation =
    isLearner && onceKnown(host, play, `${word} ${own}`, () => translationOf(play, category, own));
  const part = meaning && texts.or(`part.${meaning.part}`, "");
  const line = h(
    "p",
    { part: "meaning" },
    !!translation && h("b", { lang: own }, translation),
    !!translation && !!meaning && " · ",
    !!part && h("i", {}, `${part} `),
    !!meaning && h("span", { lang: "en", dir: "ltr" }, meaning.text),
  );
  // Its classes say what it has to keep room for.
  const room = [
    "meaning",
    language === "en" && "defined",
    isLearner && "translated",
    category && "pictured",
  ];
  return {
    card: [
      h("div", { class: room.filter(Boolean).join(" ") }, (translation || meaning) && line),
      isLearner && look.controls.has("speak") && speaker(host, play),
    ],
  };
}
