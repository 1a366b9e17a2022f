// Whole games in Firefox and WebKit.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/static-server.mjs";
import { ALPHABET } from "../browser/support/play.mjs";
import { POLICY } from "../browser/support/site.mjs";
import { copyOf } from "./support/scratch.mjs";
import { BROWSERS, start } from "./support/webdriver.mjs";

const dist = copyOf("dist");

// These run in the page.
function viewAfter(count) {
  const { view } = document.querySelector("evil-hangman");
  return view?.guesses.length === count && view;
}
function button(name) {
  const { shadowRoot } = document.querySelector("evil-hangman");
  const buttons = (shadowRoot.querySelector("dialog[open]") ?? shadowRoot).querySelectorAll(
    "button",
  );
  return [...buttons].find(
    (button) =>
      button.getClientRects().length &&
      !button.ariaDisabled &&
      (button.ariaLabel ?? button.textContent) === name,
  );
}
function textOf(selector) {
  return document.querySelector("evil-hangman").shadowRoot.querySelector(selector)?.textContent;
}
function find(selector) {
  return document.querySelector("evil-hangman").shadowRoot.querySelector(selector);
}
/** WebKit's driver refuses to click a text field in a shadow tree. */
function focusIfOnTop(selector) {
  const { shadowRoot } = document.querySelector("evil-hangman");
  const field = shadowRoot.querySelector(selector);
  const { x, y, width, height } = field.getBoundingClientRect();
  field.focus();
  return shadowRoot.elementFromPoint(x + width / 2, y + height / 2) === field;
}
function maskOf(selector) {
  const field = document.querySelector("evil-hangman").shadowRoot.querySelector(selector);
  return getComputedStyle(field).getPropertyValue("-webkit-text-security");
}
/**
 * No driver can answer the dialog for printing, so this notes what a frame would have printed. The
 * note is on `window`, as Firefox gives each script of the driver a `globalThis` of its own.
 */
function catchPrinting() {
  const { get } = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, "contentWindow");
  Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {
    get() {
      const paper = get.call(this);
      paper.print = () => {
        const answers = paper.document.querySelector(".answers");
        window.printed = [answers.lastChild.textContent, getComputedStyle(answers).breakBefore];
      };
      return paper;
    },
  });
}
function isDrawn() {
  const canvas = document.querySelector("evil-hangman").shadowRoot.querySelector("canvas");
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

for (const [name, { skip, ...kind }] of Object.entries(BROWSERS)) {
  describe(name, { skip }, () => {
    let browser;
    before(async () => (browser = await start(kind)));
    after(() => browser?.quit());

    /** Plays by pointer and by keyboard in turn, then opens the review. */
    async function playAndReview() {
      let view = await browser.waitFor(viewAfter, 0);
      for (let count = 0; view.status === "playing"; count++) {
        if (count % 2) await browser.press(ALPHABET[count].toLowerCase());
        else await browser.click(button, ALPHABET[count]);
        view = await browser.waitFor(viewAfter, count + 1);
      }
      assert.ok((await browser.evaluate(textOf, "[part=message]")).includes(view.word));
      await browser.waitFor(isDrawn);
      await browser.click(find, "[part~=review]:not([aria-disabled])");
      await browser.waitFor(textOf, "dialog.review .body");
      return view;
    }

    async function publish(t, headers) {
      const server = await serve({ root: `${dist}/embed`, base: "/hangman/", headers });
      t.after(server.close);
      return server;
    }

    test("the page is won, and then lost with its server stopped", async (t) => {
      const server = await publish(t, { "Content-Security-Policy": POLICY });
      await browser.goto(`${server.url}#lives=26`);
      assert.equal((await playAndReview()).status, "won");
      await browser.waitFor(() => !!navigator.serviceWorker.controller);
      await server.close();
      await browser.goto(`${server.url}?offline#lives=2&list=large&length=5`);
      assert.equal((await playAndReview()).status, "lost");
    });

    test("the element plays on another origin", async (t) => {
      const { url } = await publish(t, { "Access-Control-Allow-Origin": "*" });
      const html = `<!doctype html><script type="module" src="${url}evil-hangman.js"></script>
        <evil-hangman words="heron"></evil-hangman>`;
      const host = await serve({ files: { "index.html": html } });
      t.after(host.close);
      await browser.goto(host.url);
      assert.equal((await playAndReview()).word, "heron");
    });

    test("a friend's word is masked and played, and the computer guesses", async (t) => {
      await browser.goto((await publish(t, { "Content-Security-Policy": POLICY })).url);
      await browser.waitFor(viewAfter, 0);
      for (const name of ["Menu", "Play with a friend"]) await browser.click(button, name);
      await browser.click(find, ".friend .check input");
      await browser.waitFor(focusIfOnTop, ".friend input");
      for (const letter of "ox") await browser.press(letter);
      assert.equal(await browser.evaluate(maskOf, ".friend input"), "disc");
      await browser.click(button, "Hand the device over");
      await browser.waitFor(textOf, ".banner .caption");
      await browser.press("x");
      assert.equal((await browser.waitFor(viewAfter, 1)).pattern, "*x");

      for (const name of ["Menu", "The computer guesses", "9 letters", "Not there"])
        await browser.click(button, name);
      assert.match(await browser.waitFor(textOf, ".computer .misses"), /^[A-Z]$/);
    });

    test("a list is typed, and handed out as a QR code and on paper", async (t) => {
      await browser.goto((await publish(t, { "Content-Security-Policy": POLICY })).url);
      await browser.waitFor(viewAfter, 0);
      for (const name of ["Menu", "Your own words"]) await browser.click(button, name);
      await browser.waitFor(focusIfOnTop, "dialog textarea");
      for (const letter of "ox") await browser.press(letter);
      await browser.click(button, "Share");
      await browser.evaluate(catchPrinting);
      await browser.click(button, "Print a worksheet");
      assert.deepEqual(await browser.waitFor(() => window.printed), ["ox", "page"]);
      // The code scrolls into view, which moves both buttons under the dialog's title.
      await browser.click(button, "QR code");
      await browser.waitFor(find, "svg.qr path");
    });

    test("the single file plays", async () => {
      await browser.goto(pathToFileURL(`${dist}/hangman.html`).href);
      await playAndReview();
    });
  });
}
