// Bundles the site's modules, together with the files that they name.

import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { build } from "esbuild";

const ASSET = /new URL\(\s*["']([^"']+)["'],\s*import\.meta\.url,?\s*\)/g;

/** The paths of the module scripts in a page. @param {string} html */
export const modulesOf = (html) =>
  [...html.matchAll(/<script type="module" src="([^"]+)"/g)].map(([, path]) => path);

/**
 * @param {string} www The site's folder.
 * @param {(file: string) => string} place Given a file that a module names with
 *   `new URL("…", import.meta.url)`, returns the expression that takes the place of that one.
 * @param {import("esbuild").BuildOptions} options
 */
export function bundle(www, place, options) {
  /** @type {import("esbuild").Plugin} */
  const assets = {
    name: "assets",
    setup({ onLoad }) {
      onLoad({ filter: /\.js$/ }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        return {
          contents: source.replace(ASSET, (_, name) => place(resolve(dirname(path), name))),
        };
      });
    },
  };
  return build({
    absWorkingDir: resolve(www),
    bundle: true,
    format: "esm",
    minify: true,
    logLevel: "warning",
    plugins: [assets],
    ...options,
  });
}
