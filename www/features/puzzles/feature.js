// Games that start half played: the numbered run of puzzles, and any position that a link names.

/** @import { Settings } from "../../model/settings.js" */

export default /** @type {const} */ ({
  name: "puzzles",
  uses: ["daily"],
  controls: { puzzles: { menu: "puzzles.title", prominent: true, holds: "daily" } },
  mode: {
    applies: (/** @type {Settings} */ { puzzle, board, missed }) =>
      (puzzle ?? board ?? missed) !== undefined,
    load: (/** @type {Settings} */ { puzzle }) =>
      puzzle === undefined ? import("./model/position.js") : import("./model/run.js"),
  },
  panels: { puzzles: () => import("./panel.js"), "send-position": () => import("./send.js") },
  panelTexts: () => import("./texts.js"),
  texts: {
    "puzzles.title": "Puzzles",
    "puzzles.caption": "Puzzle {number} of {last}",
    "puzzles.next": "Next puzzle",
    "puzzles.position": "A position",
    "error.no-puzzle": "There is no puzzle {number}. They run from 1 to {last}.",
  },
});
