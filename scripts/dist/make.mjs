// Makes dist/ from www/. Usage: node scripts/dist/make.mjs [ADDRESS]

import { LANGUAGES } from "../../www/words/catalogue.js";
import { faultsOf } from "../texts/check.mjs";
import { makeFolder } from "./folder.mjs";
import { crateNotices } from "./notices.mjs";
import { makeScormFiles } from "./scorm.mjs";
import { makeSingleFile } from "./single-file.mjs";

for (const tag of Object.keys(LANGUAGES).filter((tag) => tag !== "en")) {
  const faults = await faultsOf(tag);
  if (faults.length)
    throw new Error(`www/locales/${tag}/texts.json has faults:\n${faults.join("\n")}`);
}

const given = process.argv[2];
const address = given ? new URL(given.replace(/\/?(index\.html)?$/, "/")) : undefined;
const notices = crateNotices();
await makeFolder(".", "dist/embed", { address, notices });
await makeScormFiles(".", "dist/embed/scorm.zip", notices);
await makeSingleFile(".", "dist/hangman.html", notices);
