// Makes a SCORM 1.2 package: the fixed files, a list, one locale and the manifest.

import { download } from "../../../engine/download.js";
import { loadWhole } from "../../../engine/load.js";
import { digest } from "../../../store/format.js";
import { write } from "../../../model/settings.js";
import { shippedFor } from "../../../model/words.js";
import { LANGUAGES } from "../../../words/catalogue.js";

/** The progress through so many fits in `cmi.suspend_data`. */
export const MOST_WORDS = 1000;

/** What scripts/dist/scorm.mjs puts in the zip of fixed files. The first is the page. */
export const FIXED_NAMES = [
  "index.html",
  "game.js",
  "game.css",
  "game.wasm",
  "trouble.js",
  "icon.svg",
  "LICENSE.txt",
];

/** The game's attributes, as a JSON object. */
export const LIST_FILE = "list.json";

/** Where the package's game looks for a locale's texts. @param {string} language */
export const textsFileOf = (language) => `texts-${language}.json`;

/**
 * @param {URL} fixed The zip of the fixed files.
 * @param {import("../../../model/settings.js").Settings} settings With the list written out.
 * @param {string} title
 */
export async function packageOf(fixed, settings, title) {
  const language = shippedFor(settings.locale ?? "") ?? "en";
  const address = LANGUAGES[language].texts?.();
  const [{ addToZip }, zip, texts] = await Promise.all([
    loadWhole(),
    download(fixed),
    address && download(address),
  ]);
  const encoded = (/** @type {string} */ text) => new TextEncoder().encode(text);
  const files = new Map([
    [LIST_FILE, encoded(JSON.stringify(write({ ...settings, noHelp: true })))],
  ]);
  if (texts) files.set(textsFileOf(language), texts.slice());
  const names = [...FIXED_NAMES, ...files.keys()];
  files.set("imsmanifest.xml", encoded(manifestOf(digest(`${settings.assignment}`), title, names)));
  return [...files].reduce((archive, [name, content]) => addToZip(archive, name, content), zip);
}

/** @type {(id: string, title: string, files: string[]) => string} */
function manifestOf(id, title, files) {
  // The schema allows 200 characters, and XML no control codes.
  const short = [...title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")].slice(0, 200).join("");
  const name = short.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="list" identifierref="game" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="${files[0]}">
${files.map((file) => `      <file href="${file}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}
