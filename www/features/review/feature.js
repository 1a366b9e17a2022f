// What really happened: the review of a game, its gist at the ending, and the X-ray.

import { knowsSecret } from "./secret.js";

/** @import { Look } from "../../model/look.js" */
/** @import { Play } from "../../model/session.js" */

/** The plain link to the review, for a player who knows of the cheat already. */
const TOLD = /** @type {const} */ ({ text: "review.title", style: "quiet link told" });

export default /** @type {const} */ ({
  name: "review",
  controls: { review: { usual: true, tells: true } },
  buttons: [
    {
      control: "review",
      text: "review",
      slot: "lure",
      style: "lure",
      variant: (/** @type {Play} */ play) => (knowsSecret(play) ? TOLD : undefined),
    },
  ],
  panels: {
    review: () => import("./panel.js"),
    gist: () => import("./gist.js"),
    xray: () => import("./xray.js"),
  },
  endings: [
    {
      panel: "gist",
      when: (/** @type {Play} */ play, /** @type {Look} */ look) =>
        look.controls.has("review") && !play.mode.without?.(play).includes("gist"),
    },
  ],
  overlay: { panel: "xray", when: (/** @type {Look} */ look) => look.xray },
  toggle: {
    setting: "xray",
    text: "settings.xray",
    state: (/** @type {Look} */ look) => (look.offersXray ? look.xray : undefined),
  },
  panelTexts: () => import("./texts.js"),
  texts: {
    review: "Or was it?",
    "review.title": "What really happened",
    "settings.xray": "X-ray: look behind the scenes",
  },
});
