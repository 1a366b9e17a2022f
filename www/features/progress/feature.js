// How a game went against par and the games before it, and which level might suit the player next.

/** @import { Look } from "../../model/look.js" */
/** @import { Play } from "../../model/session.js" */

export default /** @type {const} */ ({
  name: "progress",
  uses: ["statistics"],
  controls: { progress: { usual: true }, suggestion: {} },
  panels: { progress: () => import("./panel.js") },
  endings: [
    {
      panel: "progress",
      // Puzzles and someone's own lists have verdicts of their own.
      when: (/** @type {Play} */ play, /** @type {Look} */ look) =>
        play.shipped &&
        !play.saveKey &&
        (look.controls.has("progress") || look.controls.has("suggestion")),
    },
  ],
  panelTexts: () => import("./texts.js"),
});
