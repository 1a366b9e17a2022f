// The fixed files of a SCORM package, as a zip. The page adds a list, a locale and the manifest to it.

import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { normalizePath } from "vite";
import { FIXED_NAMES, textsFileOf } from "../../www/features/gradebook/model/package.js";
import { addToZip, initSync } from "../../www/pkg/evil_hangman.js";
import { bundle, swap } from "./bundle.mjs";
import { earlyScript, plainTags } from "./page.mjs";

/** The shipped words are named too, but are left out, as no package asks for them. @param {import("vite").Rolldown.PreRenderedAsset} file */
function nameOf({ names: [name], originalFileNames: [path = name] }) {
  const language = path.match(/^locales\/(\w+)\//)?.[1];
  if (language) return textsFileOf(language);
  if (name.endsWith(".css")) return "game.css";
  return path.startsWith("pkg/player/") ? "game.wasm" : path;
}

/**
 * @param {string} checkout With its WebAssembly built.
 * @param {string} out
 * @param {string} notices Those of the libraries in it.
 */
export async function makeScormFiles(checkout, out, notices) {
  /** @param {string} path */
  const source = (path) => normalizePath(resolve(checkout, path));
  /** @type {(module: string, substitute: string) => import("vite").Plugin} */
  const swapped = (module, substitute) =>
    swap(source(`www/${module}`), source(`scripts/dist/browser/${substitute}`));
  const built = await bundle(checkout, {
    plugins: [
      swapped("page/embed.js", "scorm-page.js"),
      swapped("features/index.js", "scorm-features.js"),
      swapped("engine/start.js", "scorm-start.js"),
      earlyScript("trouble.js"),
      plainTags,
    ],
    build: {
      modulePreload: false,
      rolldownOptions: {
        input: source("www/embed.html"),
        output: { codeSplitting: false, entryFileNames: "game.js", assetFileNames: nameOf },
      },
    },
  });
  /** @type {Record<string, string | Uint8Array>} */
  const files = {
    "trouble.js": readFileSync(source("www/page/trouble.js")),
    "LICENSE.txt": `${readFileSync(source("LICENSE"))}\n${notices}`,
  };
  for (const file of built)
    files[file.fileName.replace("embed.html", "index.html")] =
      file.type === "chunk" ? file.code : file.source;
  initSync({ module: readFileSync(source("www/pkg/evil_hangman_bg.wasm")) });
  /** @type {Uint8Array} */
  let zip = new Uint8Array();
  for (const name of FIXED_NAMES) zip = addToZip(zip, name, Buffer.from(files[name]));
  await writeFile(out, zip);
}
