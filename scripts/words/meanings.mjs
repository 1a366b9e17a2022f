// One short meaning for each shipped English word, in files that are fetched one at a time.
import { readFileSync } from "node:fs";

/** @import { Sense } from "./senses.mjs" */
/** @typedef {{ part: string, text: string }} Meaning */

/** Two lines on a phone. */
export const LONGEST = 80;
const FILE_BYTES = 15_000;

/** A gloss's first definition, without its asides. @param {string} gloss */
export const shortened = (gloss) =>
  gloss
    .replace(/ ?\((?:[^()]|\([^()]*\))*\)/g, "")
    .split(";")[0]
    .replace(/`(.*?)'/g, "‘$1’")
    .replace(/^[ ,:]+|[ ,.:]+$/g, "");

/** The senses that are no names, the most used first. Among equals WordNet's order stays. @param {Sense[]} senses */
export const likeliestFirst = (senses) =>
  senses.filter(({ isName }) => !isName).sort((a, b) => b.uses - a.uses);

/** What labels/meanings.txt says of each word that it has. */
function readChoices() {
  const text = readFileSync(new URL("labels/meanings.txt", import.meta.url), "utf8");
  const lines = text.split("\n").filter((line) => line && !line.startsWith("#"));
  return new Map(lines.map((line) => /** @type {[string, string]} */ (line.split("\t"))));
}

/** @type {(senses: Sense[], choice?: string) => Meaning | undefined} */
export function meaningOf(senses, choice) {
  const [, part, text] = choice?.match(/^(noun|verb|adj|adv|other): (.+)/) ?? [];
  if (text) return { part, text };
  const sense = choice
    ? senses.find(({ part, number }) => choice === `${part} ${number}`)
    : likeliestFirst(senses)[0];
  if (!sense) return;
  const gloss = shortened(sense.gloss);
  // WordNet leaves the "to" out before most verbs.
  const infinitive = sense.part === "verb" && gloss.replace(/^(to )?/, "to ");
  return {
    part: sense.part,
    text: infinitive && infinitive.length <= LONGEST ? infinitive : gloss,
  };
}

/**
 * The files of www/words/meanings/. Each line has a key, a part of speech and a meaning. The key is a word
 * in lower case, or `word@category` where a category means another thing by it.
 * @param {string[]} words Each has to get a meaning.
 * @param {Map<string, Sense[]>} senses
 * @returns {[name: string, text: string][]}
 */
export function meaningFiles(words, senses) {
  const choices = readChoices();
  const keys = new Set([...words.map((word) => word.toLowerCase()), ...choices.keys()]);
  /** @type {{ first: string, text: string }[]} */
  const files = [];
  for (const [word, own] of groupedByWord([...keys].sort())) {
    const lines = own.map((key) => {
      const meaning = meaningOf(senses.get(word) ?? [], choices.get(key));
      if (!meaning?.text || meaning.text.length > LONGEST)
        throw new Error(
          `labels/meanings.txt needs a meaning of up to ${LONGEST} characters for ${key}`,
        );
      return `${key}\t${meaning.part}\t${meaning.text}\n`;
    });
    const last = files.at(-1);
    if (last && Buffer.byteLength(last.text + lines.join("")) <= FILE_BYTES)
      last.text += lines.join("");
    else files.push({ first: word, text: lines.join("") });
  }
  const nameOf = (/** @type {number} */ index) => `${index + 1}.txt`;
  const rows = files.map(
    ({ first }, index) => `  ["${first}", () => new URL("./${nameOf(index)}", import.meta.url)],\n`,
  );
  const index = `// Made by scripts/make-words.

/** Each file with the first word that it has, in order. @type {[string, () => URL][]} */
export const FILES = [\n${rows.join("")}];\n`;
  return [
    ["files.js", index],
    ...files.map(({ text }, at) => /** @type {[string, string]} */ ([nameOf(at), text])),
  ];
}

/** The keys of each word, which stay in one file. @param {string[]} keys */
function groupedByWord(keys) {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const key of keys) {
    const [word] = key.split("@");
    groups.set(word, [...(groups.get(word) ?? []), key]);
  }
  return groups;
}
