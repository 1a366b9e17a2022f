// Shipped words in other languages, and categories, as a player meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { giveUp, openFromMenu, press, sees, until, view } from "./support/game.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite();
const NARROW = { viewport: { width: 320, height: 568 } };

const rowsOf = (page) =>
  page.locator(".keys > div").evaluateAll((rows) => rows.map((row) => row.textContent));
const topicOf = (page) => page.locator("button[part~=category]");

test("a first game fetches only the usual words of its language", async (t) => {
  const page = await (await site.profile(t)).newPage();
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().slice(site.url.length)));
  await page.goto(`${site.url}#language=ru`);
  await view(page);
  assert.deepEqual(
    fetched.filter((path) => path.endsWith(".txt")).map((path) => path.replace(/-\w{8}\./, ".")),
    ["words/ru/standard-6-9.txt"],
  );
  assert.equal(await topicOf(page).textContent(), "All words · Русский");
});

test("each language's keyboard has its rows, and fits a narrow phone", async (t) => {
  for (const [link, rows] of [
    ["language=de&keyboard=qwertz", ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMß"]],
    ["language=ru&keyboard=qwerty", ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"]],
    ["language=tr&keyboard=language", ["QWERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZXCVBNMÖÇ"]],
    ["language=es&keyboard=azerty", ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN", "Ñ"]],
    ["language=es", ["ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"]],
  ]) {
    const page = await site.open(t, `#${link}`, NARROW);
    await view(page);
    assert.deepEqual(await rowsOf(page), rows);
    const tops = await page.locator(".key").evaluateAll((keys) => keys.map((key) => key.offsetTop));
    if (rows.length > 1) assert.equal(new Set(tops).size, rows.length, link);
  }
});

test("a category is chosen from the game, named above the word, and ends with its picture", async (t) => {
  const page = await site.open(t, "#language=de");
  await view(page);
  await topicOf(page).click();
  await press(page.getByRole("dialog", { name: "Categories" }), "Animals");
  await until(async () => (await topicOf(page).textContent()) === "Animals · Deutsch", "no name");
  assert.equal((await view(page)).clue, null);
  const { word, spelling } = await giveUp(page);
  assert.equal(spelling, word[0].toUpperCase() + word.slice(1));
  await sees(page, spelling);
  assert.match(await page.locator("[part~=picture]").textContent(), /^\p{Emoji}/u);

  await page.locator("[part~=review]").click();
  const href = await page.getByRole("link", { name: /Wiktionary/ }).getAttribute("href");
  assert.equal(href, `https://en.wiktionary.org/wiki/${encodeURIComponent(spelling)}`);
  await page.keyboard.press("Escape");
  await sees(await openFromMenu(page, "Statistics"), "Categories · Deutsch");
});

test("choosing the category that is on keeps the game", async (t) => {
  const page = await site.open(t, "#category=food");
  await view(page);
  await press(page, "E");
  await view(page, ({ guesses }) => guesses.length);
  await topicOf(page).click();
  await press(page.getByRole("dialog"), "Food");
  assert.equal((await view(page)).guesses.length, 1);
});

test("the daily puzzle is that of the language being played", async (t) => {
  const page = await site.open(t, "#language=ru");
  await view(page);
  await (await openFromMenu(page, "Puzzles")).locator(".primary").click();
  const { pattern } = await view(page, ({ opening }) => opening.length);
  assert.match(pattern, /^[а-я*]+$/);
  assert.ok(await topicOf(page).isHidden());
});

test("a language without shipped words gives English ones, and says so", async (t) => {
  const page = await site.open(t, "#language=sv");
  await sees(page, "no built-in words for the language “sv”");
  assert.deepEqual(await rowsOf(page), ["ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
});
