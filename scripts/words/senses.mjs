// Reads the senses of words from WordNet's database files.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Sense
 * @property {string} part Of speech: `noun`, `verb`, `adj` or `adv`.
 * @property {number} number Among the word's senses in that part of speech, from 1.
 * @property {string} gloss Without its examples.
 * @property {number} uses How often the sense is tagged in WordNet's sample of texts.
 * @property {boolean} isName Whether the word has a capital in this sense.
 */

/** In the order of the digits that stand for them in a sense key. A fifth marks an adjective too. */
const PARTS = ["noun", "verb", "adj", "adv"];

/** @type {(folder: string, file: string) => string[]} */
const linesOf = (folder, file) =>
  readFileSync(join(folder, "usr/share/wordnet", file), "utf8").match(/^\S.*/gm) ?? [];

/** The tags of each sense, by `word part number`. @param {string} folder */
function readUses(folder) {
  const pairs = linesOf(folder, "cntlist.rev").map((line) => {
    const [key, number, uses] = line.split(" ");
    const [word, [digit]] = key.split("%");
    return /** @type {const} */ ([`${word} ${PARTS[+digit - 1] ?? "adj"} ${number}`, +uses]);
  });
  return new Map(pairs);
}

/**
 * @param {string} folder Of the unpacked package.
 * @returns {Map<string, Sense[]>} By the word in lower case, with spaces between its parts.
 */
export function readSenses(folder) {
  const [senses, uses] = [new Map(), readUses(folder)];
  for (const part of PARTS) {
    const synsets = new Map(
      linesOf(folder, `data.${part}`).map((line) => [line.slice(0, 8), line]),
    );
    for (const line of linesOf(folder, `index.${part}`)) {
      const [headword, , count, ...fields] = line.trim().split(" ");
      const own = fields.slice(-count).map((offset, index) => {
        const [members, gloss] = `${synsets.get(offset)}`.split(" | ");
        return {
          part,
          number: index + 1,
          gloss: gloss.replace(/[;:]? *".*/, "").trim(),
          uses: uses.get(`${headword} ${part} ${index + 1}`) ?? 0,
          isName: !members.split(/[ (]/).includes(headword),
        };
      });
      const word = headword.replaceAll("_", " ");
      senses.set(word, [...(senses.get(word) ?? []), ...own]);
    }
  }
  return senses;
}
