// The player's own word lists: reading, editing, keeping and sharing them.

export default /** @type {const} */ ({
  name: "lists",
  uses: ["gradebook"],
  controls: { lists: { menu: "lists.title", prominent: true, takesFiles: true } },
  panels: { lists: () => import("./panel.js"), skipped: () => import("./report.js") },
  wordChoices: () => import("./model/choices.js"),
  panelTexts: () => import("./texts.js"),
  texts: {
    "lists.title": "Your own words",
  },
});
