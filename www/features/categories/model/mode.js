// The usual game, within one of the shipped categories.

import { categoryOf, sourceOf } from "../../../model/words.js";
import { mode as series } from "../../../model/series.js";

/** @type {import("../../../model/mode.js").Mode<null>} */
export const mode = {
  ...series,
  prepare: async (settings, store) => ({ source: sourceOf(settings, store, ""), facts: null }),
  statisticsRow: () => "category",
  name: ({ settings }, texts) => texts.or(`category.${categoryOf(settings)}`, ""),
  panel: "categories",
};
