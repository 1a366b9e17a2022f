// Someone's own list on the page: playing it in any alphabet, from a link or a snippet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf as encode } from "../../www/model/links.js";
import {
  giveUp,
  openFromMenu,
  playAgain,
  press,
  restart,
  sees,
  type,
  view,
} from "./support/game.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite();

test("twenty games on twenty words show all twenty, across a reload", async (t) => {
  const words = [..."abcdefghijklmnopqrst"].map((letter, index) => letter.repeat(2 + (index % 11)));
  const page = await site.open(t, `#${await encode({ words: words.join("\n") })}`);
  const seen = [];
  while (seen.length < 20) {
    seen.push((await giveUp(page)).word);
    if (seen.length === 9) await page.reload();
    await playAgain(page);
  }
  assert.deepEqual(seen.sort(), words);
});

test("every alphabet is won from its on-screen keys, which give nothing away", async (t) => {
  const cases = [
    ["es", "Niño", "ÑNIO", 27],
    ["fr", "Crème", "CRÈME", 27],
    ["de", "Straße", "STRAßE", 27],
    ["tr", "IŞIKLİ", "IŞKLİ", 28],
    ["ru", "Ёжик", "ЁЖИК", 33],
    ["el", "ΣΟΦΟΣ", "ΣΟΦ", 24],
    ["he", "מים", "מי", 22],
  ];
  const page = await site.open(t);
  for (const [language, words, keys, least] of cases) {
    await restart(page, { words, language });
    assert.ok((await page.locator(".key").count()) >= least, language);
    for (const key of keys) await press(page, key);
    const { word, misses } = await view(page, ({ status }) => status === "won");
    assert.deepEqual([word, misses], [words.toLocaleLowerCase(language), 0]);
  }
  const [first, , last] = await page
    .locator(".cell")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().x));
  assert.ok(first > last, "Hebrew runs from right to left");
});

test("a plain letter can stand for its accented forms, but not for Spanish ñ", async (t) => {
  const page = await site.open(t, "#words=añoró&language=es&plain-letters");
  assert.deepEqual((({ pattern, misses }) => [pattern, misses])(await type(page, "aorn")), [
    "a*oro",
    1,
  ]);
  await press(page, "Ñ");
  await view(page, ({ word }) => word === "añoró");
  assert.equal((await page.locator(".word").innerText()).replace(/\s/g, ""), "AÑORÓ");
});

test("a dead key and the letter after it make one guess", async (t) => {
  const page = await site.open(t, "#words=fête-été");
  await view(page);
  const debug = await page.context().newCDPSession(page);
  const dead = () =>
    debug.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", code: "BracketLeft" });
  // macOS and Linux compose in a text field.
  await dead();
  await debug.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await debug.send("Input.insertText", { text: "ê" });
  // Windows sends the finished letter as a key.
  await dead();
  await debug.send("Input.dispatchKeyEvent", { type: "keyDown", key: "é", text: "é" });
  await view(page, ({ guesses }) => guesses.length === 2);
  assert.deepEqual(
    (await type(page, "t")).guesses.map(({ guess }) => guess),
    ["ê", "é", "t"],
  );
});

test("a damaged link gets a message and a normal game", async (t) => {
  const whole = await encode({ words: "otter\nbadger\nheron" });
  const cases = [
    [whole.slice(0, -6), /link is damaged/],
    ["src=/elsewhere.txt", /link is damaged/],
    ["opponent=gree", /cannot be played.*"gree"/],
    [await encode({ words: "a".repeat(2 ** 26) }), /more than 64 MiB/],
  ];
  for (const [fragment, message] of cases) {
    const page = await site.open(t, `#${fragment}`);
    await sees(page, message);
    assert.match((await view(page)).pattern, /^\*{6,9}$/);
  }
});

test("the Embed dialog's snippet carries the settings and the list, as text", async (t) => {
  const clue = `"><script>&amp;`;
  const page = await site.open(t);
  await restart(page, { words: `word\tclue\notter\tsays ${clue}`, lives: 4 });
  await press(await openFromMenu(page, "Share"), "Embed");
  const dialog = page.getByRole("dialog", { name: "Embed" });
  await sees(dialog, "works for nobody else");
  assert.match(
    await dialog.getByLabel("Frame").inputValue(),
    /^<iframe src="http.*embed\.html#z=[\w-]+" /,
  );
  site.files["host.html"] = `<!doctype html>${await dialog.getByLabel("Element").inputValue()}`;
  const shown = await view(await site.open(t, "host.html"));
  assert.deepEqual([shown.lives, shown.clue], [4, `says ${clue}`]);
});
