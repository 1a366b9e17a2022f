// Signs, capitals and scripts on the screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { giveUp, sees, view } from "./support/game.mjs";
import { ROOT, useSite } from "./support/site.mjs";

const site = useSite({ files: { "trees.xlsx": readFileSync(`${ROOT}tests/samples/sheets.xlsx`) } });

async function play(t, words) {
  const page = await site.open(t, `#${new URLSearchParams({ words, punctuation: "" })}`);
  await view(page);
  return page;
}

const guess = (page, text) =>
  page.evaluate((text) => document.querySelector("evil-hangman").guess(text), text);
const boxes = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test("signs show from the start, a guess needs none, and the ending keeps the capitals", async (t) => {
  const page = await play(t, "Mrs. O’Neill 2");
  assert.deepEqual(await page.locator("[part~=sign]").allTextContents(), [".", " ", "'", " ", "2"]);
  await guess(page, "mrs oneill");
  assert.equal((await view(page, ({ status }) => status === "won")).spelling, "Mrs. O’Neill 2");
  await sees(page, "Mrs. O’Neill 2");
});

test("the longest phrase wraps at its spaces, and leaves the keys on a phone's screen", async (t) => {
  const phrase = "When in Rome, do as the Romans do, and never ask why it is done.";
  const page = await play(t, phrase);
  const cells = await boxes(page, "[part~=letter]");
  assert.equal(cells.length, 64);
  cells.forEach((cell, place) => {
    assert.ok(cell.left >= 0 && cell.right <= 360);
    if (place && cell.top > cells[place - 1].top + 10) assert.equal(phrase[place - 1], " ");
  });
  assert.ok((await boxes(page, "[part~=key]")).every((key) => key.bottom <= 640));
});

test("a word that is folded shows that it goes on", async (t) => {
  const page = await play(t, "Donaudampfschifffahrtsgesellschaft");
  const marks = await page
    .locator("[part~=word] > span")
    .evaluateAll((rows) =>
      rows.map((row) => getComputedStyle(row, "::after").content.includes("↩")),
    );
  assert.deepEqual(marks, [true, true, false]);
});

test("Hebrew keeps its own last letter, its numbers and its full stop", async (t) => {
  const page = await play(t, "טלסקופ 12\tמכשיר לצפייה.");
  await guess(page, "ף");
  await view(page, ({ pattern }) => pattern === "*****פ 12");
  const [first, , , , , , , one, two] = await boxes(page, "[part~=letter]");
  assert.ok(one.left < two.left && two.left < first.left);
  const [start, stop] = await page.locator("[part~=clue] bdi").evaluate(({ firstChild: text }) =>
    [0, text.length - 1].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  assert.ok(stop < start);
});

test("Georgian stays in lower case", async (t) => {
  const page = await play(t, "მუხა");
  assert.equal(await page.locator("[part~=key]").first().textContent(), "ა");
  await giveUp(page);
  assert.equal(await page.locator("[part~=word]").textContent(), "მუხა");
});

test("the element plays a category of a workbook that it fetches", async (t) => {
  const page = await site.open(
    t,
    "embed.html#src=trees.xlsx&category=flowers+wild&length=4&seed=1",
  );
  assert.ok(["has thorns & hips", "not false"].includes((await view(page)).clue));
});
