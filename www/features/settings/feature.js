// The settings of the next game, and the look.

export default /** @type {const} */ ({
  name: "settings",
  controls: { settings: { usual: true, showsLevel: true } },
  buttons: [
    {
      control: "settings",
      text: "settings",
      slot: "header",
      icon: "M4 7h8m4 0h4M4 17h3m4 0h9M14 5a2 2 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0",
    },
  ],
  panels: { settings: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
  texts: {
    settings: "Settings",
  },
});
