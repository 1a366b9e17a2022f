// The catalogue of shipped words, and the modules that bring it to the page.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Language docs/dictionaries.md describes the fields.
 * @property {string} tag
 * @property {string} name
 * @property {string} folder
 * @property {string[]} lists
 * @property {boolean} plainLetters
 * @property {string} alphabet
 * @property {string} keyboard
 * @property {string} meaning
 * @property {Record<string, number[]>} spare
 */

/** @type {{ categories: { name: string, picture: string }[], languages: Language[] }} */
export const CATALOGUE = JSON.parse(
  readFileSync(new URL("../../www/words/catalogue.json", import.meta.url), "utf8"),
);

const NOTICE = "// Made from www/words/catalogue.json by scripts/make-words.";

/** A bundler finds a file only where its address is written out. @param {string} path */
const address = (path) => `() => new URL("./${path}.txt", import.meta.url)`;

/** @param {(language: Language) => string[]} fieldsOf */
const table = (fieldsOf) =>
  CATALOGUE.languages
    .map((language) => {
      const fields = fieldsOf(language).map((field) => `    ${field},\n`);
      return `  ${language.tag}: {\n${fields.join("")}  },\n`;
    })
    .join("");

/** The text of each module, by its path in www/. @returns {[path: string, text: string][]} */
export function catalogueModules() {
  const languages = table(({ name, folder, lists, plainLetters, alphabet, keyboard, meaning }) => [
    ...Object.entries({ name, plainLetters, alphabet, keyboard, meaning }).map(
      ([field, value]) => `${field}: ${JSON.stringify(value)}`,
    ),
    `lists: { ${lists.map((list) => `${list}: ${address(folder + list)}`).join(", ")} }`,
    `usual: ${address(`${folder}standard-6-9`)}`,
    `categories: ${address(`${folder}categories`)}`,
    ...(folder ? [`texts: () => new URL("../locales/${folder}texts.json", import.meta.url)`] : []),
  ]);
  const pictures = CATALOGUE.categories.map(({ name, picture }) => `${name}: "${picture}"`);
  const daily = table(({ folder }) =>
    ["words", "puzzles", "run"].map((name) => `${name}: ${address(`${folder}${name}-1`)}`),
  );
  return [
    [
      "words/catalogue.js",
      `${NOTICE}

/**
 * @typedef {object} Language
 * @property {string} name What it calls itself.
 * @property {boolean} plainLetters Whether a plain letter finds its accented forms.
 * @property {string} alphabet Its keys, in the order of the engine.
 * @property {string} keyboard The rows of its usual keyboard, between spaces.
 * @property {string} meaning The address of a word's meaning, less the word.
 * @property {Record<string, () => URL>} lists
 * @property {() => URL} usual The words of \`standard\` with 6 to 9 letters, front-coded.
 * @property {() => URL} categories
 * @property {() => URL} [texts] The interface. Its English is in the code.
 */

/** A picture for each category, by its name. */
export const CATEGORIES = { ${pictures.join(", ")} };

/** @type {Record<string, Language>} */
export const LANGUAGES = {
${languages}};
`,
    ],
    [
      "daily/tables.js",
      `${NOTICE}

/** @type {Record<string, { words: () => URL, puzzles: () => URL, run: () => URL }>} */
export const TABLES = {
${daily}};
`,
    ],
  ];
}
