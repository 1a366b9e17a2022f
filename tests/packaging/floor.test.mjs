// The oldest browsers in which the game plays, and what an older one is told.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import { FLOOR, isInFloor } from "../../scripts/lib/floor.mjs";
import { POLICY, ROOT, useSite } from "../browser/support/site.mjs";
import { copyOf } from "./support/scratch.mjs";
import { start } from "./support/webdriver.mjs";

const dist = copyOf("dist");
const site = useSite({
  root: `${dist}/embed`,
  headers: { "Content-Security-Policy": POLICY },
  files: {
    "host.html": `<!doctype html><script type="module" src="evil-hangman.js"></script><evil-hangman></evil-hangman>`,
  },
});
const SINGLE_FILE = pathToFileURL(`${dist}/hangman.html`).href;
const TOO_OLD = new RegExp(
  `too old.*Safari ${FLOOR.safari}, Chrome ${FLOOR.chrome}, Firefox ${FLOOR.firefox}`,
  "s",
);

/** Where scripts/lib/setup.sh installs a Firefox. */
const binaryOf = (version) =>
  `${process.env.XDG_CACHE_HOME || `${homedir()}/.cache`}/evil-hangman/firefox-${version}/bin/FirefoxApp/firefox`;
const needs = (version) => ({ skip: !existsSync(binaryOf(version)) && `needs Firefox ${version}` });

async function firefox(t, version, prefs = {}) {
  const options = { binary: binaryOf(version), args: ["-headless"], prefs };
  const browser = await start({
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": options },
  });
  t.after(browser.quit);
  return browser;
}

// These run in the page.
function viewAfter(count) {
  const { view } = document.querySelector("evil-hangman");
  return view?.guesses.length === count && view;
}
function find(selector) {
  return document.querySelector("evil-hangman").shadowRoot.querySelector(selector);
}
function styleOf(selector, ...names) {
  const found = document.querySelector("evil-hangman").shadowRoot.querySelector(selector);
  return found && names.map((name) => getComputedStyle(found)[name]).join(" ");
}
function alerts() {
  const roots = [document, document.querySelector("evil-hangman").shadowRoot];
  const all = roots.flatMap((root) => [...(root?.querySelectorAll("[role=alert]") ?? [])]);
  const shown = all.filter((alert) => alert.offsetHeight).map((alert) => alert.textContent);
  return shown.length && shown;
}

test("Firefox 115 plays, in the colours of both themes", needs(FLOOR.firefox), async (t) => {
  const browser = await firefox(t, FLOOR.firefox, { "ui.systemUsesDarkTheme": 1 });
  const colours = () => browser.evaluate(styleOf, ".game", "backgroundColor", "color");
  const dress = (look) =>
    browser.evaluate(
      (look) => void Object.assign(document.querySelector("evil-hangman"), look),
      look,
    );
  await browser.goto(`${site.url}#lives=2`);
  await browser.waitFor(viewAfter, 0);
  assert.equal(await colours(), "rgb(24, 33, 32) rgb(242, 237, 223)");
  await dress({ theme: "light" });
  assert.equal(await colours(), "rgb(248, 242, 228) rgb(35, 31, 43)");
  await dress({ theme: "dark", contrast: "high" });
  assert.equal(await colours(), "rgb(0, 0, 0) rgb(255, 255, 255)");

  await browser.click(find, ".key");
  await browser.waitFor(viewAfter, 1);
  await browser.click(find, "[part~=settings]");
  await browser.click(find, ".tabs input");
  const chosen = await browser.waitFor(styleOf, ".tabs :checked + span", "borderTopWidth", "color");
  assert.equal(chosen, "3px rgb(159, 212, 255)");

  await browser.goto(SINGLE_FILE);
  await browser.waitFor(viewAfter, 0);
  const creditsShow = () => document.querySelector("#credits").offsetHeight > 0;
  assert.equal(await browser.evaluate(creditsShow), false);
  await browser.click(() => document.querySelector("footer button"));
  await browser.waitFor(creditsShow);
});

test("Firefox 100 is told once that it is too old, in each form", needs(100), async (t) => {
  const browser = await firefox(t, 100);
  const pages = ["", "?link#z=abc", "embed.html", "embed.html?z=abc", "host.html"];
  for (const address of [...pages.map((page) => site.url + page), SINGLE_FILE]) {
    await browser.goto(address);
    const [first, ...more] = await browser.waitFor(alerts);
    assert.match(first, TOO_OLD, address);
    assert.deepEqual(more, [], address);
  }
});

test("a browser that cannot parse the modules is told so too", async (t) => {
  const page = await (await site.profile(t)).newPage();
  await page.addInitScript(() => delete globalThis.CompressionStream);
  await page.route("**/modules/game-*.js", (route) => route.abort());
  for (const path of ["", "embed.html"]) {
    await page.goto(site.url + path);
    assert.match(await page.getByRole("alert").innerText(), TOO_OLD);
  }
});

for (const [lack, script] of Object.entries({
  WebAssembly: () => delete globalThis.WebAssembly,
  "a feature of WebAssembly": () => void (WebAssembly.validate = () => false),
})) {
  test(`and one that lacks ${lack}`, async (t) => {
    const page = await (await site.profile(t)).newPage();
    await page.addInitScript(script);
    await page.goto(site.url);
    assert.match(await page.getByRole("alert").innerText(), TOO_OLD);
  });
}

/** The features that the engine may use, by their names in Binaryen and in MDN's data. */
const WASM_FEATURES = {
  "bulk-memory": "bulk-memory-operations",
  multivalue: "multi-value",
  "nontrapping-float-to-int": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
};
const noBinaryen = !!spawnSync("wasm-opt", ["--version"]).error && "needs wasm-opt";

test("both engines use only the WebAssembly of the oldest browsers", { skip: noBinaryen }, () => {
  const { webassembly } = createRequire(import.meta.url)("@mdn/browser-compat-data");
  for (const name of Object.values(WASM_FEATURES)) assert.ok(isInFloor(webassembly[name]), name);
  // Mutable globals are part of WebAssembly 1.0.
  const flags = [...Object.keys(WASM_FEATURES), "mutable-globals"].map(
    (name) => `--enable-${name}`,
  );
  // Binaryen counts a part of each of two features separately.
  const allowed = [...flags, "--enable-bulk-memory-opt", "--enable-call-indirect-overlong"];
  for (const folder of ["pkg", "pkg/player"]) {
    const file = `${ROOT}www/${folder}/evil_hangman_bg.wasm`;
    const args = [file, "--mvp-features", ...flags, "--print-features"];
    const { status, stdout, stderr } = spawnSync("wasm-opt", args, { encoding: "utf8" });
    assert.equal(status, 0, stderr);
    // A file's own list of features adds to the flags.
    for (const used of stdout.match(/--enable-\S+/g)) assert.ok(allowed.includes(used), used);
  }
});

test("the linters refuse what is too new", async () => {
  const eslint = new ESLint({ cwd: ROOT });
  for (const code of ["[].toSorted();", "document.body.ariaLive;", "URL.canParse();", "/a/v;"]) {
    const [{ errorCount }] = await eslint.lintText(code, { filePath: `${ROOT}www/ui/new.js` });
    assert.ok(errorCount, code);
  }
  for (const code of [
    "a { --ink: light-dark(red, blue) }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a:has(b) { top: 0 }",
    "a { & b { top: 0 } }",
  ]) {
    const { errored } = await stylelint.lint({ code, cwd: ROOT, codeFilename: "www/new.css" });
    assert.ok(errored, code);
  }
});
