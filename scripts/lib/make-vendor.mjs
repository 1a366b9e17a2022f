// Bundles the libraries that read zip and XML, since www/ has to work without node_modules/.

import { build } from "esbuild";
import { format, resolveConfig } from "prettier";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = new URL("../../", import.meta.url);
const LIBRARIES = ["sax", "unzipit"];
const ENTRY = `export { SAXParser } from "sax"; export { unzipRaw } from "unzipit";`;

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

/** The generated files, by their paths. @returns {Promise<Record<string, string>>} */
export async function vendorFiles() {
  const titles = LIBRARIES.map((name) => {
    const { version, license } = JSON.parse(read(`node_modules/${name}/package.json`));
    return `${name} ${version} (${license})`;
  });
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: fileURLToPath(ROOT) },
    absWorkingDir: fileURLToPath(ROOT),
    bundle: true,
    write: false,
    format: "esm",
    legalComments: "none",
    // Both libraries reach for parts of Node that the game never uses, and a bundler would warn.
    supported: { "dynamic-import": false },
    external: ["stream"],
    banner: { js: `// ${titles.join(", ")}. Made by scripts/make-vendor.` },
  });
  const style = await resolveConfig(new URL(import.meta.url));
  const licences = LIBRARIES.map(
    (name, index) => `${titles[index]}\n\n${read(`node_modules/${name}/LICENSE.md`).trim()}\n`,
  );
  return {
    "www/files/vendor/libraries.js": await format(outputFiles[0].text, {
      ...style,
      parser: "babel",
    }),
    "www/files/vendor/LICENSE-libraries.txt": licences.join(`\n${"-".repeat(72)}\n\n`),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of Object.entries(await vendorFiles()))
    writeFileSync(new URL(path, ROOT), text);
}
