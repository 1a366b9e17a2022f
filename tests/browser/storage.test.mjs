// What is stored: resuming, statistics, two tabs, and storage that is damaged, newer, blocked or full.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  giveUp,
  openFromMenu,
  picture,
  playAgain,
  press,
  sees,
  type,
  until,
  view,
} from "./support/game.mjs";
import { ROOT, hashed, useSite } from "./support/site.mjs";

const site = useSite();
const VERSION_1 = JSON.parse(readFileSync(`${ROOT}tests/stored/version-1.json`, "utf8"));

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const gameKey = (entries) => Object.keys(entries).find((key) => key.startsWith("hangman/game/"));

/** Opens the page in a profile that holds these entries. */
async function openWith(t, entries, path = "") {
  const page = await site.open(t, "blank.html");
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries))
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
  }, entries);
  await page.goto(site.url + path);
  return page;
}

async function figures(page) {
  const cards = await (
    await openFromMenu(page, "Statistics")
  )
    .locator(".card")
    .evaluateAll((cards) =>
      cards.map((card) =>
        [...card.querySelectorAll("h3, dd:not(.chart *)")]
          .map((cell) => cell.textContent)
          .join(" "),
      ),
    );
  await press(page, "Close");
  return cards;
}

test("a reload at any moment restores the game exactly, and counts it once", async (t) => {
  const page = await site.open(t);
  for (const move of [() => view(page), () => type(page, "eaz"), () => giveUp(page)]) {
    const [before, drawn] = [await move(), await picture(page)];
    await page.reload();
    assert.deepEqual({ ...(await view(page)), outcome: null }, { ...before, outcome: null });
    await until(async () => (await picture(page)) === drawn, "The drawing differs.");
  }
  assert.deepEqual(await figures(page), ["Normal 1 0 0 0 –"]);
});

test("an open tab keeps up with another by itself, and their game counts once", async (t) => {
  const first = await site.open(t);
  await type(first, "e");
  const second = await first.context().newPage();
  await second.goto(site.url);
  const ahead = await type(second, "aio");
  assert.deepEqual(await view(first, ({ guesses }) => guesses.length === 4), ahead);
  await giveUp(second);
  await sees(first, "You gave up.");
  await playAgain(second);
  await type(second, "z");
  await second.close();
  await first.reload();
  assert.equal((await view(first)).guesses[0].guess, "z");
  assert.deepEqual(await figures(first), ["Normal 1 0 0 0 –"]);
});

test("data stored by version 1 opens whole", async (t) => {
  const page = await openWith(t, VERSION_1);
  const { pattern, guesses, clue, helps } = await view(page);
  assert.deepEqual([pattern, guesses.length, clue, helps], ["*tt**", 2, "swims", ["hint"]]);
  assert.equal(await page.locator(".game.dark").count(), 1);
  assert.deepEqual(await figures(page), ["Daily puzzle 1 1 0 1 0", "Normal 4 3 1 2 -1"]);
  await sees(await openFromMenu(page, "Your own words"), "River animals");
  assert.equal(await page.locator(".notice").count(), 0);
});

test("an export is imported elsewhere, once; other files are refused", async (t) => {
  const page = await openWith(t, VERSION_1);
  const expected = await figures(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(await openFromMenu(page, "Statistics"), "Export"),
  ]);
  const other = await site.open(t);
  const dialog = await openFromMenu(other, "Statistics");
  const backup = readFileSync(await download.path(), "utf8");
  const files = [
    ["{", /not a file that Export made/],
    [backup.replace('"version": 1', '"version": 2'), /newer version/],
    [backup, /Added 5 results. Added 1 list. Added 1 unfinished game. Added your choices/],
    [backup.replace('"won": true', '"won": "yes"'), /is here already. Left out as damaged: 1/],
  ];
  for (const [text, message] of files) {
    await dialog.locator("input").setInputFiles({
      name: "backup.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });
    await sees(dialog, message);
  }
  await press(other, "Close");
  assert.deepEqual(await figures(other), expected);
});

test("damaged data is set aside with a message, and the game starts", async (t) => {
  const key = gameKey(VERSION_1);
  const whole = JSON.stringify(VERSION_1[key]);
  const damages = [
    whole.slice(0, 40),
    "null",
    '{"version":1,"data":[]}',
    whole.replace('"*tt**"', '"tt***"'),
    whole.replace('"honest"', "7"),
  ];
  for (const damaged of damages) {
    const page = await openWith(t, { ...VERSION_1, [key]: damaged });
    await sees(page, "set aside");
    await type(page, "e");
    const aside = Object.entries(await stored(page)).filter(([name]) =>
      name.startsWith("hangman/aside/game/"),
    );
    assert.deepEqual(
      aside.map(([, value]) => value),
      [damaged],
    );
  }
});

test("data from a newer version is never overwritten", async (t) => {
  const newer = '{"version":2,"anything":true}';
  const keys = [gameKey(VERSION_1), "hangman/look/all", "hangman/result/x"];
  const page = await openWith(t, Object.fromEntries(keys.map((key) => [key, newer])));
  await sees(page, "from a newer version");
  await press(page, "Settings");
  await page.getByLabel("Theme").selectOption("dark");
  await press(page, "Close");
  await giveUp(page);
  assert.deepEqual(await figures(page), ["Normal 1 0 0 0 –"]);
  const after = await stored(page);
  assert.deepEqual(
    keys.map((key) => after[key]),
    [newer, newer, newer],
  );
});

test("a saved game whose list has changed says so", async (t) => {
  const page = await site.open(t, "#list=easy");
  await type(page, "e");
  await page.route(hashed("words/easy.txt"), (route) => route.fulfill({ body: "badger\nbeaver" }));
  await page.reload();
  await sees(page, "The word list has changed");
  assert.deepEqual((await view(page)).guesses, []);
});

test("with storage blocked or full, the game plays on and says that it cannot save", async (t) => {
  const blocked = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  };
  const full = () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  };
  for (const hinder of [blocked, full]) {
    const page = await (await site.profile(t)).newPage();
    await page.addInitScript(hinder);
    await page.goto(site.url);
    await sees(page, "This browser is not saving");
    await type(page, "e");
    await giveUp(page);
    assert.deepEqual(await figures(page), ["Normal 1 0 0 0 –"]);
    await (await openFromMenu(page, "Your own words")).getByLabel("Paste or type").fill("otter");
    await press(page, "Save and play");
    await sees(page, "did not save the list");
  }
});
