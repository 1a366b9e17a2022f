// The page as one file, which plays from a double click and makes no request.

import { readFileSync, readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { controlsOf } from "../../www/element/attributes.js";
import { TYPES } from "../lib/static-server.mjs";
import { bundle } from "./bundle.mjs";

/** @param {string} file */
function dataUrl(file) {
  const type = TYPES[extname(file)]?.replace(" ", "") ?? "application/octet-stream";
  return `data:${type};base64,${readFileSync(file, "base64")}`;
}

/** The licences have to travel with the words and the code. @param {string} www */
function credits(www) {
  const notices = readdirSync(join(www, "words"))
    .filter((name) => /^(CREDITS|LICENSE)/.test(name))
    .sort()
    .map((name) => `${name}\n\n${readFileSync(join(www, "words", name), "utf8")}`);
  const sections = [
    readFileSync(new URL("../../LICENSE", import.meta.url), "utf8"),
    ...notices,
  ].map((text) => `<pre>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`);
  return `<footer>
      <button popovertarget="credits">Credits</button>
      <section id="credits" popover aria-label="Credits" tabindex="0">
        <button popovertarget="credits" autofocus>Close</button>${sections.join("<hr />")}
      </section>
    </footer>`;
}

/**
 * @param {string} www The site's folder, with its WebAssembly built.
 * @param {string} out
 */
export async function makeSingleFile(www, out) {
  const { outputFiles = [] } = await bundle(
    www,
    (file) => `new URL(${JSON.stringify(dataUrl(file))})`,
    { entryPoints: ["./page/main.js"], write: false },
  );
  // After `<!--`, a script's end tag may not end it. esbuild itself escapes `</script`.
  const script = outputFiles[0].text.replaceAll("<!--", "\\x3c!--");
  const styles = [join(www, "page/page.css"), new URL("./single-file.css", import.meta.url)];
  const css = styles.map((file) => readFileSync(file, "utf8")).join("\n");
  // An embed would have no script to point at.
  const controls = [...controlsOf({ controls: "all" })].filter((name) => name !== "embed");

  /** @type {[RegExp, string][]} */
  const edits = [
    [/\s*<(script|link rel="manifest").*/g, ""],
    [/\s*<p id="(from-file|no-script)"[^]*?<\/p>/g, ""],
    [/href="icon\.svg"/g, `href="${dataUrl(join(www, "icon.svg"))}"`],
    [/<link rel="stylesheet".*/g, `<style>\n${css}</style>`],
    [/controls="all"/g, `controls="${controls.join(" ")}"`],
    [/<\/body>/g, `${credits(www)}\n<script type="module">${script}</script>\n</body>`],
  ];
  let html = readFileSync(join(www, "index.html"), "utf8");
  for (const [pattern, replacement] of edits) {
    if (!html.match(pattern)) throw new Error(`index.html has nothing that matches ${pattern}.`);
    html = html.replace(pattern, () => replacement);
  }
  await writeFile(out, html);
}
