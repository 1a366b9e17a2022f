// A tap too many, a held key and the Back button cost no game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, openFromMenu, press, sees, type, until, view } from "./support/game.mjs";
import { MODULES, hashed, useSite } from "./support/site.mjs";

const site = useSite();

/** A phone whose timers run only when the test lets time pass. */
async function phone(t, path) {
  const page = await (await site.profile(t, { hasTouch: true, isMobile: true })).newPage();
  await page.clock.install();
  await page.goto(site.url + path);
  await view(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  return page;
}

async function tap(page, part) {
  const { x, y, width, height } = await page.locator(part).boundingBox();
  const again = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await again();
  return again;
}

test("a tap that comes after the last life leaves the ending up", async (t) => {
  const page = await phone(t, "#words=ox&lives=1&opponent=perfect");
  await tap(page, ".key >> text=J");
  await view(page, ({ status }) => status === "lost");
  for (const part of ["again", "review"]) {
    await page.clock.runFor(350);
    await tap(page, `[part~=${part}]`);
  }
  assert.deepEqual([(await view(page)).status, await page.locator("dialog").count()], ["lost", 0]);
  await page.clock.runFor(200);
  await tap(page, "[part~=again]");
  await view(page, ({ status }) => status === "playing");
});

test("Enter, held after the winning word, leaves the ending up", async (t) => {
  const page = await site.open(t, "#words=ox");
  await press(page, "Guess word");
  await page.keyboard.type("ox");
  await page.keyboard.down("Enter");
  await view(page, ({ status }) => status === "won");
  await page.locator(".ending:not(.settling)").waitFor();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await drawn(page);
  assert.equal((await view(page)).status, "won");
});

test("tapping Give up twice, quickly or slowly, gives nothing up", async (t) => {
  const page = await phone(t, "#daily=2026-12-02");
  for (const gap of [100, 2000]) {
    const again = await tap(page, "[part~=give-up]");
    await page.clock.runFor(gap);
    await again();
    if (await page.locator(".doubt").isVisible()) await page.keyboard.press("Escape");
    assert.equal((await view(page)).status, "playing");
  }
});

test("with the whole-word field open, the keys spell the word", async (t) => {
  const page = await site.open(t, "#words=otter");
  await type(page, "t");
  await press(page, "Guess word");
  for (const key of ["O", "T, hit", "Z", "Erase a letter", "T, hit", "E"]) await press(page, key);
  await page.keyboard.press("r");
  assert.equal(await page.getByRole("textbox").inputValue(), "otter");
  await press(page, "Guess");
  assert.equal((await view(page, ({ status }) => status === "won")).misses, 0);
});

test("Back closes a dialog, and a closed dialog leaves nothing in the history", async (t) => {
  const page = await site.open(t, "blank.html");
  await page.goto(site.url);
  const before = await type(page, "e");
  const atRest = () => page.waitForFunction(() => history.state === "page");
  await openFromMenu(page, "Statistics");
  await page.evaluate(() => history.back());
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await view(page), before);
  await openFromMenu(page, "How to play");
  await page.keyboard.press("Escape");
  await atRest();
  await page.goBack();
  assert.match(page.url(), /blank\.html$/);
});

test("leaving a link's puzzle takes it out of the address, with no reload", async (t) => {
  const page = await site.open(t);
  const before = await type(page, "ea");
  const linked = await page.context().newPage();
  await linked.goto(`${site.url}#daily=2026-12-02`);
  await linked.evaluate(() => (globalThis.sameLoad = true));
  await press(await openFromMenu(linked, "Puzzles"), "Back to my game");
  assert.deepEqual(await view(linked, ({ opening }) => !opening.length), before);
  await linked.waitForFunction(() => history.state === "page" && !location.hash);
  assert.ok(await linked.evaluate(() => globalThis.sameLoad));
  await linked.reload();
  assert.deepEqual(await view(linked), before);
});

test("the element leaves its host's history alone", async (t) => {
  site.files["guest.html"] =
    `<!doctype html><script type="module" src="evil-hangman.js"></script><evil-hangman></evil-hangman>`;
  const page = await site.open(t, "guest.html");
  const trace = () => page.evaluate(() => [history.length, history.state]);
  const before = await trace();
  await press(page, "Settings");
  await sees(page, "Look and sound");
  assert.deepEqual(await trace(), before);
});

test("letters typed with Option, vowel signs and an input method's letters all count", async (t) => {
  const page = await site.open(t, "#words=łoś");
  const debug = await page.context().newCDPSession(page);
  const key = (key, modifiers) =>
    debug.send("Input.dispatchKeyEvent", { type: "keyDown", key, modifiers });
  const last = async (count) =>
    (await view(page, ({ guesses }) => guesses.length === count)).guesses.at(-1).guess;
  const ALT = 1;
  await view(page);
  await key("o", ALT);
  await key("ł", ALT);
  assert.equal(await last(1), "ł");

  await page
    .locator("evil-hangman")
    .evaluate((game) => Object.assign(game, { words: "पानी" }).guess("प"));
  await key("ा");
  assert.equal(await last(2), "ा");

  await page
    .locator("evil-hangman")
    .evaluate((game) => Object.assign(game, { words: "さくら" }).guess("ら"));
  for (const [count, [typed, letter]] of [
    ["s", "さ"],
    ["k", "く"],
  ].entries()) {
    await debug.send("Input.imeSetComposition", {
      text: typed,
      selectionStart: 1,
      selectionEnd: 1,
    });
    await debug.send("Input.insertText", { text: letter });
    assert.equal(await last(count + 2), letter);
  }
});

test("a part that does not load is told once, can be tried again, and blames no link", async (t) => {
  const page = await site.open(t);
  await view(page);
  await page.route(MODULES, (route) => route.abort());
  for (let tries = 0; tries < 3; tries++) await press(page, "Settings");
  await sees(page, "That did not load");
  assert.equal(await page.locator(".notice").count(), 1);
  await page.unrouteAll();
  await press(page, "Try again");
  await sees(page, "Look and sound");
  await until(async () => !(await page.locator(".notice").count()), "The notice stays.");

  for (const file of ["**/modules/*daily*", hashed("puzzles-1.txt"), "**/*.wasm"]) {
    const linked = await (await site.profile(t)).newPage();
    await linked.route(file, (route) => route.abort());
    await linked.goto(`${site.url}#daily=2026-12-02`);
    assert.doesNotMatch(await linked.getByRole("alert").innerText(), /link|http|wasm/i);
    await linked.unrouteAll();
    await press(linked, "Try again");
    await view(linked, ({ opening }) => opening.length);
  }
});

test("a long value in a link is quoted in part", async (t) => {
  const page = await site.open(t, `#level=${"x".repeat(5000)}`);
  assert.ok((await page.locator(".notice").innerText()).length < 300);
});
