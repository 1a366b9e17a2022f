// The review, the X-ray, undo and sharing a result.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LETTERS, giveUp, press, sees, type, view } from "./support/game.mjs";
import { RHYMES } from "./support/rhymes.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite();

test("the review shows the families, the slip, the settling and the proof", async (t) => {
  const page = await site.open(t, RHYMES);
  await type(page, "lzbd");
  await press(page, "Or was it?");
  const review = page.getByRole("dialog");
  await sees(review, "The computer had no word until guess 4.");
  await sees(
    review,
    /After “Z”, a win could no longer be forced. The letter [BDF] would have kept it./,
  );
  await sees(review, "Here it had to settle on “fill”.");
  assert.deepEqual(await review.locator(".bar + span").allInnerTexts(), ["3", "3", "3", "2", "1"]);
  assert.deepEqual(await review.locator(".tags li").allInnerTexts(), [
    "✓ L at 3, 4",
    "✓ no Z",
    "✓ no B",
    "✓ no D",
  ]);
  assert.equal(
    await review.getByRole("link", { name: "Look up" }).getAttribute("href"),
    "https://en.wiktionary.org/wiki/fill",
  );

  await review.locator("summary.step").nth(2).click();
  await review.locator("[open] .families li").first().waitFor();
  assert.deepEqual(
    (await review.locator("[open] .families li").allInnerTexts()).map((text) =>
      text.replace(/\s+/g, " "),
    ),
    ["“No” 2 words ← its answer dill, fill", "B_LL 1 word bill"],
  );
  await press(review.locator(".callout"), "Try again from here");
  await view(page, ({ guesses }) => guesses.length === 1);
  assert.equal((await type(page, "bdfi")).status, "won");
  await sees(page, "With help: undo.");
});

test("the review tells the truth about every opponent", async (t) => {
  const stories = {
    honest: /all along/,
    dodger: /said no for as long/,
    greedy: /left it the most/,
    sly: /by chance/,
    kind: /in your favour/,
    perfect: /forced the most misses/,
  };
  for (const [opponent, story] of Object.entries(stories)) {
    const page = await site.open(t, `#opponent=${opponent}&length=8&seed=2`);
    const { guesses } = await type(page, LETTERS);
    await press(page, "Or was it?");
    await sees(page, story);
    await sees(page, "It never lied");
    assert.equal(await page.getByText(/^✓ /).count(), guesses.length);
    await page.close();
  }
});

test("with one candidate from the start, the review says that there was no room to cheat", async (t) => {
  const page = await site.open(t, "#words=otter&opponent=sly");
  await giveUp(page);
  await press(page, "Or was it?");
  await sees(page, "Only one word fitted this game");
});

test("the X-ray is off until asked for, follows the game, and marks the result", async (t) => {
  const page = await site.open(t, RHYMES);
  await view(page);
  assert.equal(await page.getByText("words fit").count(), 0);
  await press(page, "Settings");
  await page.getByLabel("X-ray").check();
  await press(page, "Close");
  await sees(page, "3 words fit");
  await type(page, "b");
  await sees(page, "“B” made 2 families");
  await press(page, "Undo");
  await sees(page, "3 words fit");
  await giveUp(page);
  await sees(page, "With help: X-ray, undo.");
});

test("a shared result has no spoilers, and its link is the same challenge", async (t) => {
  const page = await site.open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  const first = await type(page, LETTERS);
  await press(page, "Share");
  await press(page, "Copy");
  await sees(page, "Copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(
    text,
    /^Hangman · Normal\n(Won with|Lost after) \d+ miss(es)?\. Par \d+\.\n[🟩❌]+\n.*(dodged|without a word).*\nhttp\S+#seed=\d+&language=en$/u,
  );
  assert.deepEqual(await type(await site.open(t, text.split("\n").at(-1)), LETTERS), first);
});

test("with no clipboard, the text is selected for copying", async (t) => {
  const page = await site.open(t);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await giveUp(page);
  await press(page, "Share");
  await press(page, "Copy");
  await sees(page, "selected for you to copy");
  assert.ok(
    await page
      .getByRole("textbox")
      .evaluate((area) => area.selectionEnd - area.selectionStart === area.value.length),
  );
});

test("sound is off until it is turned on", async (t) => {
  const page = await site.open(t);
  await page.evaluate(() => {
    globalThis.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => globalThis.notes++;
  });
  await type(page, "e");
  await press(page, "Settings");
  await page.getByRole("checkbox", { name: "Sound" }).check();
  assert.equal(await page.evaluate(() => globalThis.notes), 0);
  await press(page, "Close");
  await type(page, "a");
  await page.waitForFunction(() => globalThis.notes > 0);
});

test("the words that still fit are counted, and capitals count only beside lower case", async (t) => {
  const page = await site.open(t, "#opponent=greedy&length=6&seed=1");
  await giveUp(page);
  await press(page, "Or was it?");
  await sees(page.getByRole("dialog"), /and [\d,]+ more\./);
  for (const [words, entry] of [
    ["MELON,MELON", "melon"],
    ["NASA,orbit", "NASA"],
  ]) {
    const own = await site.open(t, `#words=${words}&opponent=greedy&length=${entry.length}`);
    await giveUp(own);
    await press(own, "Or was it?");
    const href = await own.getByRole("link", { name: /Wiktionary/ }).getAttribute("href");
    assert.equal(href.split("/").at(-1), entry);
  }
});
