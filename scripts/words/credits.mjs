// The credits and licences that travel with the lists of a language other than English.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} name The language's own name.
 * @param {import("./base-forms.mjs").Recipe} recipe
 * @param {import("./base-forms.mjs").Packages} folderOf
 * @returns {[name: string, text: string][]}
 */
export function creditFiles(name, { dictionary, nouns }, folderOf) {
  /** @type {[string, string][]} */
  const licences = [];
  const checks = [];
  if (dictionary) {
    const read = (/** @type {string} */ file) =>
      readFileSync(join(folderOf(dictionary), file), "utf8");
    const choices = JSON.parse(read("package.json")).license.match(/(?:MPL|BSD|MIT)[\w.-]*/);
    checks.push(
      `| npm package \`${dictionary}\` | Spelling, and what is a name | Those named in [LICENSE-DICTIONARY](LICENSE-DICTIONARY); packaged by Titus Wormer | ${choices[0]} |\n`,
    );
    licences.push(["LICENSE-DICTIONARY", read("license")]);
  }
  if (nouns) {
    checks.push(
      `| PyPI package \`${nouns}\` | Which nouns are names | Gregor Weichbrodt, from the German Wiktionary | CC BY-SA 4.0 |\n`,
    );
  }
  const credits = `# Credits for the word lists: ${name}

The lists in this folder, and this language's daily puzzles, are selected from the sources below and
shared under [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/). Keep this file with them.

| Source | Gave | By | Licence |
|---|---|---|---|
| PyPI package \`simplemma\` | Base forms | Adrien Barbaresi, from Michal Měchura's lemmatization lists, Wiktionary (Kaikki), FreeLing, spaCy, UniMorph and Wikinflection | MIT; its data under the ODbL and others that its repository lists |
| PyPI package \`wordfreq\` | How common a word is | Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, the freely available SUBTLEX lists of Marc Brysbaert and others, and more | CC BY-SA 4.0 |
${checks.join("")}| npm package \`naughty-words\` | Words to leave out | Shutterstock, Inc. and contributors | CC BY 4.0 |
| Unicode CLDR | The names of emoji in \`categories.txt\` | Unicode, Inc. | [LICENSE-UNICODE](../LICENSE-UNICODE) |

All other choices are model-labelled. No native speaker has checked them.
`;
  return [["CREDITS.md", credits], ...licences];
}
