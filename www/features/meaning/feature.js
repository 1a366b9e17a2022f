// What the word means, at the ending of a game on shipped words.

/** @import { Look } from "../../model/look.js" */
/** @import { Play } from "../../model/session.js" */

export default /** @type {const} */ ({
  name: "meaning",
  controls: { meaning: { usual: true }, speak: {} },
  panels: { meaning: () => import("./panel.js") },
  endings: [
    {
      panel: "meaning",
      when: (/** @type {Play} */ play, /** @type {Look} */ look) =>
        play.shipped && look.controls.has("meaning"),
    },
  ],
  panelTexts: () => import("./texts.js"),
});
