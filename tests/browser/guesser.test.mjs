// The computer guesses, and help with a position.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AXE, audit } from "./support/audit.mjs";
import { openFromMenu, press, sees, type, until, view } from "./support/game.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite(AXE);

const said = (page) => page.locator("dialog .said h3").textContent();

/** Does something, and waits for the computer to say another thing. */
async function move(page, action) {
  const before = await said(page);
  await action();
  await until(async () => (await said(page)) !== before, `Still: ${before}`);
}

/** Answers each letter truly, with digits and Enter alone. */
async function answerByKeys(page, word) {
  for (let letter; (letter = /letter (.)\?/.exec(await said(page))?.[1].toLowerCase());) {
    for (const [index, own] of [...word].entries())
      if (own === letter) await page.keyboard.press(`${index + 1}`);
    await move(page, () => page.keyboard.press("Enter"));
  }
}

async function begin(t, length, options) {
  const page = await site.open(t, "", options);
  await type(page, "e");
  await openFromMenu(page, "The computer guesses");
  await press(page, `${length} letters`);
  await sees(page, /I will miss at most \d+ times/);
  return page;
}

test("by keyboard alone it finds a word within its boast, across a reload", async (t) => {
  const page = await begin(t, 8);
  const usual = await view(page);
  await audit(page);
  await answerByKeys(page, "sandwich");
  await page.reload();
  await sees(page, /Is your word .SANDWICH/);
  await audit(page);
  await move(page, () => page.keyboard.press("Enter"));
  const score = await page.locator(".said p").textContent();
  const [, misses, par] = /forced (\d+) miss(?:es)?, against a par of (\d+)/.exec(score);
  assert.ok(+misses <= +par);
  await page.keyboard.press("Enter");
  await sees(page, "How many letters");
  await audit(page);
  await page.keyboard.press("Escape");
  assert.deepEqual(await view(page), usual);
});

test("places are toggles, a double click answers once, and an answer can be taken back", async (t) => {
  const page = await begin(t, 12);
  const first = await said(page);
  const place = (name) => page.getByRole("button", { name });
  await place("Place 11").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await place("Place 11").click();
  assert.match(
    await page.getByRole("button", { pressed: true }).getAttribute("aria-label"),
    /^Place 12: .$/,
  );
  await move(page, () => place("Done").dblclick({ delay: 60 }));
  assert.ok(await page.getByRole("button", { name: /^Place 12: / }).isDisabled());
  await sees(page, "Misses: 0 of");
  await move(page, () => press(page.getByRole("dialog"), "Undo"));
  assert.equal(await said(page), first);
  await press(page, "New word");
  await press(page, "Back to the last word");
  assert.equal(await said(page), first);
});

test("two quick taps mark both places of a double letter", async (t) => {
  const page = await begin(t, 8);
  for (const clickCount of [1, 2]) {
    await page.getByRole("button", { name: `Place ${clickCount}` }).hover();
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  assert.equal(await page.getByRole("button", { pressed: true }).count(), 2);
});

test("stumped, it admits a word that it lacks, or points to the answer that was wrong", async (t) => {
  const zoomed = { colorScheme: "dark", viewport: { width: 320, height: 256 } };
  const page = await begin(t, 7, zoomed);
  await answerByKeys(page, "zqxjéke");
  if (/Is your word/.test(await said(page))) await move(page, () => press(page, "No"));
  const tell = async (word) => {
    await page.getByLabel("What was your word?").fill(word);
    await page.keyboard.press("Enter");
  };
  await tell("<b>");
  await sees(page, "the board has a length of 7");
  await audit(page);
  await tell("Zqxjéke");
  await sees(page, /I did not know .ZQXJÉKE/);
  await press(page.getByRole("dialog"), "Undo");
  await tell("seaside");
  await sees(page, /One answer does not fit .SEASIDE/);
  await audit(page);
  const [, letter] = /the letter (.)\./.exec(await page.locator(".said p").textContent());
  await press(page, "Take that answer back");
  await sees(page, `Does it have the letter ${letter}?`);
});

test("a position gets its words, its best letter and its chances, and survives a reload", async (t) => {
  const page = await site.open(t);
  await openFromMenu(page, "Help with a position");
  await page.getByLabel("The board").fill("h?ng._n  *o_ld");
  await page.getByLabel("Missed letters").fill("g");
  await page.keyboard.press("Enter");
  await sees(page, '"g" is on the board, so it cannot also be a miss.');
  await page.getByLabel("Missed letters").fill("e, w");
  await page.keyboard.press("Enter");
  for (const reloads of [true, false]) {
    await sees(page, /^Best letter: [AMCU]$/);
    assert.ok((await page.locator(".tags li").allTextContents()).includes("hangman"));
    assert.ok((await page.locator(".chances li").allTextContents()).includes("M 100%"));
    if (reloads) await page.reload();
  }
  await audit(page);
  await page.getByLabel("The board").fill("zq__x _a_");
  await page.keyboard.press("Enter");
  await sees(page.locator(".advice"), "no word in the list fits: ZQ__X");
  await page.getByLabel("The board").fill("_");
  assert.equal(await page.locator(".advice, .chances").count(), 0);
});

test("an embed offers only what its controls name, and loads it when it is asked for", async (t) => {
  site.files["host.html"] = `<!doctype html><title>Host</title><link rel=icon href=icon.svg>
    <script type=module src=evil-hangman.js></script><evil-hangman></evil-hangman>`;
  const page = await (await site.profile(t)).newPage();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${site.url}host.html`);
  await view(page);
  assert.equal(await page.getByRole("button", { name: "Menu" }).count(), 0);
  await page.locator("evil-hangman").evaluate((game) => (game.controls = "guesser help"));
  await press(page, "Menu");
  await sees(page, "How to play");
  const items = await page.locator("dialog .body button").allTextContents();
  assert.deepEqual(items, ["The computer guesses", "How to play"]);
  assert.deepEqual(
    asked.filter((url) => /guesser|position|friend|large/.test(url)),
    [],
  );
});
