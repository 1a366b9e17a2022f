// The model-labelled word sets in labels/. Each file opens by saying what it means.
import { readFileSync } from "node:fs";

/** @typedef {ReturnType<typeof readLabels>} Labels */

/**
 * Words are separated by white space, and `#` starts a comment.
 * @param {string} name
 */
function readLabel(name) {
  const text = readFileSync(new URL(`labels/${name}.txt`, import.meta.url), "utf8");
  return new Set(text.replace(/#.*/g, "").match(/\S+/g));
}

export function readLabels() {
  return {
    blocked: readLabel("blocked"),
    innocent: readLabel("innocent"),
    mature: readLabel("mature"),
    easy: readLabel("easy"),
    fair: readLabel("fair"),
    unfair: readLabel("unfair"),
  };
}
