// The page as one file, which plays from a double click and makes no request.

import { readFileSync, readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { normalizePath } from "vite";
import { FEATURES } from "../../www/features/index.js";
import { TYPES } from "../lib/static-server.mjs";
import { assetOf } from "./assets.mjs";
import { bundle, swap } from "./bundle.mjs";
import { withoutRepeats } from "./notices.mjs";

/** @param {string} file */
function dataUrl(file) {
  const type = TYPES[extname(file)]?.replace(" ", "") ?? "application/octet-stream";
  return `data:${type};base64,${readFileSync(file, "base64")}`;
}

/** A file that unpack.js unpacks when it is fetched. @param {string} file */
const packedUrl = (file) =>
  `data:${TYPES[extname(file)].replace(" ", "")};gzip;base64,${gzipSync(assetOf(file), { level: 9 }).toString("base64")}`;

/** The browser loads a picture itself, so nothing could unpack it. @param {string} file */
const urlOf = (file) => (extname(file) === ".svg" ? dataUrl(file) : packedUrl(file));

/**
 * The licences have to travel with the words and the code.
 * @param {string} www
 * @param {string} notices
 */
function credits(www, notices) {
  const names = readdirSync(www, { recursive: true, encoding: "utf8" })
    .filter((name) => /^(?!pkg).*\b(CREDITS|LICENSE)/.test(name))
    .sort();
  const sections = [
    readFileSync(new URL("../../LICENSE", import.meta.url), "utf8"),
    ...withoutRepeats(names.map((name) => [name, readFileSync(join(www, name), "utf8")])),
    notices,
  ].map((text) => `<pre>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`);
  return `<footer>
      <button onclick="this.nextElementSibling.showModal()">Credits</button>
      <dialog id="credits" aria-label="Credits" tabindex="0" onclick="event.target === this && this.close()">
        <div><button onclick="this.closest('dialog').close()" autofocus>Close</button>${sections.join("<hr />")}</div>
      </dialog>
    </footer>`;
}

/**
 * The page's modules as the text of one script, with every file that they name inside it.
 * @param {string} checkout
 */
async function scriptOf(checkout) {
  const www = resolve(checkout, "www");
  /** @param {string} path */
  const source = (path) => normalizePath(resolve(checkout, path));
  const unpack = source("scripts/dist/browser/unpack.js");
  const [{ code }] = await bundle(checkout, {
    plugins: [
      swap(source("www/words/meanings/files.js"), source("scripts/dist/browser/no-meanings.js")),
    ],
    experimental: { renderBuiltUrl: (path) => urlOf(join(www, path)) },
    build: {
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: join(www, "page/main.js"),
        transform: { inject: { fetch: [unpack, "fetch"] } },
        output: { codeSplitting: false, assetFileNames: (file) => file.originalFileNames[0] },
      },
    },
  });
  // The first would end the script's element, and the second could keep its end tag from doing so.
  return code.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/**
 * @param {string} checkout With its WebAssembly built.
 * @param {string} out
 * @param {string} notices Those of the libraries in it.
 */
export async function makeSingleFile(checkout, out, notices) {
  const www = join(checkout, "www");
  const script = await scriptOf(checkout);
  const trouble = readFileSync(join(www, "page/trouble.js"), "utf8");
  const styles = [join(www, "page/page.css"), new URL("./single-file.css", import.meta.url)];
  const css = styles.map((file) => readFileSync(file, "utf8")).join("\n");
  // An embed would have no script to point at.
  const controls = [...FEATURES.controlsOf({ controls: "all" })].filter((name) => name !== "embed");

  /** @type {[RegExp, string][]} */
  const edits = [
    [/\s*<(script|link rel="manifest").*/g, ""],
    [/\s*<p id="(from-file|no-script)"[^]*?<\/p>/g, ""],
    [/href="icon\.svg"/g, `href="${dataUrl(join(www, "icon.svg"))}"`],
    [/<link rel="stylesheet".*/g, `<style>\n${css}</style>`],
    [/controls="all"/g, `controls="${controls.join(" ")}"`],
    [
      /<\/body>/g,
      `${credits(www, notices)}\n<script>${trouble}</script>\n<script type="module">${script}</script>\n</body>`,
    ],
  ];
  let html = readFileSync(join(www, "index.html"), "utf8");
  for (const [pattern, replacement] of edits) {
    if (!html.match(pattern)) throw new Error(`index.html has nothing that matches ${pattern}.`);
    html = html.replace(pattern, () => replacement);
  }
  await writeFile(out, html);
}
