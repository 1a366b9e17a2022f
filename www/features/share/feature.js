// Passing a game on: as a result, as a dare, or as a snippet for a site.

/** @import { Play } from "../../model/session.js" */

export default /** @type {const} */ ({
  name: "share",
  uses: ["review"],
  controls: {
    share: {},
    embed: { menu: "embed.title", tells: true, inside: { control: "share", text: "share.title" } },
  },
  buttons: [{ control: "share", text: "share", slot: "onward", style: "" }],
  panels: {
    share: () => import("./panel.js"),
    embed: () => import("./embed.js"),
    dare: () => import("./dare.js"),
  },
  endings: [
    {
      panel: "dare",
      when: (/** @type {Play} */ { settings, save }) => !!settings.dare && !save.round,
    },
  ],
  panelTexts: () => import("./texts.js"),
  texts: {
    "share.title": "Share",
    "embed.title": "Embed",
  },
});
