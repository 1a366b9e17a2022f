// Serves a build's `www/`, and drives its element through the public interface alone.

import { join } from "node:path";
import { launch } from "../../../scripts/lib/chromium.mjs";
import { serve } from "../../../scripts/lib/static-server.mjs";

const FILES = {
  "blank.html": "<!doctype html><html lang=en><title>Blank</title><link rel=icon href=icon.svg>",
  "animals.txt": "otter\nheron\nbadger\n",
};

export async function openSite(root) {
  const [server, browser] = await Promise.all([
    serve({ root: join(root, "www"), files: FILES }),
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

/** Puts an element with these attributes on an empty page. Its events go to `globalThis.events`. */
export function addGame(page, attributes) {
  return page.evaluate(async (attributes) => {
    await import("./evil-hangman.js");
    globalThis.events = [];
    for (const name of ["start", "guess", "undo", "end", "error"]) {
      document.addEventListener(`hangman-${name}`, ({ type, bubbles, composed, detail }) =>
        globalThis.events.push({ type, bubbles, composed, detail }),
      );
    }
    const game = document.createElement("evil-hangman");
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    document.body.append(game);
  }, attributes);
}

export const part = (page, name) => page.locator(`[part~="${name}"]`).filter({ visible: true });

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
