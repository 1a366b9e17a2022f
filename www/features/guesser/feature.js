// The game in which the computer guesses the player's word.

export default /** @type {const} */ ({
  name: "guesser",
  controls: { guesser: { menu: "guesser.title", prominent: true } },
  panels: { guesser: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
  texts: {
    "guesser.title": "The computer guesses",
  },
});
