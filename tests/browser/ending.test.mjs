// The ending, the way from it to the review, and what can be shared.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LETTERS,
  followHints,
  giveUp,
  openFromMenu,
  playAgain,
  press,
  sees,
  type,
  view,
} from "./support/game.mjs";
import { RHYMES } from "./support/rhymes.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite();
const plain = (text) => text.replace(/[\u2068\u2069]/g, "");

test("the review opens with the dodges, and after it each ending tells them", async (t) => {
  const page = await site.open(t, RHYMES);
  await type(page, "lb");
  await page.locator("evil-hangman").evaluate((game) => game.guess("dill"));
  await giveUp(page);
  assert.doesNotMatch(await page.locator(".sheet").innerText(), /dodge|really/);
  await press(page, "Or was it?");
  await sees(page, "It dodged you 2 times.");
  assert.deepEqual((await page.locator(".dropped li").allInnerTexts()).map(plain), [
    "When you guessed B, it could have been bill.",
    "You guessed dill, and that fitted. It still said no.",
  ]);
  await sees(page, "It never lied");
  assert.deepEqual(await page.locator(".turn, .chip").allInnerTexts(), [
    "1",
    "L",
    "2",
    "B",
    "3",
    "DILL",
  ]);
  await press(page, "Close");
  await sees(page, "Every miss was a dodge.");
  await playAgain(page);
  await followHints(page);
  await sees(page, "It dodged once, and you still cornered it.");

  for (const [opponent, line] of [
    ["honest", "No tricks this time"],
    ["kind", "bent the word your way"],
  ]) {
    await page.goto(`${site.url}?${opponent}#opponent=${opponent}&seed=1`);
    await type(page, "ea");
    await giveUp(page);
    await sees(page, line);
  }
  await page.locator("evil-hangman").evaluate((game) => (game.stealth = true));
  await page.locator(".gist").waitFor({ state: "detached" });
});

test("a dare says nothing of the game, and a later game's link deals that game", async (t) => {
  const page = await site.open(t);
  await giveUp(page);
  await playAgain(page);
  const mine = await type(page, LETTERS);
  await press(page, "Share");
  await page.getByRole("radio", { name: "A dare" }).check();
  const lines = (await page.getByRole("textbox").inputValue()).split("\n");
  assert.deepEqual(lines.slice(0, -1), [
    "Hangman · Normal",
    `One word, ${mine.lives} lives. I bet you can’t get it.`,
  ]);
  assert.deepEqual(await type(await site.open(t, lines.at(-1)), LETTERS), mine);
});

test("the share sheet gets the text, and where it is not allowed the text is copied", async (t) => {
  const page = await site.open(t, "", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.evaluate(() => {
    const answers = [null, "AbortError", "NotAllowedError"];
    globalThis.sent = [];
    navigator.share = async ({ text }) => {
      if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
      const refusal = answers[globalThis.sent.push(text) - 1];
      if (refusal) throw new DOMException("", refusal);
    };
  });
  await giveUp(page);
  await press(page, "Share");
  const [text, said] = [
    await page.getByRole("textbox").inputValue(),
    page.locator("dialog [role=status]"),
  ];
  for (let tries = 0; tries < 2; tries++) await press(page, "Send…");
  assert.equal(await said.innerText(), "");
  await press(page, "Send…");
  await sees(said, "copied instead");
  assert.deepEqual(
    await page.evaluate(async () => [...globalThis.sent, await navigator.clipboard.readText()]),
    Array(4).fill(text),
  );
});

test("a puzzle ends on its verdict, the streak and the wait, and the wait ends at midnight", async (t) => {
  const page = await (await site.profile(t, { timezoneId: "Europe/Paris" })).newPage();
  await page.clock.install({ time: "2026-12-25T22:30:00+01:00" });
  await page.goto(`${site.url}#daily=2026-12-25`);
  await followHints(page);
  await sees(page, "Right on par! Streak: 1 day.");
  await sees(page, /Next puzzle in 1 h (2\d|30) min\./);
  const dialog = await openFromMenu(page, "Puzzles");
  await sees(dialog, "See today’s game");
  await page.clock.fastForward("02:00:00");
  await press(dialog, "Play today’s puzzle");
  await sees(page, "#26, Dec 26, 2026");
  await giveUp(page);
  await sees(page, "That ends a streak of 1 day.");
});

test("the game screen names the level, and Child draws the snowman unless a drawing was chosen", async (t) => {
  const page = await site.open(t, "#level=child");
  await view(page);
  assert.equal(await page.locator("[part=level]").innerText(), "Child");
  await press(page, "Settings");
  assert.ok(await page.getByRole("radio", { name: "Child" }).isChecked());
  assert.equal(await page.getByLabel("Drawing").inputValue(), "snowman");
  await page.getByLabel("Drawing").selectOption("gallows");
  await page.reload();
  await press(page, "Settings");
  assert.equal(await page.getByLabel("Drawing").inputValue(), "gallows");
});

test("a phone on its side shows the keys and the lives, and one upright the X-ray's words", async (t) => {
  const page = await site.open(t, "#length=9");
  await type(page, "z");
  const outside = (selector, frame = "html") =>
    page.locator(frame).evaluate((box, selector) => {
      const bottom = Math.min(innerHeight, box.getBoundingClientRect().bottom);
      const all = [...document.querySelector("evil-hangman").shadowRoot.querySelectorAll(selector)];
      return all.filter((one) => one.getBoundingClientRect().bottom > bottom).length;
    }, selector);
  await page.locator("evil-hangman").evaluate((game) => (game.xray = true));
  await sees(page, "words fit");
  assert.equal(await outside("[part=xray] > h3, .tags li:nth-child(-n + 4)", "[part=xray]"), 0);
  for (const [width, height] of [
    [592, 280],
    [568, 320],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    assert.equal(await outside(".key, .tally, .actions"), 0, `${width} by ${height}`);
  }
});

test("under forced colours the sun is left out, and a spent life is hollow", async (t) => {
  const page = await site.open(t, "#words=ox", { forcedColors: "active" });
  await type(page, "z");
  const alphaOfSun = await page
    .locator("canvas")
    .evaluate(
      (canvas) =>
        canvas.getContext("2d").getImageData(canvas.width * 0.4, canvas.height * 0.6, 1, 1).data[3],
    );
  const fills = await page
    .locator(".pips i")
    .evaluateAll((pips) => pips.map((pip) => getComputedStyle(pip).backgroundColor));
  assert.deepEqual([alphaOfSun, fills[0], fills.at(-1)], [0, "rgb(0, 0, 0)", "rgba(0, 0, 0, 0)"]);
});

test("moved to another document, the element keeps its styles and its game", async (t) => {
  const page = await site.open(t, "#words=otter");
  await type(page, "t");
  await press(page, "Settings");
  await press(page, "Close");
  await page.evaluate(() => {
    const [game, frame] = [
      document.querySelector("evil-hangman"),
      document.createElement("iframe"),
    ];
    document.body.append(Object.assign(frame, { width: 340, height: 600 }));
    frame.contentDocument.body.append(game);
  });
  const frame = page.frameLocator("iframe");
  await press(frame, "O");
  await frame.locator(".key.hit >> text=O").waitFor();
  await press(frame, "Settings");
  const radius = (selector) =>
    frame
      .locator(selector)
      .first()
      .evaluate((one) => getComputedStyle(one).borderRadius);
  assert.deepEqual([await radius(".key"), await radius("dialog")], ["10px", "16px"]);
});

test("stealth outlasts the link that it came in", async (t) => {
  const page = await site.open(t, "#stealth&daily=2026-12-02");
  await giveUp(page);
  await playAgain(page);
  await giveUp(page);
  await page.reload();
  await sees(page, "You gave up.");
  assert.ok(await page.locator("[part~=review]").isHidden());
});
