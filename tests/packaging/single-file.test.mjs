// dist/hangman.html, alone in a folder and opened from file://.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { giveUp } from "../browser/support/game.mjs";
import { errorsOf, press, useEverything, viewAfter } from "../browser/support/play.mjs";
import { PHONE, ROOT, useSite } from "../browser/support/site.mjs";
import { playWorkbook, shareWorkbook } from "../browser/support/workbook.mjs";
import { folder } from "./support/scratch.mjs";

const alone = folder({ "my game.html": readFileSync(`${ROOT}dist/hangman.html`) });
const address = pathToFileURL(`${alone}/my game.html`).href;
const site = useSite();

test("it has every dialog but Embed, every list and the daily puzzle, with no request", async (t) => {
  const page = await (await site.profile(t)).newPage();
  const errors = errorsOf(page);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  assert.ok(!(await useEverything(page)).includes("Embed"));
  assert.deepEqual([requests, errors], [[address], []]);
});

test("it follows a link, takes keys at once, and resumes after a reload", async (t) => {
  const page = await site.open(t, `${address}#length=4&lives=9`);
  assert.equal((await viewAfter(page)).pattern, "****");
  await page.keyboard.press("e");
  const view = await viewAfter(page, 1);
  await page.reload();
  assert.deepEqual((await viewAfter(page)).guesses, view.guesses);
});

test("it plays a Russian category to its picture, and a Turkish daily puzzle", async (t) => {
  const page = await site.open(t, `${address}#language=ru&category=animals`);
  assert.match((await giveUp(page)).word, /^[а-яё ]+$/);
  assert.match(await page.locator("[part~=picture]").textContent(), /^\p{Emoji}/u);

  const daily = await site.open(t, `${address}#language=tr&daily=2026-12-01`);
  assert.ok((await viewAfter(daily)).opening.length > 0);
  assert.match(await daily.locator(".keys").textContent(), /ĞHIİJ/);
});

test("it takes a workbook, and plays the link that it makes of it", async (t) => {
  await playWorkbook(await site.open(t, await shareWorkbook(await site.open(t, address))));
});

test("it shows its credits, and still fits a phone", async (t) => {
  const page = await site.open(t, address);
  await viewAfter(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), PHONE.height);
  await press(page, "Credits");
  const shown = await page.locator("#credits").innerText();
  for (const file of ["LICENSE", "www/words/LICENSE-SCOWL", "www/words/LICENSE-WORDNET"]) {
    assert.ok(shown.includes(readFileSync(ROOT + file, "utf8").trim()), file);
  }
});
