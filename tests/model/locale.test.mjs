// The translations, and which language a player gets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { english, faultsOf, translation } from "../../scripts/texts/check.mjs";
import { Texts } from "../../www/locales/texts.js";
import { GameForm } from "../../www/features/settings/model/form.js";
import { localeOf } from "../../www/model/locale.js";
import { Game, WordList } from "../../www/pkg/evil_hangman.js";
import { LANGUAGES } from "../../www/words/catalogue.js";
import { profile, setDate } from "./support/browser.mjs";

for (const tag of Object.keys(LANGUAGES).filter((tag) => tag !== "en"))
  test(`${tag} has every text, plural and placeholder`, async () =>
    assert.deepEqual(await faultsOf(tag), []));

test("the check finds a missing key, a lost placeholder, a missing plural and English", async () => {
  const { lost } = await english();
  const whole = await faultsOf("ru");
  const broken = {
    ...translation("ru"),
    title: "",
    miss: "Нет.",
    "lives.few": undefined,
    lost,
    stray: "Да",
  };
  const found = (await faultsOf("ru", broken)).filter((fault) => !whole.includes(fault));
  assert.deepEqual(found.map((fault) => fault.split(":")[0]).sort(), [
    "lives.few (missing)",
    "lost (still English)",
    "miss (placeholders differ)",

    "stray (no such text)",
    "title (missing)",
  ]);
});

test("an engine's error is worded from its parameters, under any text of the host's", () => {
  const errorOf = (make) => {
    try {
      make();
    } catch (error) {
      return error;
    }
  };
  const texts = new Texts();
  texts.use(undefined, "ru", translation("ru"));
  const length = errorOf(() => new Game(new WordList("otter"), { length: 31 }));
  for (const error of [length, errorOf(() => new WordList("123"))])
    assert.doesNotMatch(texts.explain(error), /[a-z]{2} [a-z]{2}|{/);
  assert.match(texts.explain(length), /31.*5/);
  texts.use({ "error.no-such-length": "Nope: {length}" }, "ru", translation("ru"));
  assert.equal(texts.explain(length), "Nope: 31");
});

test("each layer of texts has its own plurals, and the host's locale sets the direction", () => {
  const texts = new Texts();
  texts.use(undefined, "ru", { lives: "many", "lives.one": "one", "lives.few": "few" });
  assert.deepEqual(
    [21, 3, 11].map((count) => texts.get("lives", { count })),
    ["one", "few", "many"],
  );
  texts.use({ locale: "ru" }, "en");
  assert.deepEqual([texts.get("lives", { count: 21 }), texts.rtl], ["21 lives left", false]);
  texts.use({ title: "תליין" }, "he");
  assert.deepEqual([texts.locale, texts.rtl], ["he", true]);
  texts.use(undefined, "he");
  assert.deepEqual([texts.locale, texts.rtl], ["en", false]);
});

test("auto takes the first of the browser's languages that there is", () => {
  assert.equal(localeOf("auto", ["ja", "pt-BR", "en"]), "pt");
  assert.equal(localeOf("auto", ["ja"]), "en");
  assert.equal(localeOf(undefined, ["de"]), "en");
  assert.throws(() => localeOf("no such", []), { code: "bad-attribute" });
});

test("a change of language waits for the game that is on, also across a reload", async () => {
  const tab = await (await profile().open()).guess("e");
  const languageOf = () => tab.session.play.settings.language;
  await (await tab.do("chooseNext", { language: "de" })).reload();
  assert.deepEqual([tab.letters, languageOf()], ["e", undefined]);
  await (await tab.do("giveUp")).do("again");
  assert.equal(languageOf(), "de");
  await tab.do("chooseNext", { language: "ru" });
  assert.equal(languageOf(), "ru");
});

test("a language that waits is in the settings form, and takes no link's game away", async () => {
  const browser = profile();
  const tab = await (await (await browser.open()).guess("e")).do("chooseNext", { language: "de" });
  const form = await GameForm.open(tab.session);
  assert.deepEqual(form.settings, { language: "de" });
  const list = await browser.follow({ words: "otter" });
  assert.deepEqual(list.session.play.settings, { words: "otter" });
  const dare = await browser.follow({ seed: "5" });
  assert.deepEqual(dare.session.play.settings, { seed: 5 });
  await (await tab.do("giveUp")).do("again");
  assert.deepEqual(tab.session.play.settings, { language: "de" });
});

test("who arrives by a puzzle's link goes on in the browser's language", async (t) => {
  setDate(t, "2026-12-10");
  const browser = Object.assign(profile(), { suggested: { language: "de" } });
  const tab = await browser.follow({ daily: "2026-12-09" });
  assert.equal(tab.session.play.facts.language, "en");
  assert.deepEqual((await tab.do("leave")).session.play.settings, { language: "de" });
  assert.deepEqual((await browser.follow({ seed: "5" })).session.play.settings, { seed: 5 });
});

test("after a choice that cannot start, the way back leads to the game that was on", async () => {
  const tab = await (await profile().open()).do("choose", { language: "de" });
  await tab.guess("e");
  await assert.rejects(tab.do("choose", { language: "de", length: 60 }));
  await tab.do("leave");
  assert.deepEqual([tab.session.play.settings, tab.letters], [{ language: "de" }, "e"]);
});

test("when the list in play is gone, the words are in the player's language", async () => {
  const tab = await Object.assign(profile(), { suggested: { language: "de" } }).open();
  await tab.do("choose", { list: "kept:gone" });
  assert.deepEqual([tab.told, tab.session.play.settings], [["list-gone"], { language: "de" }]);
});
