// Playing someone's own list in rounds, alone or in teams.

import { originOf } from "../../model/words.js";

/** @import { Settings } from "../../model/settings.js" */

export default /** @type {const} */ ({
  name: "round",
  mode: {
    applies: (/** @type {Settings} */ settings) => originOf(settings) === "own",
    async load(/** @type {Settings} */ { noHelp }) {
      const { mode, unaided } = await import("./model/mode.js");
      return { mode: noHelp ? unaided : mode };
    },
    ownKeys: true,
  },
  panels: { round: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
  texts: {
    "again.word": "Next word",
    "again.round": "Next round",
    "guessed-encoding":
      "This list was read as {encoding}, which is a guess. Some letters may be wrong.",
    "skipped.one": "{count} entry of this list cannot be played, and was skipped.",
    skipped: "{count} entries of this list cannot be played, and were skipped.",
    "skipped.why": "Why?",
  },
});
