// Pupils' results: sending one as a link, and the teacher's table of them.

export default /** @type {const} */ ({
  name: "results",
  uses: ["round"],
  panels: { results: () => import("./panel.js"), send: () => import("./send.js") },
  link: { start: "#result=", panel: "results" },
  panelTexts: () => import("./texts.js"),
});
