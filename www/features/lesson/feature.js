// A lesson on how the computer cheats, and a checker for students who write their own cheat.

/** @import { Look } from "../../model/look.js" */

export default /** @type {const} */ ({
  name: "lesson",
  controls: { lesson: { tells: true } },
  page: {
    panel: "lesson",
    when: (/** @type {Look} */ look) => !!look.settings.lesson && !look.settings.stealth,
  },
  panels: { lesson: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
});
