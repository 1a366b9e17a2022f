// The children's game: short words of a category with their pictures, and nothing about the cheat.

import { categoryOf } from "../../model/words.js";

/** @import { Settings } from "../../model/settings.js" */

export default /** @type {const} */ ({
  name: "children",
  uses: ["categories"],
  controls: { children: {} },
  mode: {
    applies: (/** @type {Settings} */ settings) => !!settings.forChildren && !!categoryOf(settings),
    load: () => import("./model/mode.js"),
    look: { drawing: "snowman", lowerCase: true },
  },
  preset: {
    control: "children",
    level: "child",
    text: "children.start",
    about: "children.about",
    settings: { level: "child", forChildren: true },
  },
  panels: { children: () => import("./panel.js") },
  texts: {
    "children.start": "Play the children’s game",
    "children.about":
      "Short words with pictures, the snowman, small letters, and the word read aloud.",
  },
});
