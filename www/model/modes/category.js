// The usual game, within one of the shipped categories.

import { sourceOf } from "../words.js";
import { mode as series } from "./series.js";

/** @type {import("./mode.js").Mode<null>} */
export const mode = {
  ...series,
  prepare: async (settings, store) => ({ source: sourceOf(settings, store, ""), facts: null }),
  row: () => "category",
  name: ({ settings }) => [`category.${settings.category}`],
  panel: "categories",
};
