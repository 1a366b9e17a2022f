// A word that one player sets for another, on one device or by a link.

/** @import { Settings } from "../../model/settings.js" */

export default /** @type {const} */ ({
  name: "friend",
  controls: { friend: { menu: "friend.title", prominent: true } },
  mode: {
    applies: (/** @type {Settings} */ { friend }) => friend !== undefined,
    load: () => import("./model/mode.js"),
    ownKeys: true,
  },
  panels: { friend: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
  texts: {
    "error.bad-friend": "The word in it is damaged.",
    "friend.title": "Play with a friend",
  },
});
