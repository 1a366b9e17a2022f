// The choice of a category, and the picture that a game in one ends with.

import { NAMES, inCategory } from "./model/choices.js";
import { categoryOf, languageOf } from "../../model/words.js";
import { button, h } from "../../ui/dom.js";
import { CATEGORIES } from "../../words/catalogue.js";
import { startGame } from "../../panels/start-game.js";
import sheet from "./styles.css.js";

export const title = "categories.title";
export const styles = [sheet];

/** @param {import("../../panels/panel.js").Panel<"session" | "texts" | "t" | "show" | "close">} panel */
export function render(panel) {
  const { session, texts, t, show, close } = panel;
  const [{ usual, detour }, upcoming] = [session.tab, session.next.settings];
  const current = detour ? null : categoryOf(usual);
  /** @type {(category: (typeof NAMES)[number] | undefined, picture: string) => HTMLElement} */
  const tile = (category, picture) => {
    const start = () =>
      startGame(panel, inCategory(upcoming, category, languageOf(upcoming, texts.locale)));
    // Picking the category that is being played only closes the dialog.
    const isOn = category === current && session.play?.view.status === "playing";
    const made = button(t(`category.${category ?? "all"}`), isOn ? () => close(() => {}) : start, {
      "aria-pressed": `${category === current}`,
    });
    made.prepend(h("span", { "aria-hidden": "true" }, picture));
    return made;
  };
  const tiles = NAMES.map((name) => tile(name, CATEGORIES[name]));
  show(
    // The children's game needs pictures, which only a category's words have.
    h("div", { class: "tiles" }, !upcoming.forChildren && tile(undefined, "🎲"), ...tiles),
    h("p", { class: "note" }, t("categories.about")),
  );
}

/**
 * @param {unknown} _host
 * @param {import("../../model/session.js").Play} play
 */
export function decorate(_host, { view, words }) {
  // A picture that was the clue is still on the screen.
  if (view.word === null || view.clue) return {};
  const picture = words.entries().find(({ word }) => word === view.word)?.clue;
  if (!picture) return {};
  return { card: [h("p", { class: "found", part: "picture", "aria-hidden": "true" }, picture)] };
}
