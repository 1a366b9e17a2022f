// How to play, and where the words come from.

export default /** @type {const} */ ({
  name: "help",
  controls: { help: { menu: "help.title", forPupils: true } },
  panels: { help: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
  texts: {
    "help.title": "How to play",
  },
});
