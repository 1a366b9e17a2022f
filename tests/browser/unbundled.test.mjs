// www/ as it is, with no bundler: that it plays, and the tests that have to reach into a module.
// Every other file here tests the folder that ships.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { giveUp, press, sees, type, view } from "./support/game.mjs";
import { openDialog, playToEnd } from "./support/play.mjs";
import { WWW, useSite } from "./support/site.mjs";
import { playWorkbook, shareWorkbook } from "./support/workbook.mjs";

const site = useSite({ root: WWW });
const RHYMES = "#words=bill,dill,fill&opponent=perfect";

test("the page plays a game, and opens a dialog", async (t) => {
  const page = await site.open(t, "#lives=2");
  await playToEnd(page);
  await openDialog(page, ".settings", "Settings");
});

test("it takes a workbook, and shares it to a pupil who plays it", async (t) => {
  await playWorkbook(await site.open(t, await shareWorkbook(await site.open(t))));
});

test("a missing pkg/, missing scripts and file:// each say what to do", async (t) => {
  const cases = [
    ["**/pkg/*", site.url, /wasm-pack build --target web --out-dir www\/pkg/],
    ["**/element/*", site.url, /scripts did not load/],
    [
      "none",
      pathToFileURL(`${WWW}/index.html`).href,
      /do not run this page from a file.*scripts\/serve/,
    ],
  ];
  for (const [missing, url, message] of cases) {
    const page = await (await site.profile(t)).newPage();
    await page.route(missing, (route) => route.fulfill({ status: 404 }));
    await page.goto(url);
    assert.match(await page.getByRole("alert").innerText(), message);
  }
});

test("Hint shows that it is busy, and a move does not wait for it", async (t) => {
  const page = await site.open(t);
  await view(page);
  await page.evaluate(async () => {
    const { Game } = await import("./pkg/evil_hangman.js");
    Game.prototype.startHint = () => ({ step: () => false, free() {} });
  });
  await press(page, "Hint");
  await page.locator("[part~=hint][aria-busy=true][aria-disabled=true]").waitFor();
  await giveUp(page);
  assert.equal(await page.locator("[aria-busy]").count(), 0);
});

test("rows show as they are judged, and one that was opened meanwhile stays open", async (t) => {
  const page = await site.open(t, RHYMES);
  await type(page, "lzbd");
  await page.evaluate(async () => {
    const { prototype } = (await import("./pkg/evil_hangman.js")).Task;
    const { step } = prototype;
    prototype.step = function () {
      return this.partial?.guesses.length !== 2 && step.call(this);
    };
    globalThis.goOn = () => Object.assign(prototype, { step });
  });
  await press(page, "Or was it?");
  const review = page.getByRole("dialog");
  await review.locator("summary.step").nth(1).click();
  assert.equal(await review.locator("summary.step").count(), 2);
  assert.ok(await review.getByRole("progressbar").evaluate(({ value }) => value > 0 && value < 1));

  await page.evaluate(() => void globalThis.goOn());
  await sees(review, "It never lied");
  assert.equal(await review.locator("summary.step").count(), 4);
  assert.equal(await review.getByRole("progressbar").count(), 0);
  await sees(review.locator("[open] + .callout"), "a win could no longer be forced");
});

// The browser's own unpacker is under test too, so Node would not do.
test("links read back, and damaged ones never read as other words or throw oddly", async (t) => {
  const page = await site.open(t, "blank.html");
  const tally = await page.evaluate(async () => {
    const { decode, encode } = await import("./link/codec.js");
    let state = 1;
    const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
    const text = (length, top) => String.fromCodePoint(...Array.from({ length }, () => below(top)));
    const read = (fragment) =>
      decode(fragment, ["words", "seed"]).then(JSON.stringify, (error) => error.code);
    const tally = { same: 0, refused: 0, wrong: [] };
    for (let round = 0; round < 400; round++) {
      const settings = {
        words: text(below(200), [128, 0x600, 0x1ffff][round % 3]),
        seed: `${round}`,
      };
      const [link, json] = [await encode(settings, true), JSON.stringify(settings)];
      const at = 2 + below(link.length - 2);
      const damaged = [
        link.slice(0, at),
        `${link.slice(0, at)}A${link.slice(at + 1)}`,
        `z=${btoa(text(below(80), 256))}`,
        `z=${text(below(40), 0x3000)}`,
        `?${text(1 + below(40), 256)}x`,
      ];
      if ((await read(link)) === json) tally.same++;
      for (const fragment of damaged) {
        const result = await read(fragment);
        if (result === "bad-link") tally.refused++;
        else if (result !== json) tally.wrong.push([fragment, result]);
      }
    }
    return tally;
  });
  assert.deepEqual([tally.same, tally.wrong], [400, []]);
  assert.ok(tally.refused > 1900);
});
