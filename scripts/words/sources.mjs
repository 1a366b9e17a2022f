// Readers for the source packages. Each takes the folder of one unpacked package.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const SCOWL_SIZES = [10, 20, 35, 40, 50];
const PLAYABLE = /^[a-z]{3,}$/;

/**
 * @typedef {object} WordNet
 * @property {Set<string>} noun Headwords, as are the next three.
 * @property {Set<string>} verb
 * @property {Set<string>} adj
 * @property {Set<string>} adv
 * @property {Set<string>} irregular Inflections that no suffix rule gives: `went`, `geese`.
 */

/** @param {string[]} path */
const readText = (...path) => readFileSync(join(...path), "utf8");

/**
 * American words of three or more letters a to z, each with the smallest SCOWL size that has it.
 * @param {string} folder
 * @returns {Map<string, number>}
 */
export function readScowl(folder) {
  const sizes = new Map();
  for (const size of SCOWL_SIZES) {
    for (const spelling of ["english", "american"]) {
      const words = readText(folder, `usr/share/dict/scowl/${spelling}-words.${size}`).split("\n");
      for (const word of words) {
        if (PLAYABLE.test(word) && !sizes.has(word)) sizes.set(word, size);
      }
    }
  }
  return sizes;
}

/**
 * @param {string} folder
 * @returns {WordNet}
 */
export function readWordNet(folder) {
  /** @param {string} file */
  const entries = (file) => readText(folder, "usr/share/wordnet", file).match(/^\S+/gm) ?? [];
  return {
    noun: new Set(entries("index.noun")),
    verb: new Set(entries("index.verb")),
    adj: new Set(entries("index.adj")),
    adv: new Set(entries("index.adv")),
    irregular: new Set(["noun.exc", "verb.exc"].flatMap(entries)),
  };
}

/**
 * How often each word occurs in SUBTLEX-US, 51 million words of subtitles. A word that is mostly
 * written with a capital is left out, since its count is that of a name: `smith`, `peter`.
 * @param {string} folder
 * @returns {Map<string, number>}
 */
export function readCounts(folder) {
  /** @type {{ word: string, count: number }[]} */
  const entries = JSON.parse(readText(folder, "index.json"));
  return new Map(
    entries.filter(({ word }) => PLAYABLE.test(word)).map(({ word, count }) => [word, count]),
  );
}

/**
 * The words that either profanity list is sure of. Below its top rating, `cuss` flags `church`.
 * @param {string} cussFolder
 * @param {string} naughtyWordsFolder
 * @returns {Promise<Set<string>>}
 */
export async function readFlagged(cussFolder, naughtyWordsFolder) {
  /** @type {{ cuss: Record<string, number> }} */
  const { cuss } = await import(pathToFileURL(join(cussFolder, "index.js")).href);
  /** @type {string[]} */
  const naughty = JSON.parse(readText(naughtyWordsFolder, "en.json"));
  return new Set([...Object.keys(cuss).filter((word) => cuss[word] === 2), ...naughty]);
}

/**
 * The copyright file of a Debian package.
 * @param {string} folder
 * @param {string} name
 */
export function readCopyright(folder, name) {
  return readText(folder, "usr/share/doc", name, "copyright");
}
