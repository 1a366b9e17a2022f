// The choice of a language, for the interface and for the words.

/** The menu item has to be found by someone who cannot read the menu. */
const GLOBE = "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-6 5-6 13 0 18 6-5 6-13 0-18";

export default /** @type {const} */ ({
  name: "language",
  controls: { language: { menu: "language.title", icon: GLOBE } },
  panels: { language: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
  texts: {
    "language.title": "Language",
  },
});
