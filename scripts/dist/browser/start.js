// Takes the place of www/engine/start.js in the folder.

// For `import *` the bundler adds a script of helpers, which would cost the element a round trip.
// @ts-ignore Only scripts/build makes it.
import init, { Game, WordList, choices, levels } from "../../../www/pkg/lean/evil_hangman.js";
import { LEAN, WHOLE, early } from "./engines.js";

/** @param {string} url */
async function request(url) {
  const asked = early[url];
  delete early[url];
  return (await asked) ?? fetch(url);
}

export async function startLean() {
  await init({ module_or_path: request(LEAN) });
  return { Game, WordList, choices, levels };
}

export async function startWhole() {
  const [whole, response] = await Promise.all([
    import("../../../www/pkg/evil_hangman.js"),
    request(WHOLE),
  ]);
  await whole.default({ module_or_path: response });
  return whole;
}
