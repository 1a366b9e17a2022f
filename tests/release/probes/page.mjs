// Serves a build's `dist/embed/`, and drives its element through the public interface alone.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../../../scripts/lib/chromium.mjs";
import { serve } from "../../../scripts/lib/static-server.mjs";
import { pathOf } from "../fixture.mjs";

const FILES = {
  "blank.html": "<!doctype html><html lang=en><title>Blank</title><link rel=icon href=data:,>",
  "animals.txt": "otter\nheron\nbadger\n",
  ...Object.fromEntries(
    ["animals.csv", "plants.csv", "sheets.xlsx", "sections.odt", "trees.kvtml"].map((name) => [
      name,
      readFileSync(pathOf(`files/${name}`)),
    ]),
  ),
};

export async function openSite(root) {
  const [server, browser] = await Promise.all([
    serve({ root: join(root, "dist/embed"), files: FILES }),
    launch(),
  ]);
  return {
    /** Runs `action` on an empty page of a new profile, whose `visit(path)` opens another. */
    async inProfile(action) {
      const context = await browser.newContext({
        locale: "en-GB",
        reducedMotion: "reduce",
        serviceWorkers: "block",
      });
      context.setDefaultTimeout(20_000);
      try {
        const page = await context.newPage();
        page.visit = async (path) => {
          await page.goto(`${server.url}blank.html`);
          await page.goto(server.url + path);
        };
        await page.goto(`${server.url}blank.html`);
        return await action(page);
      } finally {
        await context.close();
      }
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/** The view, once there is one. */
export async function viewOf(page) {
  return (
    await page.waitForFunction(() => document.querySelector("evil-hangman")?.view)
  ).jsonValue();
}

/** Calls a method of the element. */
export const call = (page, method, ...values) =>
  page.evaluate(
    ([method, values]) => document.querySelector("evil-hangman")[method](...values),
    [method, values],
  );

export async function guess(page, letters) {
  let view = await viewOf(page);
  for (const letter of letters) view = await call(page, "guess", letter);
  return view;
}

/** Makes some guesses, and gives up if they do not end the game. */
export async function playOut(page, letters = "eaiorstnl") {
  await guess(page, letters);
  return { ...(await call(page, "giveUp")), outcome: undefined };
}

/** Makes an element with these attributes the page's only one. Events go to `globalThis.events`. */
export function addGame(page, attributes) {
  return page.evaluate(async (attributes) => {
    await import("./evil-hangman.js");
    const events = (globalThis.events = []);
    for (const name of ["start", "guess", "undo", "end", "round-end", "error"]) {
      document.addEventListener(`hangman-${name}`, ({ type, bubbles, composed, detail }) =>
        events.push({ type, bubbles, composed, detail }),
      );
    }
    const game = document.createElement("evil-hangman");
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    document.body.replaceChildren(game);
  }, attributes);
}

export const part = (page, name) => page.locator(`[part~="${name}"]`).filter({ visible: true });

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Does something, and waits for the game that it starts. */
export async function starting(page, action) {
  await page.evaluate(() => {
    globalThis.started = new Promise((resolve) => addEventListener("hangman-start", resolve));
  });
  await action();
  await page.evaluate(() => globalThis.started.then(() => {}));
}

/** The rows of the table in `scope`, each as the texts of its cells. */
export async function rowsOf(scope) {
  await scope.locator("tr").first().waitFor();
  return scope
    .locator("tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** The letters of the keyboard, in their order. */
export const keysOf = async (page) => (await part(page, "key").allTextContents()).join("");

/** Replaces these texts by their own keys, so that no English is needed to find them. */
export const showKeys = (page, keys) =>
  page.evaluate(
    (texts) => void (document.querySelector("evil-hangman").texts = texts),
    Object.fromEntries(keys.map((key) => [key, key])),
  );

/** Opens a dialog from the menu, by its title. */
export async function openFromMenu(page, title) {
  await part(page, "menu").click();
  await part(page, "dialog").getByRole("button", { name: title, exact: true }).click();
  const dialog = page.getByRole("dialog", { name: title, exact: true });
  await dialog.waitFor();
  return dialog;
}

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await part(page, "dialog").waitFor({ state: "hidden" });
}
