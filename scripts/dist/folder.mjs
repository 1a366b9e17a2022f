// The folder that a site owner uploads.
//
// Only its entrances keep their names. Every other script, the styles, the WebAssembly and the lists
// have a hash of their content in theirs, so that no cache can pair files from two releases.

import { readFileSync, readdirSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { assetOf } from "./assets.mjs";
import { bundleWhole, modulesOf } from "./bundle.mjs";
import { hashedName } from "./hash.mjs";
import { makeModules } from "./modules.mjs";
import { makePage } from "./page.mjs";

/** @typedef {Map<string, string | Uint8Array>} Files Contents by path. */

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const START = `export * from ${JSON.stringify(join(ROOT, "scripts/dist/browser/start.js"))};`;

/**
 * @param {string} www The site's folder, with its WebAssembly built.
 * @param {string} out Replaced whole.
 * @param {{ address?: URL, notices?: string }} [extras] Where the folder will be published, and the
 *   notices of the libraries in it.
 */
export async function makeFolder(www, out, { address, notices } = {}) {
  /** @param {string} file */
  const nameOf = (file) => relative(www, file).replaceAll(sep, "/");
  /** @type {Files} */
  const files = new Map([["LICENSE", readFileSync(join(ROOT, "LICENSE"))]]);
  if (notices) files.set("NOTICES.txt", notices);
  const placed = new Set();
  /** @param {string} root The way from a script to the folder. */
  const sourcesFrom = (root) => ({
    www,
    /** @type {(file: string, source: string) => string} */
    edit: (file, source) => (nameOf(file) === "engine/start.js" ? START : source),
    /** @param {string} file */
    place(file) {
      const content = assetOf(file);
      const name = hashedName(nameOf(file), content);
      files.set(name, content);
      placed.add(nameOf(file));
      return `new URL(${JSON.stringify(root + name)}, import.meta.url)`;
    },
  });

  const pages = readdirSync(www)
    .filter((name) => name.endsWith(".html"))
    .map((name) => ({ name: name.slice(0, -5), html: readFileSync(join(www, name), "utf8") }));
  // modules/ is one folder down, as most sources are, so `..` is still the site's root.
  const modules = await makeModules(
    sourcesFrom("../"),
    Object.fromEntries(pages.map(({ name, html }) => [name, modulesOf(html)])),
  );
  for (const [name, text] of modules.files) files.set(name, text);
  for (const { name, html } of pages) {
    const page = { name, html, script: modules.entrances[name], address };
    for (const [path, text] of await makePage(sourcesFrom("../"), page)) files.set(path, text);
  }
  files.set("engine.js", await bundleWhole(sourcesFrom("./"), join(ROOT, "npm/engine.js")));

  for (const entry of readdirSync(www, { recursive: true, withFileTypes: true })) {
    const name = nameOf(join(entry.parentPath, entry.name));
    const isBuilt = /^(pkg\/|\.)|\.(html|css|m?js|ts)$/.test(name) && name !== "service-worker.js";
    if (entry.isFile() && !isBuilt && !placed.has(name))
      files.set(name, readFileSync(join(www, name)));
  }

  await rm(out, { recursive: true, force: true });
  for (const [name, content] of files) {
    await mkdir(dirname(join(out, name)), { recursive: true });
    await writeFile(join(out, name), content);
  }
}
