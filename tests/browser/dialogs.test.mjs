// Dialogs on a slow or broken line, and messages that must be on the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, openFromMenu, press, sees, until, view } from "./support/game.mjs";
import { MODULES, PHONE, hashed, useSite } from "./support/site.mjs";

const site = useSite();

async function askForGuesser(t, route) {
  const page = await site.open(t);
  await view(page);
  await press(page, "Menu");
  await sees(page, "The computer guesses");
  await page.route(MODULES, route);
  await press(page, "The computer guesses");
  return page;
}

/** Asks for a panel whose own script comes only when `arrive` is called. */
async function askSlowly(t) {
  let held;
  const page = await askForGuesser(t, (route) => {
    if (!held && route.request().url().includes("guesser")) held = route;
    else route.continue();
  });
  await page.locator("dialog [aria-busy=true]").waitFor();
  await until(() => held, "The panel was not asked for.");
  async function arrive() {
    await held.continue();
    await page.evaluate((url) => import(url).then(() => {}), held.request().url());
    await drawn(page);
  }
  return { page, arrive };
}

test("a slow dialog does not replace one that was asked for later", async (t) => {
  const { page, arrive } = await askSlowly(t);
  await press(page, "Play with a friend");
  const word = page.locator("dialog input").first();
  await word.fill("zebra");
  await arrive();
  assert.equal(await word.inputValue(), "zebra");
});

test("a slow dialog stays shut once the menu has been closed", async (t) => {
  const { page, arrive } = await askSlowly(t);
  await page.keyboard.press("Escape");
  await arrive();
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("the menu does not cover the notice of a dialog that did not load", async (t) => {
  const page = await askForGuesser(t, (route) => route.abort());
  await sees(page, "That did not load");
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("what an import brought is said on the screen, however many rows it adds", async (t) => {
  const page = await site.open(t);
  await view(page);
  const dialog = await openFromMenu(page, "Statistics");
  const entries = ["easy", "normal", "hard", "master", "classic"].map((level) => ({
    kind: "result",
    id: level,
    data: { level, time: 1, won: true, misses: 1, par: 1, helps: [] },
  }));
  const buffer = Buffer.from(JSON.stringify({ format: "evil-hangman", version: 1, entries }));
  await dialog
    .locator("input[type=file]")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  const { y, height } = await dialog.getByText("Added 5 results.").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.height);
});

test("a dialog whose words did not load offers to try again", async (t) => {
  const page = await site.open(t);
  await view(page);
  await page.route(hashed("large.txt"), (route) => route.abort());
  const dialog = await openFromMenu(page, "The computer guesses");
  await sees(dialog, "did not load");
  await page.unroute(hashed("large.txt"));
  await press(dialog, "Try again");
  await sees(dialog, "How many letters");
});

test("the warning that storage may be cleared waits for the player behind a dialog", async (t) => {
  const page = await site.open(t);
  await view(page);
  await page.evaluate(() => (navigator.storage.persist = async () => false));
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.getByLabel("Paste or type").fill("otter\nbadger");
  await sees(dialog, /words? read/);
  await press(dialog, "Save");
  await sees(page, "may clear your lists");
  await dialog.getByRole("button", { name: /^(Play|Save and play)/ }).click();
  await sees(page, "Word 1 of 2");
  assert.equal(await page.getByText("may clear your lists").count(), 1);
});
