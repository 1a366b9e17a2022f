// Statistics, and the export and import of what is stored.

export default /** @type {const} */ ({
  name: "statistics",
  controls: { stats: { menu: "stats.title" } },
  panels: { stats: () => import("./panel.js") },
  backup: { control: "stats", text: "stats.export" },
  panelTexts: () => import("./texts.js"),
  texts: {
    "stats.export": "Export",
    "stats.title": "Statistics",
  },
});
