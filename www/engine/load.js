// Loads the WebAssembly, once for every game on the page.

import { Fault } from "./fault.js";

/** @typedef {typeof import("../pkg/evil_hangman.js")} Engine */

/** @type {Promise<Engine> | undefined} */
let engine;

/** @returns {Promise<Engine>} */
export function loadEngine() {
  return (engine ??= import("../pkg/evil_hangman.js")
    .then(
      (module) => module.default().then(() => module),
      async () => (await import("./bundler-output.js")).instantiate(),
    )
    .catch((cause) => {
      engine = undefined;
      if (cause instanceof Fault) throw cause;
      throw new Fault(
        "no-engine",
        cause instanceof WebAssembly.CompileError ? "broken" : "connection",
      );
    }));
}
