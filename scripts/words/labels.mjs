// The model-labelled word sets: English in labels/, the others in languages/.
import { readFileSync } from "node:fs";

/** @typedef {ReturnType<typeof readLabels>} Labels */

/**
 * Words are separated by white space, and `#` starts a comment.
 * @param {string} name
 */
export function readLabel(name, folder = "labels") {
  const text = readFileSync(new URL(`${folder}/${name}.txt`, import.meta.url), "utf8");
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

/**
 * A test for the words of a label in which `*` stands for any letters. It ignores capitals.
 * @param {Set<string>} label
 * @returns {(word: string) => boolean}
 */
export function matcherOf(label) {
  const entries = [...label].map((entry) => entry.toLowerCase());
  const exact = new Set(entries);
  const patterns = entries.filter((entry) => entry.includes("*"));
  const pattern = new RegExp(`^(?:${patterns.join("|").replaceAll("*", ".*")})$`, "i");
  return (word) => exact.has(word.toLowerCase()) || pattern.test(word);
}
