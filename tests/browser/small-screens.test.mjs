// What must stay in view on the smallest phones, and in the snippet's frame.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../../www/words/catalogue.js";
import { call, linkTo, part } from "./support/class.mjs";
import { drawn, openFromMenu, until, view } from "./support/game.mjs";
import { ROOT, useSite } from "./support/site.mjs";

const site = useSite();

/** Whether nothing covers or cuts off the top or the bottom of any of these. */
const areInView = (locator) =>
  locator.evaluateAll(
    (all) =>
      all.length > 0 &&
      all.every((element) => {
        const { x, width, top, bottom } = element.getBoundingClientRect();
        return [top + 6, bottom - 6].every((y) =>
          element.contains(element.getRootNode().elementFromPoint(x + width / 2, y)),
        );
      }),
  );

/** The pixels that a field has left beside its placeholder. */
function spareWidth(field) {
  const pen = document.createElement("canvas").getContext("2d");
  const { fontSize, fontFamily } = getComputedStyle(field, "::placeholder");
  pen.font = `${fontSize} ${fontFamily}`;
  const padding = 2 * parseFloat(getComputedStyle(field).paddingLeft);
  return field.clientWidth - padding - pen.measureText(field.placeholder).width;
}

test("the whole-word field shows all of its placeholder, in every language", async (t) => {
  const page = await site.open(t, "#seed=7");
  await view(page);
  await part(page, "guess-word").click();
  for (const locale of Object.keys(LANGUAGES)) {
    await page.locator("evil-hangman").evaluate((game, tag) => (game.locale = tag), locale);
    await page.locator(`.game[lang=${locale}]:not(.wordless)`).waitFor();
    for (const width of [320, 360, 400]) {
      await page.setViewportSize({ width, height: 640 });
      const spare = await part(page, "field").evaluate(spareWidth);
      assert.ok(spare >= 0, `${locale} at ${width}: ${spare}`);
    }
  }
});

for (const [name, enter] of Object.entries({
  "typed text": (dialog) => dialog.locator("textarea").fill("123"),
  "a file": (dialog) =>
    dialog.locator("[type=file]").setInputFiles(`${ROOT}tests/samples/handout.pdf`),
})) {
  test(`an error in ${name} shows clear of the pinned buttons`, async (t) => {
    const page = await site.open(t, "", { viewport: { width: 320, height: 480 } });
    await view(page);
    const dialog = await openFromMenu(page, "Your own words");
    await enter(dialog);
    await until(() => areInView(dialog.locator(".warning").first()), "The error is hidden.");
  });
}

const CLUE =
  "What people say when someone who gets up early, or starts before all the others do, ends up with the best of what there is to be had that day";

for (const [saying, settings] of [
  ["the early bird catches the worm", {}],
  ["the early bird catches the worm too", {}],
  ["people who live in glass houses should not throw stones", { locale: "de", controls: "all" }],
]) {
  test(`"${saying}" and a long clue fit a frame of 360 by 640`, async (t) => {
    const list = { [saying]: CLUE, [saying.replace("e", "a")]: CLUE };
    const page = await site.open(
      t,
      `embed.html${await linkTo(list, { punctuation: true, ...settings })}`,
    );
    async function assertFits(stage, selector) {
      await drawn(page);
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      assert.equal(height, 640, stage);
      assert.ok(await areInView(page.locator(selector).filter({ visible: true })), stage);
    }
    await part(page, "round").waitFor();
    for (const letter of "zqxj") await call(page, "guess", letter);
    await assertFits("in play", ".key, .word, .actions button");
    await call(page, "giveUp");
    await assertFits("at the ending", ".word, .ending button");
    await call(page, "newGame");
    await call(page, "giveUp");
    await part(page, "summary").waitFor();
    await assertFits("at the summary", ".summary h2, .word-table, .ending button");
  });
}
