// Takes the place of www/engine/start.js in the folder.

// @ts-ignore Only scripts/build makes it.
import * as lean from "../../../www/pkg/lean/evil_hangman.js";
import { LEAN, WHOLE, early } from "./engines.js";

/** @param {string} url */
async function request(url) {
  const asked = early[url];
  delete early[url];
  return (await asked) ?? fetch(url);
}

export async function startLean() {
  await lean.default({ module_or_path: request(LEAN) });
  return lean;
}

export async function startWhole() {
  const [whole, response] = await Promise.all([
    import("../../../www/pkg/evil_hangman.js"),
    request(WHOLE),
  ]);
  await whole.default({ module_or_path: response });
  return whole;
}
