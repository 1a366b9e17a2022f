// Makes dist/ from www/.

import { makeFolder } from "./folder.mjs";
import { makeSingleFile } from "./single-file.mjs";

await makeFolder("www", "dist/embed");
await makeSingleFile("www", "dist/hangman.html");
