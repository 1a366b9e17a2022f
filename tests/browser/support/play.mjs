// Plays through the element's own buttons, in a page or in a frame.

import assert from "node:assert/strict";
import { LETTERS, press } from "./game.mjs";

export const ALPHABET = LETTERS.toUpperCase();

/** The view, once the game has loaded and `count` guesses have been made. */
export async function viewAfter(frame, count = 0) {
  const view = await frame.waitForFunction((count) => {
    const { view } = document.querySelector("evil-hangman") ?? {};
    return view?.guesses.length >= count && view;
  }, count);
  return view.jsonValue();
}

export { press };

/** Guesses until the game ends, checks that the screen names its word, and returns the last view. */
export async function playToEnd(frame) {
  let view = await viewAfter(frame);
  for (const letter of ALPHABET) {
    if (view.status !== "playing") break;
    if (view.guesses.some(({ guess }) => guess === letter.toLowerCase())) continue;
    await press(frame, letter);
    view = await viewAfter(frame, view.guesses.length + 1);
  }
  assert.match(view.word, new RegExp(`^${view.pattern.replaceAll("*", ".")}$`));
  assert.ok((await frame.locator("[part=message]").textContent()).includes(view.word));
  return view;
}

/** Presses buttons, and returns the dialog that fits `selector` once it has its content. */
export async function openDialog(frame, selector, ...buttons) {
  for (const [step, button] of buttons.entries())
    await press(step ? frame.getByRole("dialog") : frame, button);
  const dialog = frame.locator(`dialog${selector}`);
  await dialog.locator(".body > :not(progress)").first().waitFor();
  assert.equal(await dialog.locator(".body > p[role=alert]:not(:empty)").count(), 0, selector);
  return dialog;
}

/** Uses all that the page loads late: each dialog, list and drawing, and the daily puzzle. */
export async function useEverything(page) {
  const visit = async (...way) => {
    await openDialog(page, ...way);
    await page.keyboard.press("Escape");
  };
  const game = page.locator("evil-hangman");
  await viewAfter(page);
  await game.evaluate((game) => {
    globalThis.failures = [];
    game.addEventListener("hangman-error", ({ detail }) => globalThis.failures.push(detail));
    Object.assign(game, { drawing: "snowman", sound: true, xray: true });
  });
  await page.locator("[part=xray]").waitFor();
  await playToEnd(page);
  await visit(".review", "Or was it?");
  await visit(".share", "Share");
  await visit(".settings", "Settings");

  const items = (await openDialog(page, ".menu", "Menu")).locator(".body button");
  const titles = await items.allTextContents();
  await page.keyboard.press("Escape");
  for (const title of titles) await visit(":not(.menu)", "Menu", title);
  if (titles.includes("Share")) {
    await visit(".embed", "Share", "Embed");
    titles.push("Embed");
  }

  for (const settings of [{ list: "easy" }, { list: "large" }, { daily: "2026-12-01" }]) {
    const view = await game.evaluate((game, settings) => {
      Object.assign(game, settings);
      return game.guess("q");
    }, settings);
    assert.equal(view.status, "playing");
  }
  await page.locator("canvas").waitFor();
  assert.deepEqual(await page.evaluate(() => globalThis.failures), []);
  return titles;
}

/** Collects the errors that a page logs or throws, but for those of addresses that have `mayFail` in them. */
export function errorsOf(page, mayFail = "") {
  const errors = [];
  const isExpected = (line) => mayFail && line.location().url.includes(mayFail);
  page.on(
    "console",
    (line) => line.type() === "error" && !isExpected(line) && errors.push(line.text()),
  );
  page.on("pageerror", (error) => errors.push(error.message));
  return errors;
}
