// Loads the WebAssembly, once for every game on the page.

import { Fault } from "./fault.js";
import { startPlayer, startWhole } from "./start.js";

/** @typedef {typeof import("../pkg/evil_hangman.js")} Engine */
/**
 * What the player build has of the whole engine.
 * @typedef {Pick<Engine, "Game" | "Round" | "choices" | "levels" | "scoreAfter" | "secretList">
 *   & { WordList: Pick<Engine["WordList"], "isWritten" | "startWritten" | "checkSize"> }} Player
 */

/** @type {Map<() => Promise<Engine>, Promise<Engine>>} */
const started = new Map();

/** @param {() => Promise<Engine>} start */
function load(start) {
  const engine =
    started.get(start) ??
    start().catch((cause) => {
      started.delete(start);
      if (cause instanceof Fault) throw cause;
      const isBroken = cause instanceof WebAssembly.CompileError;
      throw new Fault("no-engine", isBroken ? "broken" : "connection");
    });
  started.set(start, engine);
  return engine;
}

/** The engine that plays every game. @returns {Promise<Player>} */
export const loadPlayer = () => load(startPlayer);

/**
 * The engine that also imports files and guesses. It may be another build than the player, whose
 * objects then mean nothing to it: pass only text and plain data between the two.
 */
export const loadWhole = () => load(startWhole);
