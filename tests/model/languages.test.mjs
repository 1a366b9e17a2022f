// Shipped words in other languages, and their categories.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inCategory } from "../../www/features/categories/model/choices.js";
import { GameForm } from "../../www/features/settings/model/form.js";
import { borrowLargest } from "../../www/model/largest.js";
import { portable } from "../../www/model/links.js";
import { write } from "../../www/model/settings.js";
import { statistics } from "../../www/features/statistics/model/statistics.js";
import { exportAll, importAll } from "../../www/store/backup.js";
import { CATEGORIES, LANGUAGES } from "../../www/words/catalogue.js";
import { profile, setDate } from "./support/browser.mjs";

const rowsOf = ({ store }) =>
  statistics(store)
    .map(({ language, row, played, streak }) => `${language} ${row} ${played} ${streak}`)
    .sort();

const linkOf = ({ session: { play }, store }) =>
  write(portable(play.mode.challenge(play), play.words, store));

for (const [language, { alphabet }] of Object.entries(LANGUAGES)) {
  test(`${language} has its keys, and the same game from its usual words as from all`, async () => {
    const usual = await profile().open({ language, seed: "7" });
    const all = await profile().open({ language, seed: "7", "min-length": "6", "max-length": "9" });
    assert.equal(usual.session.play.info.alphabet.join(""), alphabet);
    assert.ok(usual.session.play.info.count < all.session.play.info.count);
    assert.deepEqual((await usual.win()).view, (await all.win()).view);
    assert.equal(usual.view.status, "won");
  });

  test(`${language} has every category with all its keys, and a daily puzzle won in par`, async () => {
    for (const category of Object.keys(CATEGORIES)) {
      const { info } = (await profile().open({ language, category })).session.play;
      assert.ok(info.count >= 30 && info.count <= 100, category);
      assert.equal(info.alphabet.join(""), alphabet);
    }
    const tab = await (await profile().open({ language, daily: "2026-12-03" })).win();
    assert.deepEqual([tab.view.status, tab.view.misses], ["won", tab.session.play.facts.par]);
  });
}

test("words are English unless a shipped language is named", async () => {
  const hashOf = async (attributes) => (await profile().open(attributes)).session.play.info.hash;
  const [english, portuguese] = [await hashOf({}), await hashOf({ language: "pt" })];
  assert.notEqual(english, portuguese);
  for (const language of ["en", "sv", "constructor"])
    assert.equal(await hashOf({ language }), english);
  assert.equal(await hashOf({ language: "PT-br" }), portuguese);
});

test("a list or a category that is not shipped is refused with the choices", async () => {
  for (const [attributes, choices] of [
    [{ language: "es", list: "large" }, "easy, standard"],
    [{ category: "planets" }, Object.keys(CATEGORIES).join(", ")],
  ])
    await assert.rejects(profile().open(attributes), ({ params }) => params.choices === choices);
});

test("each language has its own statistics and daily streak, also after an export", async (t) => {
  setDate(t, "2026-12-05");
  const tab = await profile().open();
  for (const settings of [
    {},
    { language: "de" },
    { language: "de", category: "food" },
    { daily: "2026-12-05" },
    { daily: "2026-12-04", language: "de" },
    { daily: "2026-12-05", language: "de" },
  ])
    await (await tab.do("choose", settings)).win();
  const rows = [
    "de category 1 1",
    "de daily 2 2",
    "de normal 1 1",
    "en daily 1 1",
    "en normal 1 1",
  ];
  assert.deepEqual(rowsOf(tab), rows);
  assert.equal(tab.store.read("result", "daily-2026-12-05").language, undefined);
  const other = await profile().open();
  await importAll(other.store, new Blob([exportAll(tab.store)]), String);
  assert.deepEqual(rowsOf(other), rows);
});

test("a link names its language, and deals the same game", async () => {
  for (const given of [
    {},
    { language: "ru" },
    { language: "tr", category: "home" },
    { daily: "2026-12-02" },
  ]) {
    const tab = await profile().open(given);
    if (!given.daily) await (await tab.do("giveUp")).do("again");
    const link = linkOf(tab);
    assert.equal(link.language, given.language ?? "en");
    const friend = await profile().follow(link);
    assert.deepEqual((await friend.win()).view, (await tab.win()).view);
    assert.deepEqual(rowsOf(friend)[0].split(" ", 2), rowsOf(tab)[0].split(" ", 2));
  }
});

test("a saved game keeps its language and category", async () => {
  const browser = profile();
  const tab = await (await browser.open()).do("choose", { language: "pl", category: "sport" });
  await tab.guess("ał");
  assert.deepEqual((await browser.open()).view.guesses, tab.view.guesses);
});

test("a category's picture is a clue for a child alone, and every word comes up in turn", async () => {
  const tab = await profile().open({ category: "clothes", level: "child" });
  assert.match(tab.view.clue, /\p{Emoji}/u);
  await tab.do("choose", { category: "clothes" });
  assert.equal(tab.view.clue, null);
  const fresh = await profile().open({ category: "clothes" });
  const endings = new Set();
  for (let game = 0; game < fresh.session.play.info.count; game++) {
    endings.add((await fresh.do("giveUp")).view.word);
    await fresh.do("again");
  }
  assert.equal(endings.size, fresh.session.play.info.count);
});

test("a category keeps the level and the language, and drops what belongs to another list", () => {
  const usual = { level: "hard", length: 12, seed: 1, list: "large", language: "fr" };
  assert.deepEqual(inCategory(usual, "food", "fr"), {
    level: "hard",
    language: "fr",
    category: "food",
  });
  assert.deepEqual(inCategory({ words: "a b", lives: 3, language: "uk" }, undefined, "en"), {});
});

test("the settings keep the language across lists, and find it again after an own list", async () => {
  const formOf = async (attributes, locale) => {
    const { session } = await profile().open(attributes);
    return GameForm.open(Object.assign(session, { locale }));
  };
  const form = await formOf({ language: "it" }, "en");
  assert.ok(!form.lists.some(({ value }) => value === "large"));
  form.chooseList("category.food");
  form.change({ level: "child" });
  assert.deepEqual(form.settings, { level: "child", language: "it", category: "food" });
  form.chooseList("standard");
  assert.deepEqual(form.settings, { level: "child", list: "standard", language: "it" });

  const own = await formOf({ words: "кіт пес", language: "uk" }, "nl-BE");
  own.change({ level: "easy" });
  assert.deepEqual(own.settings, { level: "easy", language: "nl" });
});

test("the computer guesses from the largest list of the language", async () => {
  const [{ store }, stop] = [await profile().open(), new AbortController()];
  const count = async (language) =>
    (await borrowLargest(language, store, stop.signal)).info().count;
  assert.ok((await count("en")) > 50_000 && (await count("es")) > 8_000);
  stop.abort();
});
