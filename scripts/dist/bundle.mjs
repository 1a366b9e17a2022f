// Bundles the site's modules, together with the files that they name.

import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { build, transformSync } from "esbuild";

const ASSET = /new URL\(\s*["']([^"']+)["'],\s*import\.meta\.url,?\s*\)/g;
/** How a module outside the site names one inside it. */
const SITE = /"(?:\.\.\/)+www\//g;
const STYLES = /\bcss`([^`$\\]*)`/g;

/**
 * @typedef {object} Sources
 * @property {string} www The site's folder.
 * @property {(file: string) => string} place Given a file that a module names with
 *   `new URL("…", import.meta.url)`, returns the expression that takes the place of that one.
 * @property {(file: string, source: string) => string} [edit] Changes a module before it is read.
 * @property {Record<string, string>} [made] Modules that are no file, imported as `made:NAME`.
 */

/** The paths of the module scripts in a page. @param {string} html */
export const modulesOf = (html) =>
  [...html.matchAll(/<script type="module" src="([^"]+)"/g)].map(([, path]) => path);

/** @param {string} css */
export const minifyStyles = (css) =>
  transformSync(css, { loader: "css", minify: true, charset: "utf8" }).code.trim();

/**
 * @param {Sources} sources
 * @param {import("esbuild").BuildOptions} options
 */
export function bundle({ www, place, edit = (_, source) => source, made = {} }, options) {
  /** @type {import("esbuild").Plugin} */
  const site = {
    name: "site",
    setup({ onLoad, onResolve }) {
      onResolve({ filter: /^made:/ }, ({ path }) => ({ path: path.slice(5), namespace: "made" }));
      onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({
        contents: made[path],
        resolveDir: resolve(www),
      }));
      onLoad({ filter: /\.m?js$/ }, async ({ path }) => ({
        contents: edit(path, await readFile(path, "utf8"))
          .replace(SITE, JSON.stringify(`${resolve(www)}/`).slice(0, -1))
          .replace(ASSET, (_, name) => place(resolve(dirname(path), name)))
          .replace(STYLES, (_, css) => `css\`${minifyStyles(css)}\``),
      }));
    },
  };
  return build({
    absWorkingDir: resolve(www),
    bundle: true,
    format: "esm",
    minify: true,
    logLevel: "warning",
    write: false,
    plugins: [site],
    ...options,
  });
}

/**
 * One script that holds a module and all that it imports.
 * @param {Sources} sources
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundleWhole(sources, entry, options) {
  const { outputFiles = [] } = await bundle(sources, { entryPoints: [entry], ...options });
  return outputFiles[0].text;
}
