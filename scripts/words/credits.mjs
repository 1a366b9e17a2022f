// The credits and notices that travel with the lists, made from the sources in credited.mjs.
import { posix } from "node:path";
import { format } from "prettier";
import { CATALOGUE } from "./catalogue.mjs";
import { SOURCES } from "./credited.mjs";

/** @import { Source } from "./credited.mjs" */
/** @typedef {[path: string, text: string][]} Files The paths are in www/words/. */

/** What we share a language's lists under. The English ones keep SCOWL's terms. @param {string} tag */
const licencesOf = (tag) => (tag === "en" ? SOURCES[0].licences : ["CC-BY-SA-4.0"]);

/** The address of a licence's text. @param {string} id */
function addressOf(id) {
  const commons = id.toLowerCase().match(/^cc-(.+)-([\d.]+)$/);
  if (commons) return `https://creativecommons.org/licenses/${commons[1]}/${commons[2]}/`;
  if (id === "ODbL-1.0") return "https://opendatacommons.org/licenses/odbl/1-0/";
  return `https://spdx.org/licenses/${id}.html`;
}

/** What the page's help and `hangman credits` show. */
function creditsData() {
  const languages = CATALOGUE.languages.map(({ tag, name }) => ({
    tag,
    name,
    licences: licencesOf(tag),
  }));
  const ids = [...new Set([...languages, ...SOURCES].flatMap(({ licences }) => licences))].sort();
  return {
    languages,
    sources: SOURCES.map(({ name, by, url, licences, languages, gave, via, possible, notice }) => {
      return { name, by, url, licences, languages, gave, via, possible, notice };
    }),
    addresses: Object.fromEntries(ids.map((id) => [id, addressOf(id)])),
  };
}

/** @param {string} id */
const licenceLink = (id) => `[${id}](${addressOf(id)})`;

/** @param {Source[]} sources @param {string} folder That of the file which the table goes in. */
function table(sources, folder) {
  const rows = sources.map(({ name, url, gave, by, licences, notice, via }) => {
    const terms = licences.map(licenceLink).join(" and ") || "Not established";
    const file = notice && `: [${posix.basename(notice)}](${posix.relative(folder, notice)})`;
    const source = `[${name}](${url})${via ? `, through ${via}` : ""}`;
    return `| ${source} | ${gave} | ${by} | ${terms}${file ?? ""} |`;
  });
  return ["| Source | Gave | By | Licence |", "|---|---|---|---|", ...rows].join("\n");
}

const ENGLISH_OPENING = `This file is for English. Each other language's folder has a \`CREDITS.md\` of its own.

The words in \`easy.txt\`, \`standard.txt\`, \`standard-6-9.txt\` and \`large.txt\`, and in the daily puzzle's
\`../daily/words-1.txt\`, are a modified selection from SCOWL, and keep its terms. The words of
\`categories.txt\` are the names of emoji, or model-labelled words in their place. The
meanings in \`meanings/\` are shortened from WordNet, or are model-labelled texts in their place.`;

/** @param {import("./catalogue.mjs").Language} language */
function creditsPage({ tag, name, folder }) {
  const own = SOURCES.filter(({ languages }) => languages.includes(tag));
  const [known, possible] = [own.filter((one) => !one.possible), own.filter((one) => one.possible)];
  const databases = known.filter(({ licences }) => licences.includes("ODbL-1.0"));
  const paragraphs = [
    `# Credits for the word lists: ${name}`,
    tag === "en"
      ? ENGLISH_OPENING
      : `The lists in this folder, and this language's daily puzzles, are a modified selection from the sources
below, shared under ${licencesOf(tag).map(licenceLink).join(" and ")}.`,
    "Keep this file, and the `LICENSE-*` files that it links to, with the lists.",
    table(known, folder),
    // The ODbL asks for this sentence, and for the method of any alterations.
    ...databases.map(
      ({ name, url }) => `Contains information from [${name}](${url}), which is made available
here under the [Open Database License](${addressOf("ODbL-1.0")}) (ODbL). The method of
selection is \`scripts/make-words\`, in the game's source code.`,
    ),
    possible.length > 0 &&
      `simplemma also names these sources, without saying which of them gave which words:

${table(possible, folder)}`,
    `All other choices are model-labelled.${tag === "en" ? "" : " No native speaker has checked them."}`,
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

/** The credits as data, and each language's as a page. @returns {Promise<Files>} */
export const creditFiles = async () => [
  [
    "credits.json",
    await format(JSON.stringify(creditsData()), { parser: "json", printWidth: 100 }),
  ],
  .../** @type {Files} */ (
    CATALOGUE.languages.map((language) => [`${language.folder}CREDITS.md`, creditsPage(language)])
  ),
];

/**
 * The sources' own notices, word for word.
 * @param {import("./base-forms.mjs").Packages} folderOf
 * @returns {Files}
 */
export const noticeFiles = (folderOf) =>
  SOURCES.flatMap(({ notice, readNotice }) =>
    notice && readNotice ? [[notice, readNotice(folderOf)]] : [],
  );
