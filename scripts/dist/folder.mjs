// The folder that a site owner uploads.
//
// Only its entrances keep their names. Every other script, the styles, the WebAssembly and the lists
// have a hash in theirs, so that no cache can pair files from two releases.

import { readFileSync, readdirSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { normalizePath } from "vite";
import { assetOf } from "./assets.mjs";
import { bundle, swap } from "./bundle.mjs";
import { hashedName, withChecksum } from "./hash.mjs";
import { earlyScript, linkPreview, plainTags } from "./page.mjs";

/** @import { Plugin, Rolldown } from "vite" */

const ENTRANCES = ["evil-hangman.js", "index.html", "embed.html"];
/**
 * One chunk for the code that the entrances share and import at once, so that a first game waits
 * for no chain of imports.
 * @type {Rolldown.CodeSplittingGroup}
 */
const FIRST_GAME = { name: "game", tags: ["$initial"], minShareCount: 2, test: /\.js$/ };
/** The pages name these, and an installed copy of the game knows them by their addresses. */
const KEEP_NAMES = ["icon.svg", "manifest.webmanifest"];
/** Ten characters, so that no service worker takes it for the eight of a checksum. */
const HASH = "[hash:10]";

/**
 * @param {string} checkout With its WebAssembly built.
 * @param {string} out Replaced whole.
 * @param {{ address?: URL, notices?: string }} [extras] Where the folder will be published, and the
 *   notices of the libraries in it.
 */
export async function makeFolder(checkout, out, { address, notices } = {}) {
  /** @param {string} path */
  const source = (path) => normalizePath(resolve(checkout, path));
  const www = source("www");

  /** @type {(options: Rolldown.RolldownOptions, ...plugins: Plugin[]) => ReturnType<typeof bundle>} */
  const build = ({ output, ...options }, ...plugins) =>
    bundle(checkout, {
      plugins: [shrinkAssets(www), ...plugins],
      build: { rolldownOptions: { ...options, output: { ...fileNames(www), ...output } } },
    });

  /**
   * A classic script, which even a browser that is too old for the game can parse.
   * @type {(name: string, output?: Rolldown.OutputOptions) => ReturnType<typeof bundle>}
   */
  const buildClassic = (name, output) =>
    build({
      input: source(`scripts/dist/browser/${name}`),
      transform: { target: "es2015", define: { "import.meta.url": "document.currentScript.src" } },
      output: { format: "iife", minify: { compress: { target: "es2015" } }, ...output },
    });

  const early = await buildClassic("early.js");
  const headStart = await buildClassic("head-start.js", { entryFileNames: "[name].js" });
  const engine = await build({
    input: source("npm/engine.js"),
    output: { entryFileNames: "engine.js" },
  });
  const site = await build(
    {
      input: ENTRANCES.map((name) => source(`www/${name}`)),
      output: { codeSplitting: { groups: [FIRST_GAME] } },
    },
    swap(source("www/engine/start.js"), source("scripts/dist/browser/start.js")),
    swap(
      source("www/features/gradebook/fixed-files.js"),
      source("scripts/dist/browser/fixed-files.js"),
    ),
    swap("\0vite/preload-helper.js", source("scripts/dist/browser/preload.js")),
    earlyScript(early[0].fileName),
    plainTags,
    linkPreview(address),
  );

  const built = [...early, ...headStart, ...engine, ...site];
  const bundled = built.flatMap((file) => (file.type === "asset" ? file.originalFileNames : []));
  const files = new Map([
    ["LICENSE", readFileSync(source("LICENSE"))],
    ...(notices ? [/** @type {const} */ (["NOTICES.txt", notices])] : []),
    ...plainFiles(www).filter(([name]) => !bundled.includes(name)),
    ...built.map((file) => /** @type {const} */ ([file.fileName, contentOf(file)])),
  ]);
  await rm(out, { recursive: true, force: true });
  for (const [name, content] of files) {
    await mkdir(dirname(join(out, name)), { recursive: true });
    await writeFile(join(out, name), content);
  }
}

/**
 * Scripts and styles go in modules/. That is one folder down, as the sources are, so `..` is still
 * the site's root. Other files stay where they were, as the worker tells their language by their path.
 * @param {string} www
 * @returns {Rolldown.OutputOptions}
 */
const fileNames = (www) => ({
  hashCharacters: "hex",
  entryFileNames: ({ name }) =>
    name === "evil-hangman" ? "[name].js" : `modules/[name]-${HASH}.js`,
  // Every feature has a panel.js, so a feature's chunks carry its name.
  chunkFileNames({ moduleIds }) {
    const feature = moduleIds.at(-1)?.match(/\/www\/features\/(\w+)\//)?.[1];
    return `modules/${feature ? `${feature}-` : ""}[name]-${HASH}.js`;
  },
  assetFileNames({ names: [name], originalFileNames: [path] }) {
    if (name.endsWith(".css")) return `modules/[name]-${HASH}.css`;
    return KEEP_NAMES.includes(path) ? path : hashedName(path, assetOf(join(www, path)));
  },
});

/** @type {(www: string) => Plugin} */
const shrinkAssets = (www) => ({
  name: "shrink-assets",
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type === "asset" && /\.(txt|json)$/.test(file.fileName))
        file.source = assetOf(join(www, file.originalFileNames[0]));
    }
  },
});

/** @param {Rolldown.OutputChunk | Rolldown.OutputAsset} file */
function contentOf(file) {
  // The minifier writes strings between backticks. The service workers that visitors have installed
  // find the files of a new release by their paths, and know those only between quotes.
  if (file.type === "chunk")
    return withChecksum(file.code.replace(/(?<=(?:import|new URL)\()`([\w./-]+)`/g, '"$1"'));
  return file.fileName.endsWith(".css") ? withChecksum(`${file.source}`) : file.source;
}

/**
 * The files of www/ that are no source of a bundle, such as the icons, the licences and the worker.
 * @param {string} www
 * @returns {[string, Uint8Array][]}
 */
const plainFiles = (www) =>
  readdirSync(www, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => normalizePath(relative(www, join(entry.parentPath, entry.name))))
    .filter(
      (name) => name === "service-worker.js" || !/^(pkg\/|\.)|\.(html|css|m?js|ts)$/.test(name),
    )
    .map((name) => [name, readFileSync(join(www, name))]);
