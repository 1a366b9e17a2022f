// The lesson, as a student and a lecturer use it.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { fragmentOf } from "../../www/model/links.js";
import { dropFile, giveUp, openFromMenu, press, sees, until, view } from "./support/game.mjs";
import { PHONE, useSite } from "./support/site.mjs";

const site = useSite({ files: { "axe.js": axe.source } });

async function open(t, link = "#lesson", options) {
  const page = await site.open(t, link, options);
  await page.locator("[part=lesson] .group").first().waitFor();
  return page;
}

/** Waits until the families on the page have these words. */
async function seesFamilies(page, ...families) {
  const shown = async () =>
    (await page.locator("[part=family] .members").allInnerTexts()).map((text) => text.trim());
  await until(async () => `${await shown()}` === `${families}`, `No families ${families}`);
}

test("letters split the words and not the game under them, a step is taken back, and a reload keeps it", async (t) => {
  const page = await open(t, "#lesson", { reducedMotion: "no-preference" });
  await page.keyboard.press("o");
  await seesFamilies(page, "boon boot hoot", "bone pole");
  await press(page, "N");
  await seesFamilies(page, "boot hoot", "boon");
  assert.deepEqual((await view(page)).guesses, []);
  await until(() => page.url().endsWith("1--on"), "The address lacks the moves.");
  await page.reload();
  await press(page, "Undo");
  await seesFamilies(page, "boon boot hoot", "bone pole");
  await page.getByRole("link", { name: "Play the game" }).click();
  await sees(page, "Pick a letter.");
});

for (const [viewport, colorScheme] of [
  [{ width: 1280, height: 720 }, "light"],
  [PHONE, "dark"],
]) {
  test(`every step works by keyboard, passes axe and fits ${viewport.width} px`, async (t) => {
    const page = await open(t, "#lesson", { viewport, colorScheme });
    await page.addScriptTag({ url: `${site.url}axe.js` });
    const enter = (control) => control.press("Enter");
    const check = async (proof) => {
      await sees(page, proof);
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => [id, nodes[0].html]),
        [],
      );
      const [wider, taller] = await page
        .locator("html")
        .evaluate((html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]);
      assert.deepEqual([wider, viewport === PHONE ? 0 : taller], [0, 0], `${proof}`);
    };
    const next = async (heading) => {
      await enter(page.getByRole("button", { name: "Next" }));
      await sees(page.locator("h3"), heading);
      await page.locator(".scene > :not(progress)").first().waitFor();
    };
    await page.keyboard.press("o");
    await check("makes 2 families");
    await next("Be the computer");
    await page.keyboard.press("e");
    await enter(page.getByRole("button", { name: /bone pole costs 1 miss/ }));
    await check("says yes");
    await page.keyboard.press("b");
    await seesFamilies(page, "pole", "bone");
    await next("Three strategies");
    await page.keyboard.type("bo");
    await check(/Largest family: B.O.O/);
    await next("Largest is not best");
    await enter(page.getByRole("button", { name: /largest bows/ }));
    await check("That gives misses away. Its cost is 0, and the perfect answer’s is 2.");
    await press(page, "Undo");
    await press(page, "Perfect answer");
    await sees(page, "That is perfect");
    await press(page, "Perfect answer");
    await sees(page, "Misses: 2.");
    await next("At full size");
    await page.keyboard.press("e");
    await check(/Patterns that occur: \d+ of 64\./);
    await next("Check your program");
    await page.getByLabel("The game").fill("z ----\no -o--");
    await press(page, "Check");
    await check("Turn 2 is wrong");
  });
}

test("it takes a list that is given, pasted or dropped, and a bad one loses nothing", async (t) => {
  const page = await open(t, "#lesson&words=cat,cot,dog");
  await page.keyboard.press("c");
  await seesFamilies(page, "cat cot", "dog");
  await page.getByRole("button", { name: "Next" }).dblclick();
  await sees(page.locator("h3"), "Be the computer");
  await page.getByRole("button", { name: "At full size" }).click();
  await page.getByText("Use your own list").click();
  await page.getByLabel("Paste the words").fill("123");
  await press(page, "Use these words");
  await page.locator(".warning").waitFor();
  await sees(page, "Words in your list: 3.");
  await dropFile(page.locator("[part=lesson]"), "trees.txt", "Elm\r\nASH\r\n");
  await sees(page, "Words in your list: 2.");
  await press(page, "E");
  await seesFamilies(page, "ASH", "Elm");
  await until(() => page.url().endsWith("5--e"), "The address lacks the move.");
  await seesFamilies(await open(t, page.url()), "ASH", "Elm");
});

test("letters count after a length is chosen, and a file on the checker's box is the game", async (t) => {
  const page = await open(t, "#lesson&words=cat,cot,dogs,cats&lesson-at=5");
  await page.getByLabel("Length").focus();
  await page.getByLabel("Length").selectOption("4");
  await sees(page.locator(".scene"), "dogs");
  await page.keyboard.press("A");
  await seesFamilies(page, "dogs", "cats");
  await press(page, "Next");
  await dropFile(
    page.getByLabel("The game"),
    "game.txt",
    Buffer.from("\ufeffc c--\r\nz -z-\r\n", "utf16le"),
  );
  await sees(page, "Turn 2 is wrong");
});

test("the help and the review lead to its own five words, and nothing leads a pupil to theirs", async (t) => {
  const pupils = await fragmentOf({ words: "plum,pear,lime", opponent: "greedy" });
  const page = await site.open(t, `#${pupils}&lesson`);
  await giveUp(page);
  const link = page.getByRole("link", { name: "a lesson" });
  await press(page, "Or was it?");
  const href = await link.getAttribute("href");
  await page.keyboard.press("Escape");
  await openFromMenu(page, "How to play");
  assert.equal(await link.getAttribute("href"), href);
  await sees(await open(t, href), "hoot");

  const hidden = await site.open(t, "#lesson&stealth");
  await sees(hidden, "Pick a letter.");
  assert.equal(await (await openFromMenu(hidden, "How to play")).getByText("lesson").count(), 0);
});
