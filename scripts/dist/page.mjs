// A page of the folder: its tags point at bundled files, and a link to it gets a preview.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleWhole, minifyStyles } from "./bundle.mjs";
import { hashedName } from "./hash.mjs";

const STYLESHEET = /\s*<link rel="stylesheet" href="([^"]+)" \/>/g;
const CLASSIC = /\s*<script src="([^"]+)"><\/script>/g;
const MODULE = /\s*<script type="module" src="[^"]+"><\/script>/g;
const PICTURE = "icons/preview.png";

/** These bring words of their own. Every other game is on a shipped list. */
const OWN_WORDS = ["words", "src", "friend"];
const HEAD_START = `
  import { headStart } from ${JSON.stringify(fileURLToPath(new URL("./browser/head-start.js", import.meta.url)))};
  headStart(${JSON.stringify(OWN_WORDS)});`;

/**
 * @param {import("./bundle.mjs").Sources} sources
 * @param {{ name: string, html: string, script: string, address?: URL }} page
 * @returns {Promise<[string, string][]>} Its files by path.
 */
export async function makePage(sources, { name, html, script, address }) {
  /** @param {RegExp} tag */
  const pathsIn = (tag) => [...html.matchAll(tag)].map(([, path]) => path);
  const sheets = pathsIn(STYLESHEET).map((path) => readFileSync(join(sources.www, path), "utf8"));
  const styles = minifyStyles(sheets.join("\n"));
  const imports = pathsIn(CLASSIC).map((path) => `import "./${path}";`);
  const early = await bundleWhole(
    { ...sources, made: { early: imports.join("") + HEAD_START } },
    "made:early",
    { format: "iife", define: { "import.meta.url": "document.currentScript.src" } },
  );
  const [earlyPath, stylesPath] = [
    hashedName("modules/early.js", early),
    hashedName(`modules/${name}.css`, styles),
  ];
  const tags = [
    ...(name === "index" ? preview(html, address) : []),
    // A script that came after the styles would wait for them.
    `<script src="${earlyPath}"></script>`,
    `<script type="module" src="${script}"></script>`,
    `<link rel="stylesheet" href="${stylesPath}" />`,
  ];
  const page = [STYLESHEET, CLASSIC, MODULE]
    .reduce((text, tag) => text.replace(tag, ""), html)
    .replace(/\s*<\/head>/, (end) => tags.map((tag) => `\n    ${tag}`).join("") + end);
  return [
    [`${name}.html`, page],
    [earlyPath, early],
    [stylesPath, styles],
  ];
}

/**
 * Open Graph tags. They say no more than the page's own title, as a link may ask for `stealth`.
 * There is no `og:url`, which some programs would open in place of the link and its fragment.
 * @param {string} html
 * @param {URL} [address] Without it the picture's is relative, which not every program follows.
 */
function preview(html, address) {
  const properties = {
    "og:type": "website",
    "og:title": html.match(/<title>(.*?)<\/title>/)?.[1],
    "og:description": html.match(/name="description"\s+content="(.*?)"/)?.[1],
    "og:image": address ? new URL(PICTURE, address).href.replaceAll("&", "&amp;") : PICTURE,
    "og:image:width": 1200,
    "og:image:height": 630,
    "og:image:alt": "A half-drawn game of hangman",
  };
  return [
    ...Object.entries(properties).map(
      ([name, value]) => `<meta property="${name}" content="${value}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ];
}
