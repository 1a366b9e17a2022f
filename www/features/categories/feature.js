// The shipped categories, whose words have pictures.

import { categoryOf } from "../../model/words.js";

/** @import { Texts } from "../../locales/texts.js" */
/** @import { Settings } from "../../model/settings.js" */

export default /** @type {const} */ ({
  name: "categories",
  controls: { categories: {} },
  mode: {
    applies: (/** @type {Settings} */ settings) => !!categoryOf(settings),
    load: () => import("./model/mode.js"),
  },
  panels: { categories: () => import("./panel.js") },
  topic: {
    control: "categories",
    unnamed: "category.all",
    /**
     * @param {Settings} settings
     * @param {Texts} texts
     */
    name(settings, texts) {
      const category = categoryOf(settings);
      return category && texts.or(`category.${category}`, category);
    },
  },
  wordChoices: () => import("./model/choices.js"),
  panelTexts: () => import("./texts.js"),
  texts: {
    "category.all": "All words",
    "category.animals": "Animals",
    "category.food": "Food",
    "category.countries": "Countries",
    "category.transport": "Transport",
    "category.clothes": "Clothes",
    "category.home": "Home",
    "category.nature": "Nature",
    "category.sport": "Sport",
  },
});
