// Makes dist/ from www/. Usage: node scripts/dist/make.mjs [ADDRESS]

import { makeFolder } from "./folder.mjs";
import { crateNotices } from "./notices.mjs";
import { makeSingleFile } from "./single-file.mjs";

const given = process.argv[2];
const address = given ? new URL(given.replace(/\/?(index\.html)?$/, "/")) : undefined;
const notices = crateNotices();
await makeFolder(".", "dist/embed", { address, notices });
await makeSingleFile(".", "dist/hangman.html", notices);
