// What takes the room in the browser's storage, and the emptying of it.

export default /** @type {const} */ ({
  name: "storage",
  panels: { storage: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
});
