// Readers for the packages behind the languages other than English. Each takes the folder of one
// unpacked package.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** simplemma's tables are in a format of its own, so its own loader prints them. */
const PRINT_LEMMAS = `
import sys
from simplemma.strategies.dictionaries.dictionary_factory import _load_dictionary_from_disk as load
sys.stdout.buffer.writelines(b"%s\\t%s\\n" % pair for pair in load(sys.argv[1]).items())`;

/**
 * @param {string} command
 * @param {string[]} args
 * @param {{ input?: string, cwd?: string }} options
 */
const outputOf = (command, args, options) =>
  execFileSync(command, args, {
    encoding: "utf8",
    maxBuffer: Infinity,
    env: { ...process.env, LC_ALL: "C.UTF-8" },
    ...options,
  });

/**
 * Each word's uses in a billion words, from wordfreq. Its words are case-folded.
 * @param {string} folder
 * @param {string} msgpackFolder
 * @param {string} tag
 * @returns {Map<string, number>}
 */
export function readFrequencies(folder, msgpackFolder, tag) {
  const data = join(folder, "wordfreq/data");
  const [file] = ["large", "small"]
    .map((size) => `${size}_${tag}.msgpack.gz`)
    .filter((name) => readdirSync(data).includes(name));
  if (!file) throw new Error(`wordfreq has no language ${tag}`);
  const { decode } = createRequire(import.meta.url)(msgpackFolder);
  /** After a header, each band is a hundredth of a power of ten rarer. @type {string[][]} */
  const bands = decode(gunzipSync(readFileSync(join(data, file)))).slice(1);
  const uses = new Map();
  bands.forEach((words, band) => {
    for (const word of words) uses.set(word, Math.round(10 ** (9 - band / 100)));
  });
  return uses;
}

/**
 * Every form that simplemma knows, with its base form.
 * @param {string} folder
 * @param {string} tag
 * @returns {Generator<[form: string, base: string]>}
 */
export function* readLemmas(folder, tag) {
  const text = outputOf("python3", ["-B", "-c", PRINT_LEMMAS, tag], { cwd: folder });
  for (const [, form, base] of text.matchAll(/^(.+)\t(.+)$/gm)) yield [form, base];
}

/**
 * Those of `words` that a Hunspell dictionary accepts as they are written. It takes no name in
 * lower case.
 * @param {string} folder
 * @param {string[]} words
 */
export function spelledRight(folder, words) {
  const args = ["-d", join(folder, "index"), "-p", "/dev/null", "-i", "UTF-8", "-G"];
  return new Set(outputOf("hunspell", args, { input: `${words.join("\n")}\n` }).split("\n"));
}

/**
 * The headwords of a Hunspell dictionary.
 * @param {string} folder
 */
export const readHeadwords = (folder) =>
  new Set(readFileSync(join(folder, "index.dic"), "utf8").match(/^[^/\s]+/gm));

/**
 * German nouns that Wiktionary has as common nouns, and those that it has as names or abbreviations.
 * @param {string} folder
 */
export function readGermanNouns(folder) {
  const table = readFileSync(join(folder, "german_nouns/nouns.csv"), "utf8");
  const wordsOf = (/** @type {RegExp} */ row) =>
    new Set([...table.matchAll(row)].map(([, word]) => word));
  return {
    common: wordsOf(/^([^,\n]+),Substantiv,/gm),
    names: wordsOf(/^([^,\n]+),"[^"]*(?:Toponym|Vorname|Eigenname|Abkürzung)/gm),
  };
}

/**
 * The words that naughty-words flags.
 * @param {string} folder
 * @param {string} tag
 * @returns {Set<string>}
 */
export const readNaughty = (folder, tag) =>
  new Set(JSON.parse(readFileSync(join(folder, `${tag}.json`), "utf8")));

/**
 * The name of each emoji, from the Unicode CLDR. Flags are in a package of their own.
 * @param {string} folder
 * @param {string} derivedFolder
 * @param {string} tag
 * @returns {Map<string, string>}
 */
export function readEmojiNames(folder, derivedFolder, tag) {
  /** @type {(from: string, kind: string) => [string, { tts?: string[] }][]} */
  const entries = (from, kind) => {
    const text = readFileSync(join(from, kind, tag, "annotations.json"), "utf8");
    return Object.entries(JSON.parse(text)[kind].annotations);
  };
  const all = [...entries(folder, "annotations"), ...entries(derivedFolder, "annotationsDerived")];
  return new Map(all.map(([emoji, { tts }]) => [emoji, tts?.[0] ?? ""]));
}
