// What the page asks and says on the way from one game to another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seal } from "../../www/features/friend/model/secret.js";
import { AXE, audit } from "./support/audit.mjs";
import {
  followHints,
  giveUp,
  openFromMenu,
  playAgain,
  press,
  sees,
  type,
  view,
} from "./support/game.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite(AXE);

const QUESTION = "You have an unfinished game";

test("the game after a dare leaves the link, and outlasts its tab", async (t) => {
  const dare = await site.open(t, "#level=normal&seed=7&length=8");
  await giveUp(dare);
  await playAgain(dare);
  const next = await type(dare, "ea");
  assert.equal(dare.url(), site.url);
  const page = await dare.context().newPage();
  await dare.close();
  await page.goto(site.url);
  assert.deepEqual(await view(page), next);
});

test("each dialog that starts a game asks before it drops an unfinished one", async (t) => {
  const page = await site.open(t);
  const starts = [
    async () => (await press(page, "Settings"), press(page, "Start a new game")),
    async () => press(await openFromMenu(page, "Language"), "Start a new game"),
    async () => (await page.locator("button[part~=category]").click(), press(page, "Animals")),
  ];
  for (const start of starts) {
    const before = await type(page, "e");
    await start();
    await sees(page, QUESTION);
    await audit(page);
    await page.keyboard.press("Enter");
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.deepEqual(await view(page), before);
    await start();
    await sees(page, QUESTION);
    await press(page, "Start a new game");
    await view(page, ({ guesses }) => !guesses.length);
  }
});

test("a list is saved at once, and asks before it drops an unfinished game", async (t) => {
  const page = await site.open(t);
  const before = await type(page, "e");
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.getByLabel("Paste or type").fill("otter\nheron");
  await sees(dialog, "2 words read");
  await press(dialog, "Save and play");
  await sees(page, QUESTION);
  await page.keyboard.press("Enter");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await view(page), before);
  await (await openFromMenu(page, "Your own words")).locator(".cards .primary").click();
  await sees(page, QUESTION);
  await press(page, "Start a new game");
  await view(page, ({ guesses, pattern }) => !guesses.length && pattern === "*****");
});

test("a daily win brings no notice, and its button says where it leads", async (t) => {
  const page = await site.open(t, "#daily=2026-12-02");
  await page.evaluate(() => (navigator.storage.persist = async () => false));
  await followHints(page);
  await page.locator(".verdict").waitFor();
  assert.equal(await page.locator(".notice").count(), 0);
  await sees(await openFromMenu(page, "Statistics"), "may clear your lists");
  await press(page, "Close");
  await press(page, "Back to my game");
  await view(page, ({ opening }) => !opening.length);
  await giveUp(page);
  await sees(page, "Play again");
});

test("the daily puzzle offers no way back that it does not have", async (t) => {
  const framed = await site.open(t, "embed.html#daily=2026-12-02");
  await giveUp(framed);
  await sees(framed, "Play again");
  const page = await site.open(t, `#friend=${seal({ word: "otter" })}`);
  await type(page, "t");
  const dialog = await openFromMenu(page, "Puzzles");
  await dialog.locator(".month").waitFor();
  assert.equal(await dialog.getByText("Back to my game").count(), 0);
});

test("a score that is reset is gone from the ending and from the next dialog", async (t) => {
  const page = await site.open(
    t,
    `#friend=${seal({ word: "a", score: { setter: 0, points: [3, 2] } })}`,
  );
  await type(page, "a");
  await press(page, "Swap seats");
  await press(page, "Reset the score");
  await press(page, "Close");
  await sees(page.locator(".ending"), "Player 1 0");
  await press(page, "Swap seats");
  await sees(page, "Player 1 sets the word.");
  assert.deepEqual(await page.locator("dialog .score b").allTextContents(), ["0", "0"]);
});

test("a friend's link names the language of its word, unless that is no language", async (t) => {
  const linkIn = (language) => `#friend=${seal({ word: "gato", language })}`;
  await sees(await site.open(t, linkIn("es")), "Language of the words: Spanish");
  const page = await site.open(t, linkIn("es-x"));
  await sees(page, /A friend set this word|cannot be played/);
  assert.equal(await page.getByText("Language of the words").count(), 0);
});

test("after a reload with a dialog open, one Back leaves the page", async (t) => {
  const page = await site.open(t, "blank.html");
  await page.goto(site.url);
  const before = await type(page, "e");
  await press(page, "Settings");
  await page.waitForFunction(() => history.state === "dialog");
  await page.reload();
  assert.deepEqual(await view(page), before);
  await page.goBack();
  assert.match(page.url(), /blank\.html$/);
});

test("Back closes a dialog that a reload has opened again", async (t) => {
  const page = await site.open(t);
  await view(page);
  await openFromMenu(page, "Play with a friend");
  await page.reload();
  await sees(page, "Hand the device over");
  await page.waitForFunction(() => history.state === "dialog");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(page.url(), site.url);
});

test("Drawing follows the level in Settings until a drawing is chosen", async (t) => {
  const page = await site.open(t);
  await press(page, "Settings");
  const drawing = page.getByRole("combobox", { name: "Drawing" });
  const drawingAt = async (name) => {
    await page.getByRole("radio", { name }).check();
    return drawing.inputValue();
  };
  assert.deepEqual([await drawingAt("Child"), await drawingAt("Easy")], ["snowman", "gallows"]);
  await drawingAt("Child");
  await drawing.selectOption("gallows");
  assert.deepEqual([await drawingAt("Easy"), await drawingAt("Child")], ["gallows", "gallows"]);
});
