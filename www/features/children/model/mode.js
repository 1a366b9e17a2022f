// A category's game, without what a child who is learning to read has no use for.

import { categoryMode } from "../../categories/entry.js";

/** @type {import("../../../model/mode.js").Mode<null>} */
export const mode = {
  ...categoryMode,
  without: () => ["review", "xray", "invitation", "progress", "speak"],
  panel: "children",
};
