// Other languages and the categories, in what scripts/build makes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { giveUp, view } from "../browser/support/game.mjs";
import { ROOT, useSite } from "../browser/support/site.mjs";

const site = useSite({ root: `${ROOT}dist/embed` });

for (const [name, address] of [
  ["the folder", ""],
  ["the single file", pathToFileURL(`${ROOT}dist/hangman.html`).href],
]) {
  test(`${name} plays a Russian category to its picture, and a Turkish daily puzzle`, async (t) => {
    const page = await site.open(t, `${address}#language=ru&category=animals`);
    assert.match((await giveUp(page)).word, /^[а-яё ]+$/);
    assert.match(await page.locator("[part~=picture]").textContent(), /^\p{Emoji}/u);

    const daily = await site.open(t, `${address}#language=tr&daily=2026-12-01`);
    assert.ok((await view(daily)).opening.length > 0);
    assert.match(await daily.locator(".keys").textContent(), /ĞHIİJ/);
  });
}
