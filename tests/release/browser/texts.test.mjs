// A host's texts, written for a release, are shown with every placeholder filled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RELEASES, recorded } from "../fixture.mjs";
import { addGame, call, closeDialog, guess, openFromMenu, part } from "../probes/page.mjs";
import { inProfile } from "./site.mjs";

/** Each text is its key, and the placeholders that any release gave it. */
const replacements = {};
for (const release of RELEASES) {
  for (const [key, names] of Object.entries(recorded(release, "texts")))
    replacements[key] = [...new Set([...(replacements[key]?.split(" ") ?? [key]), ...names])].join(
      " ",
    );
}
const texts = JSON.stringify(replacements);

/** Waits for the text with this key, and then finds no placeholder in the whole element. */
async function shows(page, key) {
  await page.getByText(key).first().waitFor({ state: "attached" });
  const html = await page.locator("evil-hangman").evaluate((game) => game.shadowRoot.innerHTML);
  assert.deepEqual(html.match(/[\w.-]* ?{\w+}/g), null);
}

test("in a game and its dialogs", () =>
  inProfile(async (page) => {
    await addGame(page, { texts, seed: 7, controls: "all", "storage-key": "key" });
    await guess(page, "z");
    await shows(page, "miss Z");
    await part(page, "hint").click();
    await shows(page, "hint.letter");
    await guess(page, "eao");
    await call(page, "giveUp");
    await shows(page, "word-was");
    const dialogs = { review: "proof.title", share: "share.title", settings: "settings.start" };
    for (const [name, key] of Object.entries(dialogs)) {
      await part(page, name).click();
      await shows(page, key);
      await closeDialog(page);
    }
    const items = { stats: "stats.played", daily: "daily.about", lists: "lists.paste" };
    await page.locator("evil-hangman").evaluate((game) => (game.controls = "stats daily lists"));
    for (const [name, key] of Object.entries(items)) {
      await openFromMenu(page, `${name}.title`);
      await shows(page, key);
      await closeDialog(page);
    }
  }));

const FAULTS = {
  "error.fetch-failed": { src: "missing.txt" },
  "error.bad-attribute": { theme: "blue" },
  "error.no-daily": { daily: "1999-01-01" },
};
for (const [key, attributes] of Object.entries(FAULTS)) {
  test(key, () =>
    inProfile(async (page) => {
      await addGame(page, { texts, ...attributes });
      await shows(page, key);
    }),
  );
}

test("error.no-engine", () =>
  inProfile(async (page) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await addGame(page, { texts });
    await shows(page, "error.no-engine");
  }));
