// History, tabs and failed downloads, in which Firefox and WebKit differ from Chromium.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { serve } from "../../scripts/lib/static-server.mjs";
import { FOLDER } from "../browser/support/site.mjs";
import { filesIn } from "./support/offline.mjs";
import { BROWSERS, start } from "./support/webdriver.mjs";

// These run in the page.
const find = (selector, text = "") =>
  [...(document.querySelector("evil-hangman")?.shadowRoot?.querySelectorAll(selector) ?? [])].find(
    (found) => found.textContent.includes(text) && found.getClientRects().length,
  );
const guess = (letter) =>
  document
    .querySelector("evil-hangman")
    .guess(letter)
    .then(() => {});
const hasPlayed = (letters) =>
  document
    .querySelector("evil-hangman")
    .view?.guesses.map(({ guess }) => guess)
    .join("") === letters;

for (const [name, { skip, ...kind }] of Object.entries(BROWSERS)) {
  describe(name, { skip }, () => {
    let browser;
    before(async () => (browser = await start(kind)));
    after(() => browser?.quit());

    /** A new origin, with no worker to stand in for its server. */
    async function visit(t) {
      const files = { "service-worker.js": null };
      const { url, close } = await serve({ root: FOLDER, files });
      t.after(close);
      await browser.goto(url);
      await browser.waitFor(hasPlayed, "");
      await browser.evaluate(guess, "e");
      return { url, files };
    }

    test("Back closes a dialog, and a puzzle's link gives way to the usual game", async (t) => {
      const { url } = await visit(t);
      await browser.goto(`${url}?link#daily=2026-12-02`);
      await browser.waitFor(hasPlayed, "");
      await browser.click(find, "[part~=settings]");
      await browser.waitFor(() => history.state === "dialog");
      await browser.evaluate(() => history.back());
      await browser.waitFor(
        () => !document.querySelector("evil-hangman").shadowRoot.querySelector("dialog"),
      );
      await browser.click(find, "[part~=menu]");
      await browser.click(find, "dialog button", "Puzzles");
      await browser.click(find, "dialog button", "Back to my game");
      await browser.waitFor(hasPlayed, "e");
      await browser.waitFor(() => history.state === "page");
      assert.equal(await browser.evaluate(() => location.href), `${url}?link`);
    });

    test("a tab catches up with another", async (t) => {
      const { url } = await visit(t);
      await browser.evaluate((url) => {
        document.body.append(Object.assign(document.createElement("iframe"), { src: url }));
      }, url);
      await browser.waitFor(() => !!frames[0].document.querySelector("evil-hangman")?.view);
      await browser.evaluate(() =>
        frames[0].document
          .querySelector("evil-hangman")
          .guess("a")
          .then(() => {}),
      );
      assert.ok(await browser.waitFor(hasPlayed, "ea"));
    });

    test("a dialog that did not load opens when it is tried again", async (t) => {
      const { files } = await visit(t);
      const scripts = filesIn(FOLDER, /^modules.*settings/);
      for (const path of scripts) files[path] = null;
      await browser.click(find, "[part~=settings]");
      await browser.waitFor(find, ".notice");
      for (const path of scripts) delete files[path];
      await browser.click(find, ".notice button", "Try again");
      if (name === "Firefox") {
        await browser.click(find, ".notice button", "Reload");
        await browser.waitFor(
          () => performance.getEntriesByType("navigation")[0].type === "reload",
        );
        await browser.click(find, "[part~=settings]");
      }
      await browser.waitFor(find, "dialog", "Look and sound");
      assert.ok(await browser.waitFor(hasPlayed, "e"));
    });
  });
}
