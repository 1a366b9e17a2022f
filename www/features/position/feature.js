// Help with a position from a game that is played elsewhere.

export default /** @type {const} */ ({
  name: "position",
  controls: { position: { menu: "position.title" } },
  panels: { position: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
  texts: {
    "position.title": "Help with a position",
  },
});
