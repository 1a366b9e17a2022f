// A class's list, and the playing of it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { fragmentOf } from "../../../www/model/links.js";
import { openFromMenu, press, until, view } from "./game.mjs";

/** Words with their clues. */
export const RIVER = { otter: "swims on its back", heron: "wades", badger: "digs <b>deep</b>" };

export const textOf = (list) =>
  ["word\tclue", ...Object.entries(list).map((pair) => pair.join("\t")), ""].join("\n");

/** The fragment of a link, with its `#`. */
export const linkTo = async (list, settings) =>
  `#${await fragmentOf({ words: textOf(list), listName: "River", ...settings })}`;

export const part = (page, name) => page.locator(`[part~="${name}"]`);

export const call = (page, method, ...values) =>
  page.locator("evil-hangman").evaluate((game, all) => game[all[0]](...all[1]), [method, values]);

export const cellsOf = (table) =>
  table
    .locator("tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** The bytes of the file that a button downloads. */
export async function downloadBy(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await file.path());
}

/** Types a first list and presses Share. Returns the dialog. */
export async function shareNew(page, list, name = "River") {
  await view(page);
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByLabel("Paste or type").fill(textOf(list));
  await press(dialog, "Share");
  await dialog.getByText("What the link carries").waitFor();
  return dialog;
}

/** The link that Share shows, once it is none of those given. */
export const sharedLink = (dialog, ...old) =>
  until(async () => {
    const link = await dialog.getByLabel("A link with the list").inputValue();
    return !old.includes(link) && link;
  }, "No new link");

/** The word of the game that is on, as its clue tells. */
export async function answer(page, list) {
  const { clue } = await view(page, ({ status }) => status === "playing");
  return Object.keys(list).find((word) => list[word] === clue);
}

/** Plays a round to its summary, with one miss a word. Returns the words in their order. */
export async function playRound(page, list, missed = [], count = Object.keys(list).length) {
  const words = [];
  while (words.length < count) {
    if (words.length) await call(page, "newGame");
    const word = await answer(page, list);
    await call(page, "guess", "z");
    await (missed.includes(word) ? call(page, "giveUp") : call(page, "guess", word));
    words.push(word);
  }
  await part(page, "summary").waitFor();
  return words;
}

/** Runs axe-core, which the site must serve as `axe.js`, and looks for sideways scrolling. */
export async function assertAccessible(page) {
  await page.locator(".settling").waitFor({ state: "detached" });
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ url: "axe.js" });
  const faults = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run();
    const dialog = document.querySelector("evil-hangman").shadowRoot.querySelector("dialog");
    const { scrollWidth, clientWidth } = dialog ?? document.documentElement;
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...(scrollWidth > clientWidth ? ["scrolls sideways"] : []),
    ];
  });
  assert.deepEqual(faults, []);
}
