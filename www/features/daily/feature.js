// The daily puzzle.

/** @import { Look } from "../../model/look.js" */
/** @import { Play } from "../../model/session.js" */
/** @import { Settings } from "../../model/settings.js" */

export default /** @type {const} */ ({
  name: "daily",
  uses: ["statistics"],
  controls: { daily: { menu: "daily.title", prominent: true } },
  endings: [
    {
      panel: "invitation",
      when: (/** @type {Play} */ play, /** @type {Look} */ look) =>
        look.controls.has("daily") &&
        !play.saveKey &&
        !play.mode.without?.(play).includes("invitation"),
    },
  ],
  mode: {
    applies: (/** @type {Settings} */ { daily }) => daily !== undefined,
    load: () => import("./model/mode.js"),
  },
  panels: { daily: () => import("./panel.js"), invitation: () => import("./invitation.js") },
  panelTexts: () => import("./texts.js"),
  texts: {
    daily: "Try the daily puzzle",
    "daily.caption": "Daily puzzle #{number}, {date}. Par {par}.",
    "daily.leave": "Back to my game",
    "daily.plain": "Daily puzzle #{number}, {date}.",
    "error.no-daily": "There is no daily puzzle for {date}. They run from {first} to today.",
    "share.daily": "Daily #{number}, {date}",
    "daily.title": "Daily puzzle",
  },
});
