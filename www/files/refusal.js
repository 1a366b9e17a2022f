import { loadEngine } from "../engine/load.js";

/**
 * Throws one of the engine's errors, so that a file is refused in the same words as in the terminal.
 * @param {string} code
 * @param {string} detail
 * @returns {Promise<never>}
 */
export async function refuse(code, detail) {
  throw (await loadEngine()).listRefusal(code, detail);
}
