// Loads the WebAssembly, once for every game on the page.
//
// There may be two engines, and an object of one means nothing to the other. So take `Game` from
// `engineOf(words)`, in lists.js.

import { Fault } from "./fault.js";
import { startLean, startWhole } from "./start.js";

/** @typedef {typeof import("../pkg/evil_hangman.js")} Engine */
/** @typedef {Pick<Engine, "Game" | "levels" | "choices"> & { WordList: Pick<Engine["WordList"], "start"> }} LeanEngine */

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

/** The whole engine. */
export const loadEngine = () => load(startWhole);

/**
 * An engine that plays games on the shipped lists, and may be able to read no other.
 * @returns {Promise<LeanEngine>}
 */
export const loadLeanEngine = () =>
  load(started.has(startWhole) && !started.has(startLean) ? startWhole : startLean);
