// The page, as a player finds it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LETTERS,
  followHints,
  giveUp,
  picture,
  playAgain,
  press,
  restart,
  sees,
  type,
  view,
} from "./support/game.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite();

test("it opens into what looks like ordinary hangman", async (t) => {
  const page = await site.open(t);
  assert.match((await view(page)).pattern, /^\*{6,9}$/);
  await type(page, "ea");
  await press(page, "Hint");
  await sees(page, /^Try the letter [A-Z]\.$/);
  assert.equal(await page.title(), "Hangman");
  assert.doesNotMatch(
    await page.locator("body").ariaSnapshot(),
    /evil|cheat|sly|candidate|famil|really|\bpar\b|force/i,
  );
});

test("a game is lost from the physical keyboard, and the next is won with hints", async (t) => {
  const page = await site.open(t, "#seed=3");
  const lost = await type(page, [...LETTERS].reverse());
  assert.deepEqual([lost.status, lost.misses], ["lost", lost.lives]);
  await sees(page, "Out of lives.");
  assert.equal(
    (await page.locator(".word").innerText()).replace(/\s/g, ""),
    lost.word.toUpperCase(),
  );
  await page.locator(".ending:not(.settling)").waitFor();
  await page.keyboard.press("Enter");
  await view(page, ({ status }) => status === "playing");
  assert.equal((await followHints(page)).status, "won");
  await sees(page, "With help: hint.");
});

test("keys typed while the game loads count; digits, Tab and shortcuts never do", async (t) => {
  const page = await (await site.profile(t)).newPage();
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/words/*.txt", (route) => gate.then(() => route.continue()));
  await page.goto(site.url);
  for (const key of ["e", "1", "Control+a", "Alt+b", "Meta+c", "Tab", "Shift+T", "."])
    await page.keyboard.press(key);
  letThrough();
  await view(page, ({ guesses }) => guesses.length === 2);
  await page.evaluate(() => document.activeElement.shadowRoot.activeElement.blur());
  assert.deepEqual(
    (await type(page, "z")).guesses.map(({ guess }) => guess),
    ["e", "t", "z"],
  );
});

test("the whole word can be guessed, and a refused one stays to be corrected", async (t) => {
  const page = await site.open(t, "#words=otter");
  await press(page, "Guess word");
  const field = page.getByRole("textbox", { name: "The whole word" });
  assert.deepEqual(
    await field.evaluate((input) =>
      ["autocorrect", "spellcheck"].map((name) => input.getAttribute(name)),
    ),
    ["off", "false"],
  );
  await page.keyboard.type("otte\n");
  await sees(page, "not the right length");
  await page.keyboard.type("R\n");
  assert.deepEqual((await view(page, ({ status }) => status === "won")).guesses, [
    { guess: "otter", hit: true },
  ]);
});

test("a screen reader hears each result and the board", async (t) => {
  const page = await site.open(t, "#words=noon");
  await type(page, "oz");
  const heard = await page.locator(".message[aria-live=polite]").textContent();
  assert.equal(heard, "No Z in the word. 7 lives left. 4 letters: blank, O, O, blank.");
  for (const name of ["O, hit", "Z, miss", "N"])
    assert.equal(await page.getByRole("button", { name, exact: true }).count(), 1);
});

test("settings start the classic game, and one of the player's own", async (t) => {
  const page = await site.open(t);
  await press(page, "Settings");
  await page.getByRole("radio", { name: "Classic" }).check();
  await press(page, "Start a new game");
  await view(page, ({ lives }) => lives === 6);
  await giveUp(page);
  await press(page, "Or was it?");
  await sees(page, "all along");
  await press(page, "Close");

  await press(page, "Settings");
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Words").selectOption("large");
  await page.getByLabel("Length").selectOption("20");
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("perfect");
  await page.getByRole("combobox", { name: "Lives" }).selectOption("lives:64");
  await press(page, "Start a new game");
  assert.equal((await view(page, ({ lives }) => lives === 64)).pattern.length, 20);
  await press(page, "Hint");
  await sees(page, "You can still force a win.");
  await giveUp(page);
  assert.equal((await playAgain(page)).lives, 64);
});

test("everything fits a phone, also the longest word and a large alphabet", async (t) => {
  const longest = {
    words: `${"abcdefgh".repeat(4)}\nàâæçéèêëîïôœùûüÿ`,
    length: 32,
    lives: 64,
    opponent: "sly",
  };
  for (const [width, properties] of [
    [360, { length: 9 }],
    [360, longest],
    [320, longest],
  ]) {
    const page = await site.open(t, "", { viewport: { width, height: 640 } });
    await restart(page, properties);
    await type(page, "zyxwvu");
    const { scrollWidth, scrollHeight } = await page.evaluate(() => ({
      scrollWidth: document.documentElement.scrollWidth,
      scrollHeight: document.documentElement.scrollHeight,
    }));
    assert.equal(scrollWidth, width);
    if (width === 360) assert.equal(scrollHeight, 640);
    const boxes = await page
      .locator(".key")
      .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().height));
    assert.ok(Math.min(...boxes) >= 44);
  }
});

test("each miss adds to the figure, which is complete exactly at the last life", async (t) => {
  const page = await site.open(t, "", { deviceScaleFactor: 3 });
  for (const drawing of ["gallows", "snowman"]) {
    const complete = new Set();
    for (const lives of [1, 2, 6, 9, 14, 15, 64]) {
      await restart(page, { words: "zz", opponent: "honest", lives, drawing });
      await page.locator("canvas").waitFor();
      const pictures = await page.evaluate(async (lives) => {
        const game = document.querySelector("evil-hangman");
        const canvas = game.shadowRoot.querySelector("canvas");
        const hashes = [];
        for (let miss = 0; miss <= lives; miss++) {
          if (miss) await game.guess(String.fromCharCode(97 + (miss % 8), 97 + (miss >> 3)));
          canvas.parentElement.style.cssText = "flex: none; width: 150px";
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          hashes.push(data.reduce((hash, byte) => (hash * 31 + byte) | 0, 0));
        }
        return hashes;
      }, lives);
      assert.equal(new Set(pictures).size, lives + 1, `${drawing}, ${lives} lives`);
      complete.add(pictures.at(-1));
    }
    assert.equal(complete.size, 1);
  }
  assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width), 450);
});

test("strokes draw themselves, unless motion is reduced", async (t) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await site.open(t, "#opponent=greedy&seed=1", { reducedMotion });
    await page.clock.install();
    await page.reload();
    await view(page);
    await page.clock.runFor(2000);
    const atOnce = await page.evaluate(async () => {
      const game = document.querySelector("evil-hangman");
      await game.guess("z");
      return game.shadowRoot.querySelector("canvas").toDataURL();
    });
    await page.clock.runFor(2000);
    assert.equal(atOnce === (await picture(page)), reducedMotion === "reduce");
  }
});

test("a failed fetch says so, and can be tried again", async (t) => {
  const page = await (await site.profile(t)).newPage();
  await page.route("**/words/*.txt", (route) => route.fulfill({ status: 503 }));
  await page.goto(site.url);
  await sees(page, "The words did not load (HTTP 503).");
  await page.unrouteAll();
  await press(page, "Try again");
  assert.equal((await view(page)).status, "playing");
});

test("missing scripts are named as the trouble", async (t) => {
  const page = await (await site.profile(t)).newPage();
  await page.route("**/modules/game-*", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.url);
  assert.match(await page.getByRole("alert").innerText(), /scripts did not load/);
});
