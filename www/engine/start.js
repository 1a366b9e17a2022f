// How each build of the engine starts. Here the whole engine serves as the player too. scripts/build
// puts scripts/dist/browser/start.js in this file's place, which starts the smaller player build.

/** @returns {Promise<import("./load.js").Engine>} */
export const startWhole = () =>
  import("../pkg/evil_hangman.js").then(
    (module) => module.default().then(() => module),
    async () => (await import("./bundler-output.js")).instantiate(),
  );

export const startPlayer = startWhole;

/** The script, if there is one, that lets an embedded game start sooner. @type {string | null} */
export const HEAD_START = null;
