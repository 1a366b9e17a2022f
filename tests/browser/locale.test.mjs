// The interface in other languages, and in a host's own words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { english, translation } from "../../scripts/texts/check.mjs";
import { tour, wordsOn } from "./support/dialogs.mjs";
import { giveUp, openFromMenu, press, sees, type, view } from "./support/game.mjs";
import { hashed, useSite } from "./support/site.mjs";

const site = useSite();
const NARROW = { width: 320, height: 568 };
const [DE, ES, RU] = ["de", "es", "ru"].map(translation);

const firstKey = (page) => page.locator(".key").first().textContent();
const dress = (page, properties) =>
  page
    .locator("evil-hangman")
    .evaluate((game, properties) => void Object.assign(game, properties), properties);

test("every text on every screen can be replaced", async (t) => {
  const page = await site.open(t);
  const marked = Object.keys(await english()).map((key, index) => [key, `§${index}`]);
  await dress(page, { texts: { locale: "ru", ...Object.fromEntries(marked) } });
  const left = [];
  const dialogs = await tour(page, async (screen) => {
    left.push(
      ...(await wordsOn(page))
        .filter((text) => /[a-z]{2}/i.test(text))
        .map((text) => `${screen}: ${text}`),
    );
  });
  assert.ok(dialogs.length > 15);
  assert.deepEqual(left, []);
});

for (const locale of ["de", "ru"]) {
  test(`no screen has English or scrolls sideways at 320 px: ${locale}`, async (t) => {
    const page = await site.open(t, "", { locale, viewport: NARROW });
    const own = Object.values(translation(locale));
    const pieces = Object.values(await english()).flatMap((text) => text.split(/{\w+}/));
    const foreign = pieces.filter(
      (piece) => /[a-z]{4}/.test(piece) && !own.some((text) => text.includes(piece)),
    );
    const faults = [];
    await tour(page, async (screen) => {
      const shown = await wordsOn(page);
      faults.push(
        ...foreign
          .filter((piece) =>
            shown.some((text) => (piece.includes(" ") ? text.includes(piece) : text === piece)),
          )
          .map((piece) => `${screen}: ${piece}`),
      );
      const tooWide = (boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth);
      if (await page.locator("html, dialog").evaluateAll(tooWide))
        faults.push(`${screen}: too wide`);
    });
    assert.deepEqual(faults, []);
  });
}

test("the page follows the browser, and loads only that language", async (t) => {
  site.server.requests.length = 0;
  const page = await site.open(t, "", { locale: "ru-RU" });
  await sees(page, RU.prompt);
  assert.deepEqual(
    [await page.title(), await page.locator("html").getAttribute("lang"), await firstKey(page)],
    [RU.title, "ru", "А"],
  );
  const data = site.server.requests.filter((path) => /\.(txt|json)$/.test(path));
  assert.deepEqual(
    data.filter((path) => !path.includes("/ru/")),
    [],
  );
});

test("in a Russian browser, an old link and a saved game stay English games", async (t) => {
  const linked = await site.open(t, "#seed=7", { locale: "ru-RU" });
  assert.deepEqual(await type(linked, "ea"), await type(await site.open(t, "#seed=7"), "ea"));

  const page = await site.open(t);
  const before = await type(page, "e");
  const entries = await page.evaluate(() => ({ ...localStorage }));
  const russian = await site.open(t, "blank.html", { locale: "ru-RU" });
  await russian.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  await russian.goto(site.url);
  assert.deepEqual(await view(russian), before);
});

test("the globe leads to another language, and a learner can set the words apart", async (t) => {
  const page = await site.open(t, "", { locale: "de-DE" });
  const openPicker = async () => {
    await page.locator("[part~=menu]").click();
    await page.locator("dialog .body button:has(svg)").click();
  };
  await view(page);
  await openPicker();
  await press(page, "Русский");
  await page.locator(".key >> text=Ж").waitFor();
  await openPicker();
  await page.getByRole("combobox").selectOption("es");
  await press(page, RU["settings.start"]);
  await page.locator(".key >> text=Ñ").waitFor();
  await openPicker();
  await press(page, "Deutsch");
  await sees(page, DE.prompt);
  await page.reload();
  await sees(page, DE.prompt);
  await giveUp(page);
  await page.locator("[part~=share]").click();
  assert.match(await page.getByRole("textbox").inputValue(), /#seed=\d+&language=es$/);
});

test("the element is English until told, a host's texts win, and theirs can run right to left", async (t) => {
  site.files["guest.html"] =
    `<!doctype html><script type="module" src="evil-hangman.js"></script><evil-hangman></evil-hangman>`;
  const page = await site.open(t, "guest.html", { locale: "es-ES" });
  await sees(page, "Pick a letter.");
  await dress(page, { locale: "auto", texts: { hint: "¡Socorro!" } });
  await sees(page, ES.prompt);
  await sees(page, "¡Socorro!");
  assert.equal(await page.locator(".key").count(), 26);
  await dress(page, { texts: { locale: "ar", title: "المشنقة" } });
  const [title, settings] = await Promise.all(
    ["title", "settings"].map((part) => page.locator(`[part~=${part}]`).boundingBox()),
  );
  assert.ok(title.x > settings.x);
});

test("texts that do not load leave the game playable in English, and can be tried again", async (t) => {
  const page = await (await site.profile(t, { locale: "es-ES" })).newPage();
  await page.route(hashed("texts.json"), (route) => route.abort(), { times: 1 });
  await page.goto(site.url);
  await sees(page, "Español did not load.");
  await sees(page, "Pick a letter.");
  await press(page, "Try again");
  await sees(page, ES.prompt);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a change of language that does not load leaves the page as it was", async (t) => {
  const page = await site.open(t, "", { locale: "de-DE" });
  const before = await type(page, "e");
  await page.route(hashed("ru/texts.json"), (route) => route.abort());
  await page.locator("[part~=menu]").click();
  await page.locator("dialog .body button:has(svg)").click();
  await press(page, "Русский");
  await sees(page, DE["error.no-panel.texts"].replace("{name}", "Русский"));
  await page.reload();
  await sees(page, DE.hint);
  assert.deepEqual(
    [(await view(page)).guesses, await page.locator(".notice").count()],
    [before.guesses, 0],
  );

  await dress(page, { locale: "ru" });
  await sees(page, DE["error.no-panel.texts"].replace("{name}", "Русский"));
  assert.equal(await page.locator(".game").getAttribute("lang"), "de");
});

test("a link's error that comes before the texts is worded once they have come", async (t) => {
  for (const [link, wording] of [
    ["#language=de&length=40", /3–\d+/],
    ["#locale=de&length=40", /3–\d+/],
    ["#language=de&daily=2031-06-01", DE["error.no-daily"].split("{")[0]],
  ]) {
    const page = await (await site.profile(t, { locale: "de-DE" })).newPage();
    const held = new Promise((resolve) => page.route(hashed("texts.json"), resolve));
    await page.goto(site.url + link);
    await page.locator(".notice").waitFor({ state: "attached" });
    await (await held).continue();
    await sees(page.locator(".notice"), wording);
    assert.doesNotMatch(await page.locator(".notice").textContent(), /\b(the|There|list|to)\b/);
  }
});

test("the word, the keys and the clue are marked with the language of the list", async (t) => {
  const langOf = (page, selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((one) => one.closest("[lang]").lang);
  const own = await site.open(t, "#words=perro+-+ladra+mucho&language=es", { locale: "de-DE" });
  const shipped = await site.open(t, "#seed=7", { locale: "de-DE" });
  for (const [page, lang, selectors] of [
    [own, "es", [".cell", ".key", ".clue bdi"]],
    [shipped, "en", [".cell", ".key"]],
  ]) {
    await sees(page, DE.prompt);
    for (const selector of selectors) assert.equal(await langOf(page, selector), lang, selector);
    assert.equal(await langOf(page, ".message"), "de");
  }
});

test("the guesser and the help with a position name their language", async (t) => {
  const page = await site.open(t, "#language=es&seed=1");
  await view(page);
  await sees(await openFromMenu(page, "The computer guesses"), "Language of the words: Spanish");
  await page.keyboard.press("Escape");
  await sees(await openFromMenu(page, "Help with a position"), "Language of the words: Spanish");
});
