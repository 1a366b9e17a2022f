// Coming back to a game by another way, or while it loads, loses nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { giveUp, openFromMenu, playAgain, press, sees, type, view } from "./support/game.mjs";
import { hashed, useSite } from "./support/site.mjs";

const site = useSite();

/** Another tab of the same profile. */
async function tabBeside(page, path = "") {
  const tab = await page.context().newPage();
  await tab.goto(site.url + path);
  return tab;
}

async function chooseLevel(page, name) {
  await press(page, "Settings");
  await page.getByRole("radio", { name }).check();
  await press(page, "Start a new game");
}

test("a link opens its own game again, whatever was played after it", async (t) => {
  const daily = await site.open(t, "#daily=2026-12-02");
  const ended = await giveUp(daily);
  await playAgain(daily);
  assert.deepEqual(await view(await tabBeside(daily, "#daily=2026-12-02")), ended);

  const pupil = await site.open(t, "#words=ox");
  await view(pupil);
  await chooseLevel(pupil, "Hard");
  await view(pupil, ({ pattern }) => pattern.length > 2);
  assert.equal((await view(await tabBeside(pupil, "#words=ox"))).pattern, "**");
});

test("a game that the daily puzzle interrupted goes on after it", async (t) => {
  const page = await site.open(t);
  const before = await type(page, "ea");
  await press(await openFromMenu(page, "Puzzles"), "Play today’s puzzle");
  await view(page, ({ opening }) => opening.length);
  await page.reload();
  await giveUp(page);
  assert.deepEqual(await playAgain(page), before);
});

test("a puzzle can be left, also when it fails to load, and a stale tab does not rewind it", async (t) => {
  const page = await site.open(t, "#level=easy");
  const before = await type(page, "z");
  const startPuzzle = async () => press(await openFromMenu(page, "Puzzles"), "Play today’s puzzle");
  await page.route(hashed("puzzles-1.txt"), (route) => route.abort(), { times: 1 });
  await startPuzzle();
  await press(page, "Play the usual game");
  assert.deepEqual(await view(page), before);

  await startPuzzle();
  await view(page, ({ opening }) => opening.length);
  assert.deepEqual(await view(await tabBeside(page, "#level=easy")), before);
  const stale = await tabBeside(page, "#daily=today");
  await view(stale);
  const { guesses } = await type(page, "qz");
  await press(stale, "Hint");
  await sees(stale, /^Try the letter/);
  await page.reload();
  assert.deepEqual((await view(page)).guesses, guesses);
  await press(await openFromMenu(page, "Puzzles"), "Back to my game");
  assert.deepEqual(await view(page, ({ opening }) => !opening.length), before);
});

test("two games under one storage key keep their own saved games", async (t) => {
  const tags = ["a", "b"].map((id) => `<evil-hangman id="${id}" storage-key="k"></evil-hangman>`);
  site.files["two.html"] =
    `<!doctype html><script type="module" src="evil-hangman.js"></script>${tags.join("")}`;
  const page = await site.open(t, "two.html");
  const guess = (letters) =>
    page.locator("evil-hangman").evaluateAll(async (games, letters) => {
      await customElements.whenDefined("evil-hangman");
      return Promise.all(
        games.map(async (game, index) => (await game.guess(letters[index])).outcome),
      );
    }, letters);
  await guess("ez");
  await page.reload();
  assert.deepEqual(await guess("ez"), ["repeat", "repeat"]);
});

test("a double click does not reach what its first click brought up", async (t) => {
  const page = await site.open(t, "#words=ox&lives=1");
  await page.getByRole("button", { name: "J", exact: true }).dblclick({ delay: 80 });
  await page.locator("[part~=again]").dblclick({ delay: 80 });
  assert.deepEqual((await view(page)).guesses, []);
  await page.getByRole("button", { name: "Settings" }).dblclick({ delay: 80 });
  await sees(page, "Look and sound");
});

test("a puzzle that ended in one tab is not undone by another", async (t) => {
  const first = await site.open(t, "#daily=2026-12-02&keyboard=qwerty&seed=1");
  await view(first);
  const second = await tabBeside(first, "#daily=2026-12-02");
  await type(second, "q");
  const ended = await giveUp(second);
  await first.keyboard.press("j");
  await first.reload();
  assert.deepEqual(await view(first), ended);
});

test("the old board takes no input while the next game loads", async (t) => {
  const page = await site.open(t);
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route(hashed("words/easy.txt"), (route) => gate.then(() => route.continue()));
  await view(page);
  await chooseLevel(page, "Child");
  await page.keyboard.type("qzx");
  await sees(page, "Loading…");
  letThrough();
  assert.deepEqual(
    (await type(page, "e")).guesses.map(({ guess }) => guess),
    ["e"],
  );
});

test("trying again after a failed load restores the saved game", async (t) => {
  const page = await site.open(t);
  await view(page);
  await chooseLevel(page, "Child");
  const before = await type(page, "qz");
  await page.route(hashed("words/easy.txt"), (route) => route.abort());
  await page.reload();
  await page.getByRole("alert").waitFor();
  await page.unrouteAll();
  await press(page, "Try again");
  assert.deepEqual(await view(page), before);
});

test("hurried starts and new settings keep the used words and the right saved game", async (t) => {
  const page = await site.open(t, "#words=ox,cat,bird,otter");
  const words = [(await giveUp(page)).word];
  await page
    .locator("evil-hangman")
    .evaluate((game) => Promise.all([game.newGame(), game.newGame()]));
  words.push((await giveUp(page)).word);
  while (words.length < 4) {
    await press(page, "Settings");
    await press(page, "Start a new game");
    words.push((await giveUp(page)).word);
  }
  assert.deepEqual([...words].sort(), ["bird", "cat", "otter", "ox"]);

  await page
    .locator("evil-hangman")
    .evaluate((game) => Object.assign(game, { words: "walrus" }).newGame());
  await page.reload();
  assert.equal((await view(page)).word, words.at(-1));
});

test("a link's drawing does not erase the player's own choice", async (t) => {
  const page = await site.open(t);
  await press(page, "Settings");
  await page.getByLabel("Drawing").selectOption("snowman");
  for (const [path, drawing] of [
    ["#drawing=gallows", "gallows"],
    ["", "snowman"],
  ]) {
    const tab = await tabBeside(page, path);
    await view(tab);
    await press(tab, "Settings");
    assert.equal(await tab.getByLabel("Drawing").inputValue(), drawing);
  }
});
