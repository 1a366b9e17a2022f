// The board is there before the engine and the words, stays where it is, and loses no tap.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, sees, view } from "./support/game.mjs";
import { PHONE, useSite } from "./support/site.mjs";

const site = useSite({
  files: {
    "host.html": `<!doctype html><script type="module" src="evil-hangman.js"></script>
      <evil-hangman length="6"></evil-hangman><p part="below">The host's next paragraph.`,
  },
});

/** Opens a page whose engine and words wait until `arrive` is called. */
async function held(t, path, viewport = PHONE) {
  const page = await (await site.profile(t, { viewport })).newPage();
  const { promise, resolve } = withResolvers();
  await page.route(/\.(wasm|txt)$/, (route) => promise.then(() => route.continue()));
  await page.goto(site.url + path);
  await sees(page, "Loading…");
  return { page, arrive: resolve };
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

const places = (page) =>
  page
    .locator("[part~=key], [part=drawing], [part=below]")
    .evaluateAll((all) => all.map((part) => JSON.stringify(part.getBoundingClientRect())));

const SCREENS = {
  phone: PHONE,
  sideways: { width: 568, height: 320 },
  desk: { width: 1280, height: 800 },
};
for (const [name, viewport] of Object.entries(SCREENS)) {
  test(`nothing moves when the game arrives: ${name}`, async (t) => {
    for (const path of ["#length=9", "#daily=2026-12-01", "host.html"]) {
      const { page, arrive } = await held(t, path, viewport);
      const before = await places(page);
      assert.ok(before.length > 26);
      arrive();
      await view(page);
      assert.deepEqual(await places(page), before, path);
    }
  });
}

test("letters that are tapped or typed meanwhile are played in order", async (t) => {
  const { page, arrive } = await held(t, "");
  await press(page, "E");
  await page.keyboard.press("a");
  assert.deepEqual(await page.locator(".key.waiting").allTextContents(), ["A", "E"]);
  // This finger comes down before the game, and goes up after it.
  await page.getByRole("button", { name: "O", exact: true }).hover();
  await page.mouse.down();
  arrive();
  await view(page);
  await page.mouse.up();
  const { guesses } = await view(page, ({ guesses }) => guesses.length === 3);
  assert.deepEqual(
    guesses.map(({ guess }) => guess),
    ["e", "a", "o"],
  );
});

test("the keys of someone's own list are not guessed at", async (t) => {
  const { page, arrive } = await held(t, "#words=кот");
  assert.equal(await page.locator(".key:visible").count(), 0);
  arrive();
  await press(page, "К");
});
