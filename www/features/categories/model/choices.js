// The categories as settings.

import { only } from "../../../model/settings.js";
import { categoryOf, inLanguage, originOf } from "../../../model/words.js";
import { CATEGORIES } from "../../../words/catalogue.js";

/** The catalogue's categories, each of which has a text. */
export const NAMES = /** @type {(keyof typeof CATEGORIES)[]} */ (Object.keys(CATEGORIES));

/** @type {import("../../../model/features.js").WordChoices} */
export const choices = (language) =>
  NAMES.map((category) => ({
    value: `category.${category}`,
    name: (t) => t(`category.${category}`),
    settings: { ...inLanguage(language), category },
    isChosen: (settings) => categoryOf(settings) === category,
    levelSetsClues: true,
  }));

/**
 * The player's usual game, moved to a shipped category or, without one, to all words.
 * @param {import("../../../model/settings.js").Settings} usual
 * @param {string | undefined} category
 * @param {string} language
 */
export function inCategory(usual, category, language) {
  const { level, opponent, lives, spare } = originOf(usual) === "shipped" ? usual : {};
  const forChildren = category ? usual.forChildren : undefined;
  return only({ level, opponent, lives, spare, category, forChildren, ...inLanguage(language) });
}
