// A list as a SCORM package, whose marks go to the gradebook of a learning platform.
// The package has a table of features of its own, in which this one also has a mode.

export default /** @type {const} */ ({
  name: "gradebook",
  uses: ["round"],
  panels: { gradebook: () => import("./panel.js") },
  panelTexts: () => import("./texts.js"),
});
