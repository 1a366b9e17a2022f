// A word for a friend, as the value of the `friend` setting. docs/links.md describes it.

import { Fault } from "../../../engine/fault.js";
import { fromBase64, toBase64 } from "../../../link/base64.js";
import { isScore } from "../../../store/format.js";

/** @import { Score, Secret } from "../../../pkg/evil_hangman.js" */

/**
 * With an `id`, the same word is a new game each time that it is set. A `score` is that of two
 * players on one device, before this word.
 * @typedef {Secret & { id?: string, score?: Score }} Sealed
 */

/** So that no attribute, address or stored entry shows the word. It is no encryption. @param {Sealed} secret */
export const seal = (secret) => toBase64(new TextEncoder().encode(JSON.stringify(secret)));

/** @type {(sealed: string) => Sealed} */
export function unseal(sealed) {
  try {
    const { word, clue, language, plainLetters, id, score } = JSON.parse(
      new TextDecoder().decode(fromBase64(sealed)),
    );
    const texts = [word, clue ?? "", language ?? ""];
    const isSound =
      texts.every((text) => typeof text === "string") &&
      [undefined, true, false].includes(plainLetters) &&
      (score === undefined || isScore(score));
    if (isSound) return { word, clue, language, plainLetters, id, score };
  } catch {
    // Refused below, as any other value is.
  }
  throw new Fault("bad-friend");
}
