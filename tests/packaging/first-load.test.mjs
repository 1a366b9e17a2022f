// What a first visit to dist/embed/ downloads before the first guess, and in what order.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/lib/static-server.mjs";
import { readLink } from "../../www/model/links.js";
import { WordList, levels, initSync } from "../../www/pkg/evil_hangman.js";
import { LANGUAGES } from "../../www/words/catalogue.js";
import { drawn, press } from "../browser/support/game.mjs";
import { openDialog, playToEnd, viewAfter } from "../browser/support/play.mjs";
import { MODULES, ROOT, useSite } from "../browser/support/site.mjs";
import { PUPIL_LINK } from "./support/pupil-link.mjs";
import { copyOf } from "./support/scratch.mjs";
import { until } from "./support/webdriver.mjs";

/** Bytes, each file gzipped by itself. */
const BUDGET = { english: 188_000, translated: 203_000, daily: 198_000, pupil: 170_000 };

initSync({ module: readFileSync(`${ROOT}www/pkg/evil_hangman_bg.wasm`) });
const root = copyOf("dist/embed");
const site = useSite({ root, headers: { "Access-Control-Allow-Origin": "*" } });

/** A new tab, and the paths that it asks for, each as often as it does. */
async function watched(t, locale = "en") {
  const page = await (await site.profile(t, { locale })).newPage();
  const asked = [];
  page.on("request", (request) => asked.push(request.url().replace(site.url, "") || "index.html"));
  return { page, asked };
}

async function checkSize(t, budget, link, locale) {
  const { page, asked } = await watched(t, locale);
  await page.addInitScript(() =>
    addEventListener("hangman-start", () => {
      globalThis.early ??= performance.getEntriesByType("resource").map(({ name }) => name);
    }),
  );
  await page.goto(site.url + link);
  await page.locator("evil-hangman").evaluate((game) => game.guess("e"));
  assert.deepEqual(
    asked.filter((path, index) => path.includes("://") || asked.indexOf(path) < index),
    [],
    "It asks no other site, and for nothing twice.",
  );
  // A mode's decoration is no part of the wait, and may or may not have been asked for by now.
  const early = await page.evaluate(() => globalThis.early);
  const needed = asked.filter((path) => !path.endsWith(".js") || early.includes(site.url + path));
  // A headless browser does not ask for these two.
  const files = [...new Set([...needed, "icon.svg", "manifest.webmanifest"])];
  const sizes = files.map((file) => gzipSync(readFileSync(join(root, file))).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes <= budget, files.map((file, index) => `${file} ${sizes[index]}`).join("\n"));
  return asked;
}

for (const tag of Object.keys(LANGUAGES)) {
  test(`the page in ${tag} keeps to its budget and its language`, async (t) => {
    const asked = await checkSize(t, tag === "en" ? BUDGET.english : BUDGET.translated, "", tag);
    assert.deepEqual(
      asked
        .filter((path) => /\.(txt|json)$/.test(path))
        .map((path) => path.replace(/-\w{8}\./, "."))
        .sort(),
      tag === "en"
        ? ["words/standard-6-9.txt"]
        : [`locales/${tag}/texts.json`, `words/${tag}/standard-6-9.txt`],
    );
  });
}

test("the daily puzzle keeps to its budget", (t) =>
  checkSize(t, BUDGET.daily, "#daily=2026-12-01"));

test("a pupil's link keeps to its budget, and takes one engine", async (t) => {
  const { words } = await readLink(PUPIL_LINK.slice(1));
  assert.equal(new WordList(words, { punctuation: true }).text(), words, "Share writes it so.");
  const asked = await checkSize(t, BUDGET.pupil, PUPIL_LINK);
  assert.equal(asked.filter((path) => path.endsWith(".wasm")).length, 1);
});

/** With no answer to any of them, the engine, the words and the texts have all been asked for. */
async function checkAtOnce(t, address, count, locale) {
  const { page, asked } = await watched(t, locale);
  const DATA = /\.(wasm|txt|json)$/;
  const held = [];
  await page.route(DATA, (route) => held.push(route));
  await page.goto(address);
  await until(`${count} requests`, async () => held.length === count);
  await Promise.all(held.map((route) => route.continue()));
  await viewAfter(page);
  assert.equal(asked.filter((path) => DATA.test(path)).length, count);
  return asked;
}

test("the page asks for its engine, its words and its texts at once", async (t) => {
  const asked = await checkAtOnce(t, site.url, 3, "de");
  const html = readFileSync(join(root, "index.html"), "utf8");
  const scripts = asked.filter((path) => path.endsWith(".js"));
  assert.equal(scripts.length, 3);
  for (const path of scripts) assert.ok(html.includes(path), `${path} waits for another script`);
});

for (const { name } of levels()) {
  test(`so does a link to ${name}`, (t) => checkAtOnce(t, `${site.url}#level=${name}&seed=7`, 2));
}

test("so does the daily puzzle", (t) => checkAtOnce(t, `${site.url}#daily=2026-12-01`, 3));

test("the element on another origin is its entrance, one chunk, and then both files", async (t) => {
  const html = `<!doctype html><script type="module" src="${site.url}evil-hangman.js"></script><evil-hangman></evil-hangman>`;
  const host = await serve({ files: { "index.html": html } });
  t.after(host.close);
  const asked = await checkAtOnce(t, host.url, 2);
  assert.deepEqual(
    asked.filter((path) => path.endsWith(".js")).map((path) => path.replace(/-[\da-f]{10}/, "")),
    ["evil-hangman.js", "modules/game.js"],
  );
});

test("a head start asks for the engine before the element's code has come, and only once", async (t) => {
  const snippet = `<script async crossorigin src="${site.url}head-start.js"></script>
    <script type="module" src="${site.url}evil-hangman.js"></script><evil-hangman></evil-hangman>`;
  const host = await serve({ files: { "index.html": `<!doctype html>${snippet}${snippet}` } });
  t.after(host.close);
  const { page, asked } = await watched(t);
  const engines = () => asked.filter((path) => path.endsWith(".wasm")).length;
  const held = [];
  await page.route(MODULES, (route) => held.push(route));
  await page.goto(host.url, { waitUntil: "commit" });
  await until("the engine and the chunk", async () => engines() && held.length);
  await held[0].continue();
  await page.waitForLoadState();
  const guesses = await page
    .locator("evil-hangman")
    .evaluateAll((games) =>
      Promise.all(games.map(async (game) => (await game.guess("e")).guesses.length)),
    );
  assert.deepEqual([guesses, engines()], [[1, 1], 1]);
});

test("a head start waits for a game that is hidden or far down the page", async (t) => {
  const html = `<!doctype html><script async crossorigin src="${site.url}head-start.js"></script>
    <evil-hangman hidden></evil-hangman><p style="height: 9000px"></p><evil-hangman>Play</evil-hangman>`;
  const host = await serve({ files: { "index.html": html } });
  t.after(host.close);
  const { page, asked } = await watched(t);
  const hasAsked = async () => asked.some((path) => path.endsWith(".wasm"));
  await page.goto(host.url);
  await drawn(page);
  assert.equal(await hasAsked(), false);
  await page.getByText("Play").scrollIntoViewIfNeeded();
  await until("the engine", hasAsked);
});

test("a dialog asks for all its scripts at once", async (t) => {
  const { page, asked } = await watched(t);
  await page.goto(site.url);
  await openDialog(page, ".menu", "Menu");
  const held = [];
  await page.route(MODULES, (route) => held.push(route));
  const before = asked.length;
  await press(page, "Statistics");
  await until("its imports", async () => held.length > 1);
  await drawn(page);
  const count = held.length;
  await Promise.all(held.map((route) => route.continue()));
  await openDialog(page, ".stats");
  assert.equal(asked.slice(before).filter((path) => path.endsWith(".js")).length, count);
});

test("the dialogs of a game on shipped words need no second engine", async (t) => {
  const { page, asked } = await watched(t);
  await page.goto(`${site.url}#lives=2`);
  await playToEnd(page);
  for (const [name, ...way] of [
    ["review", "Or was it?"],
    ["share", "Share"],
    ["settings", "Settings"],
    ["stats", "Menu", "Statistics"],
  ]) {
    await openDialog(page, `.${name}`, ...way);
    await page.keyboard.press("Escape");
  }
  assert.equal(asked.filter((path) => path.endsWith(".wasm")).length, 1);
});
