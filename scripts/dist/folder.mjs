// The folder that a site owner uploads.
//
// Only its entrances keep their names. Every other module, the WebAssembly and the lists have a hash
// of their content in theirs, so that no cache can pair files from two releases.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { cp, readFile, readdir, rm } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { bundle, modulesOf } from "./bundle.mjs";

/**
 * @param {string} www The site's folder, with its WebAssembly built.
 * @param {string} out Replaced whole.
 */
export async function makeFolder(www, out) {
  await rm(out, { recursive: true, force: true });
  const pages = (await readdir(www)).filter((name) => name.endsWith(".html"));
  const html = await Promise.all(pages.map((page) => readFile(join(www, page), "utf8")));

  /** New names by old. @type {Map<string, string>} */
  const assets = new Map();
  // The pages share the element, which therefore lands in modules/. That is one folder down, as its
  // sources are, so `..` is still the site's root.
  /** @param {string} file */
  const place = (file) => {
    const name = relative(www, file).replaceAll(sep, "/");
    const hashed = name.replace(/\.\w+$/, `-${hashOf(file)}$&`);
    assets.set(name, hashed);
    return `new URL(${JSON.stringify(`../${hashed}`)}, import.meta.url)`;
  };
  const { metafile } = await bundle(www, place, {
    entryPoints: ["evil-hangman.js", ...html.flatMap(modulesOf)].map((name) => `./${name}`),
    outbase: ".",
    outdir: resolve(out),
    splitting: true,
    chunkNames: "modules/[name]-[hash]",
    metafile: true,
  });

  for (const entry of await readdir(www, { recursive: true, withFileTypes: true })) {
    const name = relative(www, join(entry.parentPath, entry.name)).replaceAll(sep, "/");
    const wanted =
      assets.has(name) || !(name in (metafile?.inputs ?? {}) || /^(pkg\/|\.)/.test(name));
    if (entry.isFile() && wanted) await cp(join(www, name), join(out, assets.get(name) ?? name));
  }
  await cp(new URL("../../LICENSE", import.meta.url), join(out, "LICENSE"));
}

/** In the form of esbuild's own, which www/service-worker.js knows. @param {string} file */
const hashOf = (file) =>
  createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 8).toUpperCase();
