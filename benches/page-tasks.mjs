// Plays the page at its hardest, and reports the longest task on the main thread in each scene.
// Usage: node benches/page-tasks.mjs

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../scripts/lib/chromium.mjs";
import { serve } from "../scripts/lib/static-server.mjs";

/** @typedef {import("playwright-core").Page} Page */

const server = await serve({ root: "www" });
const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "hangman-"));

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Asks for a hint, wastes some guesses, and opens the review. @param {Page} page */
async function playAndReview(page) {
  await press(page, "Hint");
  await page.getByText(/^Try the letter/).waitFor();
  await page.keyboard.type("qzxjeaio", { delay: 60 });
  await page.evaluate('document.querySelector("evil-hangman").giveUp()');
  await press(page, "Or was it?");
  await page.getByText("It never lied").waitFor();
}

/** Reads a list of a million words, and plays it. @param {Page} page */
async function ownList(page) {
  const large = await readFile("www/words/large.txt", "utf8");
  const text = [..."abcdefghijklmnopq"]
    .map((letter) => large.replaceAll("\n", `${letter}\n`))
    .join("");
  await writeFile(join(folder, "many.txt"), text);
  await press(page, "Menu");
  await press(page, "Your own words");
  await page.locator("input[type=file]").setInputFiles(join(folder, "many.txt"));
  await page.getByText("words read").waitFor();
  await page.getByText("Language, lives and more").click();
  await page.getByLabel("Opponent").selectOption("perfect");
  await press(page, "Save and play");
  await page.waitForFunction('document.querySelector("evil-hangman").view');
  await playAndReview(page);
}

/** @type {[string, string, (page: Page) => Promise<void>][]} */
const SCENES = [
  ["The default game", "seed=1", playAndReview],
  ["`perfect` on `standard`, 6 letters", "level=master&length=6", playAndReview],
  ["`perfect` on `large`, 6 letters", "level=master&list=large&length=6", playAndReview],
  ["`perfect` on a file of a million words", "seed=1", ownList],
];

/**
 * The longest task of the page's main thread, in milliseconds of that thread's own time, so that
 * other programs on the machine do not count.
 * @param {string} fragment
 * @param {(page: Page) => Promise<void>} play
 */
async function longestTask(fragment, play) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await page.goto(`${server.url}#${fragment}`);
  await play(page);
  /** @type {{ name: string, pid: number, tid: number, ts: number, dur: number, tdur?: number, args: { data?: { url?: string } } }[]} */
  const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  await page.close();
  // The main thread is the one on which the page's own scripts ran.
  const ours = events.filter(
    ({ name, args }) => name === "FunctionCall" && args.data?.url?.startsWith(server.url),
  );
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === ours[0].pid && tid === ours[0].tid,
  );
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

try {
  for (const [name, fragment, play] of SCENES)
    console.log(`| ${name} | ${(await longestTask(fragment, play)).toFixed(0)} ms |`);
} finally {
  await Promise.all([browser.close(), server.close(), rm(folder, { recursive: true })]);
}
