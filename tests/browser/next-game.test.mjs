// What leads a player on: the word's card, the line at the foot of an ending, puzzles and the children's game.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LETTERS,
  drawn,
  followHints,
  giveUp,
  openFromMenu,
  playAgain,
  press,
  sees,
  type,
  until,
  view,
} from "./support/game.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite();
const PHONE = { viewport: { width: 360, height: 640 } };
const RAREST = [...LETTERS].reverse().join("");
const MEANINGS = /meanings\/.*\.txt$/;

const part = (page, name) => page.locator(`[part~=${name}]`);
const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

/** A device with one voice, which notes what it is asked to say. */
function withVoice(lang) {
  globalThis.said = [];
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [{ name: "One", voiceURI: "one", lang }];
  speechSynthesis.speak = ({ text, lang }) => globalThis.said.push([text, lang]);
}

async function openWithVoice(t, link, lang) {
  const page = await (await site.profile(t, PHONE)).newPage();
  await page.addInitScript(withVoice, lang);
  await page.goto(site.url + link);
  return page;
}

test("a new player's games lead to the twist, the puzzles and a harder level, one line at a time", async (t) => {
  const page = await site.open(t, "#seed=3&used=ox", PHONE);
  const lines = [];
  for (let game = 0; game < 6; game++) {
    await followHints(page);
    await sees(part(page, "progress"), /\d miss(es)? · par \d · streak \d/);
    await part(page, "meaning").waitFor();
    assert.equal(await overflow(page), 0);
    lines.push(await page.locator(".nudge").innerText());
    if (game === 3) {
      await press(page, "Try the daily puzzle");
      await press(page.getByRole("dialog", { name: "Puzzles" }), "Play today’s puzzle");
      await sees(page, "Daily puzzle #");
      await giveUp(page);
      await press(page, "Back to my game");
      await view(page, ({ status }) => status === "playing");
    } else if (game < 5) await playAgain(page);
  }
  const kinds = lines.map((line) => line.match(/daily|cheats|Hard|$/)[0]);
  assert.deepEqual(kinds.slice(0, 2), ["daily", "daily"]);
  assert.deepEqual(
    ["cheats", "Hard"].map((kind) => kinds.filter((own) => own === kind).length),
    [1, 1],
    `${kinds}`,
  );
});

test("five losses end on five sentences, unless the host has its own", async (t) => {
  const page = await site.open(t, "#lives=1");
  const results = new Set();
  for (let game = 0; game < 5; game++) {
    await type(page, RAREST);
    results.add(await page.locator(".result").innerText());
    if (game < 4) await page.locator("evil-hangman").evaluate((game) => game.newGame());
  }
  assert.equal(results.size, 5);
  await page.locator("evil-hangman").evaluate((game) => (game.texts = { lost: "Alas." }));
  await sees(page, "Alas.");
});

test("the meaning is fetched at the ending, moves nothing when it comes, and may fail quietly", async (t) => {
  const page = await (await site.profile(t, PHONE)).newPage();
  const held = [];
  await page.route(MEANINGS, (route) => held.push(route));
  await page.goto(`${site.url}#board=ch*rry`);
  await type(page, "z");
  await drawn(page);
  assert.equal(held.length, 0);
  await type(page, "e");
  await until(() => held.length, "No meaning was asked for.");
  const before = await part(page, "again").boundingBox();
  await held[0].continue();
  await sees(part(page, "meaning"), /^noun .*fruit/);
  assert.deepEqual(await part(page, "again").boundingBox(), before);

  await playAgain(page);
  assert.equal(await part(page, "meaning").count(), 0);
  await giveUp(page);
  await until(() => held.length === 2, "No second meaning was asked for.");
  await held[1].abort();
  await drawn(page);
  assert.equal((await part(page, "meaning").count()) + (await part(page, "notice").count()), 0);
});

test("stealth shows no par, and the usual controls bring no new button", async (t) => {
  const page = await site.open(t, "#stealth&lives=1&category=animals&language=es");
  await page.locator("evil-hangman").evaluate((game) => (game.controls = null));
  await type(page, RAREST);
  await part(page, "meaning").waitFor();
  assert.equal((await part(page, "progress").innerText()).trim(), "1 miss");
  assert.deepEqual(await part(page, "ending").locator("button:visible").allInnerTexts(), [
    "Play again",
  ]);
});

test("a learner gets the word in their own language, and can hear it", async (t) => {
  const page = await openWithVoice(t, "#language=es&category=animals&board=p*rro", "es-ES");
  await type(page, "e");
  assert.equal(await part(page, "meaning").innerText(), "dog");
  await press(page, "Say the word");
  assert.deepEqual(await page.evaluate(() => globalThis.said), [["perro", "es-ES"]]);
});

test("a dare's link carries the score, which only the ending shows", async (t) => {
  const page = await site.open(t);
  const { misses } = await followHints(page);
  await press(page, "Share");
  await page.getByRole("radio", { name: "A dare" }).check();
  const link = (await page.getByRole("textbox").inputValue()).split("\n").at(-1);
  const friend = await site.open(t, link, PHONE);
  await type(friend, "z");
  assert.doesNotMatch(await friend.locator(".sheet").innerText(), /friend|Custom/);
  await giveUp(friend);
  await sees(friend, new RegExp(`won with ${misses} miss.* had help. They did better.`));
  assert.equal(await part(friend, "daily").count(), 0);
});

test("a changed level is Custom in Settings, on the screen and in the statistics", async (t) => {
  const page = await site.open(t);
  await press(page, "Settings");
  await page.getByRole("radio", { name: "Master" }).check();
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Opponent").selectOption("kind");
  await sees(page, "Custom, based on Master.");
  await press(page, "Start a new game");
  await sees(part(page, "level"), "Custom");
  await followHints(page);
  const dialog = await openFromMenu(page, "Statistics");
  await dialog.getByRole("heading", { name: "Custom" }).waitFor();
  await part(page, "chart").waitFor();
});

for (const locale of ["de", "ru"])
  test(`the fullest endings fit a phone in ${locale}`, async (t) => {
    const page = await site.open(t, "#language=en&lives=1", { ...PHONE, locale });
    await type(page, RAREST);
    // From now on an ending has the review's gist.
    await part(page, "review").click();
    await page.locator("dialog.review h3").first().waitFor();
    for (const game of ["daily=today", "puzzle=470"]) {
      await page.goto("about:blank");
      await page.goto(`${site.url}#language=en&${game}`);
      await view(page);
      await part(page, "hint").click();
      await page.locator(".key.hinted").waitFor();
      await type(page, RAREST);
      await part(page, "meaning").waitFor();
      assert.equal(await overflow(page), 0, game);
    }
  });

test("the run is played by keyboard: a loss shows the way, and a win leads on", async (t) => {
  const page = await site.open(t, "", PHONE);
  await (await openFromMenu(page, "Puzzles")).getByLabel("Number").press("Enter");
  await sees(page, "Puzzle 1 of 500");
  await type(page, RAREST);
  const steps = part(page, "winning-line").locator("li [aria-hidden]");
  await steps.first().waitFor();
  assert.equal(await overflow(page), 0);
  const line = (await steps.allInnerTexts()).join("").toLowerCase();
  await playAgain(page);
  assert.equal((await type(page, line)).status, "won");
  await press(page, "Next puzzle");
  await sees(page, "Puzzle 2 of 500");
  await sees(await openFromMenu(page, "Puzzles"), "Solved: 1 of 500.");
});

test("a position is sent on from the review and from the helper, and one that nothing fits says so", async (t) => {
  const page = await site.open(t, "#seed=1");
  const { pattern } = await type(page, "eao");
  await type(page, "i");
  await giveUp(page);
  await press(page, "Or was it?");
  const sent = async () => {
    await press(page, "Send this position");
    return view(await site.open(t, await page.getByLabel("A link that starts").inputValue()));
  };
  await page.locator(".funnel summary").nth(3).click();
  assert.equal((await sent()).pattern, pattern);

  await page.keyboard.press("Escape");
  await (await openFromMenu(page, "Help with a position")).getByLabel("The board").fill("_a__e");
  await press(page, "Find the best letter");
  assert.equal((await sent()).pattern, "*a**e");
  await sees(await site.open(t, "#board=qq*x"), "No word in the list is left to find");
});

test("one press gives the children's game, whose word is spoken once", async (t) => {
  const page = await openWithVoice(t, "", "en-US");
  await press(page, "Settings");
  await page.getByRole("radio", { name: "Child" }).check();
  await press(page, "Play the children’s game");
  await page.locator(".emoji").waitFor();
  await page.reload();
  await page.getByRole("button", { name: "a", exact: true }).waitFor();
  const { word } = await type(page, LETTERS);
  await part(page, "meaning").waitFor();
  assert.deepEqual(await page.evaluate(() => globalThis.said), [[word, "en-US"]]);
  assert.ok(await part(page, "review").isHidden());
  assert.equal(await page.locator(".stage").getAttribute("data-drawing"), "snowman");
  assert.equal(await overflow(page), 0);
});
