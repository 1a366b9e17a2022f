// How each engine starts. Here the two are one. scripts/build puts scripts/dist/browser/start.js in
// this file's place, which gives the folder a lean engine for its first load.

/** @returns {Promise<import("./load.js").Engine>} */
export const startWhole = () =>
  import("../pkg/evil_hangman.js").then(
    (module) => module.default().then(() => module),
    async () => (await import("./bundler-output.js")).instantiate(),
  );

export const startLean = startWhole;
