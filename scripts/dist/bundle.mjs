// Vite, with the settings that all our builds share.

import { join, resolve } from "node:path";
import { transform } from "lightningcss";
import { build, mergeConfig } from "vite";
import { FLOOR } from "../lib/floor.mjs";

/** @import { InlineConfig, Plugin, Rolldown } from "vite" */

const TARGET = Object.entries(FLOOR).map(([browser, version]) => `${browser}${version}`);
/** Lightning CSS wants a byte for each part of a version. */
const targets = Object.fromEntries(
  Object.entries(FLOOR).map(([browser, version]) => {
    const [major, minor = 0] = version.split(".").map(Number);
    return [browser, (major << 16) | (minor << 8)];
  }),
);

/** Vite takes the templates that www/ui/sheets.js marks as CSS for plain strings. @type {Plugin} */
const minifyTemplates = {
  name: "minify-templates",
  transform: (source, filename) =>
    source.replace(/\bcss`([^`$]*)`/g, (_, css) => {
      const { code } = transform({ filename, code: Buffer.from(css), minify: true, targets });
      return `css\`${code}\``;
    }),
};

/**
 * Builds from a checkout's www/, and writes nothing.
 * @param {string} checkout
 * @param {InlineConfig} config
 */
export async function bundle(checkout, config) {
  /** @type {InlineConfig} */
  const shared = {
    configFile: false,
    root: join(resolve(checkout), "www"),
    // Addresses are relative, as the folder may be put under any path.
    base: "./",
    logLevel: "warn",
    plugins: [minifyTemplates],
    build: {
      write: false,
      // The sources run in these as they are. This keeps the minifiers from writing anything newer.
      target: TARGET,
      modulePreload: { polyfill: false },
      assetsInlineLimit: 0,
      rolldownOptions: {
        // An entrance exports only what its source does, so no other script has to import it. A host
        // may add a query to its address, and an import without that would run it a second time.
        preserveEntrySignatures: "strict",
        // Front-coding the lists is most of a build, which needs no warning.
        checks: { bundlerTimings: false },
      },
    },
  };
  return /** @type {Rolldown.RolldownOutput} */ (await build(mergeConfig(shared, config))).output;
}

/** Puts one module in the place of another. @type {(module: string, substitute: string) => Plugin} */
export const swap = (module, substitute) => ({
  name: "swap",
  enforce: "pre",
  load: (id) => (id === module ? `export * from ${JSON.stringify(substitute)};` : null),
});
