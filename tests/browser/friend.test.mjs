// Playing with a friend, on one device and by a link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AXE, audit } from "./support/audit.mjs";
import { giveUp, openFromMenu, press, sees, type, view } from "./support/game.mjs";
import { openDialog } from "./support/play.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite(AXE);

const wordField = (page) => page.getByLabel("Word or phrase");
const points = (page) => page.locator(".ending .score b").allTextContents();

/** The buttons of an ending take no input at first. */
const settled = (page) => page.locator(".ending:not(.settling)").waitFor();

/** The link in the dialog's message. */
async function linkIn(page) {
  await sees(page, "does not encrypt it");
  return (await page.locator("dialog textarea").inputValue()).split("\n").at(-1);
}

/** All that the page holds: its address, its title, its markup and its fields. */
const everything = (page) =>
  page.locator("evil-hangman").evaluate((game) => {
    const fields = [...game.shadowRoot.querySelectorAll("input, textarea")];
    const markup = [game.ownerDocument.documentElement.outerHTML, game.shadowRoot.innerHTML];
    return [location.href, ...markup, ...fields.map(({ value }) => value)].join("\n");
  });

test("on one device, by keyboard, the two swap seats and the score survives a reload", async (t) => {
  const page = await site.open(t);
  const usual = await type(page, "e");
  await openFromMenu(page, "Play with a friend");
  await press(page, "Hand the device over");
  await sees(page, "Type a word or phrase with a letter");
  await page.getByLabel("Hide it as I type").check();
  await wordField(page).fill("Yak");
  await page.reload();
  assert.equal(await wordField(page).inputValue(), "Yak");
  const mask = (field) => getComputedStyle(field).webkitTextSecurity;
  assert.equal(await wordField(page).evaluate(mask), "disc");
  await audit(page);
  await wordField(page).press("Enter");
  await page.keyboard.type("A shaggy yak");
  await page.keyboard.press("Enter");
  await sees(page, "Player 2 is guessing.");
  await sees(page, "Clue: A shaggy ___");
  await type(page, "zyak");
  await page.reload();
  await sees(page, "Swap seats");
  assert.deepEqual(await points(page), ["0", "1"]);
  await audit(page);

  await press(page, "Swap seats");
  await sees(page, "Player 2 sets the word.");
  assert.equal(await wordField(page).inputValue(), "");
  await wordField(page).fill("gnu");
  await press(page, "Hand the device over");
  await sees(page, "Player 1 is guessing.");
  await giveUp(page);
  await sees(page, "Swap seats");
  assert.deepEqual(await points(page), ["0", "2"]);
  await settled(page);
  await press(page, "Back to my game");
  assert.deepEqual(await view(page, ({ status }) => status === "playing"), usual);
});

test("a link gives nothing away, and its result and a word go back", async (t) => {
  const setter = await site.open(t, "", { colorScheme: "dark" });
  await view(setter);
  const usualKeys = await setter.locator(".key").allTextContents();
  await openFromMenu(setter, "Play with a friend");
  await wordField(setter).fill("Piñata party");
  await setter.getByLabel(/^Clue/).fill("<b>Bang</b>");
  await press(setter, "Make a link");
  const link = await linkIn(setter);
  await audit(setter);
  await setter.reload();
  assert.equal(await linkIn(setter), link);

  await setter.goto(link);
  await sees(setter, "A friend set this word.");
  await openFromMenu(setter, "Play with a friend");
  assert.equal(await wordField(setter).inputValue(), "");

  const page = await site.open(t, link);
  await page.locator("evil-hangman").evaluate((game) => (game.xray = true));
  await sees(page, "Clue: <b>Bang</b>");
  assert.deepEqual(await page.locator(".key").allTextContents(), usualKeys);
  await type(page, "az");
  let seen = await everything(page);
  const titles = await (
    await openDialog(page, ".menu", "Menu")
  )
    .locator(".body button")
    .allTextContents();
  await page.keyboard.press("Escape");
  for (const way of [["Settings"], ...titles.map((title) => ["Menu", title])]) {
    await openDialog(page, ":not(.menu)", ...way);
    seen += await everything(page);
    await page.keyboard.press("Escape");
  }
  assert.doesNotMatch(seen, /pi.ata|party/i);
  assert.equal(await page.locator("[part~=hint]:visible, [part=xray]:visible").count(), 0);

  await type(page, "pintry");
  await sees(page, "Piñata party");
  await settled(page);
  await press(page, "Send the result back");
  const result = await page.locator("dialog textarea").inputValue();
  assert.equal(result, "Hangman · Your word\nWon with 1 miss.\n🟩❌🟩🟩🟩🟩🟩🟩");
  await page.keyboard.press("Escape");
  await press(page, "Set a word in return");
  await wordField(page).fill("ibis");
  await page.getByLabel(/^Clue/).press("Enter");
  assert.equal((await view(await site.open(t, await linkIn(page)))).pattern, "****");
});

test("a word that was typed and left is not there for the next person", async (t) => {
  const page = await site.open(t, "", { viewport: { width: 320, height: 256 } });
  await view(page);
  await openFromMenu(page, "Play with a friend");
  await wordField(page).fill("otter");
  await audit(page);
  await page.keyboard.press("Escape");
  await openFromMenu(page, "Play with a friend");
  assert.equal(await wordField(page).inputValue(), "");
});

test("a link with a damaged word gets a message and a normal game", async (t) => {
  const page = await site.open(t, "#friend=e30");
  await sees(page, "That link cannot be played. The word in it is damaged.");
  assert.equal((await view(page)).status, "playing");
});
