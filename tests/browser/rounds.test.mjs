// A round on the screen: for a pupil, for a class, and as a result for the teacher.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { strFromU8, unzipSync } from "fflate";
import { fragmentOfResult } from "../../www/features/results/model/links.js";
import { RIVER, answer, assertAccessible, call, linkTo, part } from "./support/class.mjs";
import { cellsOf, downloadBy, playRound, textOf } from "./support/class.mjs";
import { playAgain, press, restart, sees, until, view } from "./support/game.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite({ files: { "axe.js": axe.source } });
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

test("a round counts its words, ends on a summary, and has a second try", async (t) => {
  const page = await site.open(t, `${await linkTo(RIVER)}).`);
  await sees(part(page, "round"), "River");
  await sees(page, "Word 1 of 3");
  await call(page, "guess", await answer(page, RIVER));
  await press(page, "Next word");
  await sees(page, "Word 2 of 3");
  await page.reload();
  await sees(page, "Word 2 of 3");
  const [second, third] = await playRound(page, RIVER, Object.keys(RIVER), 2);
  await sees(page, "You got 1 of 3.");
  assert.deepEqual((await cellsOf(part(page, "summary"))).slice(2), [
    [`✗${second}`, RIVER[second], "1"],
    [`✗${third}`, RIVER[third], "1"],
  ]);
  await assertAccessible(page);
  await page.reload();
  await press(page, "Retry the ones I missed");
  await sees(page, "Second try: word 1 of 2");
  assert.deepEqual((await playRound(page, RIVER, [], 2)).sort(), [second, third].sort());
  await sees(page, "You got 2 of 2.");
  assert.equal(await part(page, "retry").count(), 0);
  await playAgain(page);
  await press(page, "Last round");
  await sees(page, "Type your name");
  assert.equal(await page.getByRole("img", { name: "Missed" }).count(), 2);
});

test("a pupil sees the list and nothing else, and the tab has no noose", async (t) => {
  const page = await site.open(t, await linkTo(RIVER, { drawing: "snowman" }));
  await view(page);
  await call(page, "giveUp");
  await sees(page, "Next word");
  for (const name of ["notice", "review", "daily", "share"])
    assert.equal(await part(page, name).filter({ visible: true }).count(), 0, name);
  const icon = await page.locator("link[rel=icon]").getAttribute("href");
  assert.match(icon, /snowman-\w+\.svg$/);
  assert.ok((await page.request.get(icon)).ok());
  await press(page, "Settings");
  await sees(page, "Look and sound");
  assert.equal(await page.getByRole("checkbox", { name: "X-ray" }).count(), 0);
  await page.getByLabel("Drawing").selectOption("gallows");
  await page.locator("link[href$='icon.svg']").waitFor({ state: "attached" });
  await page.keyboard.press("Escape");
  await press(page, "Menu");
  await sees(page, "How to play");
  assert.deepEqual(await page.locator("dialog .body button").allTextContents(), ["How to play"]);
});

test("a frame tells its parent once of a round's end, and the next game follows", async (t) => {
  const page = await site.open(t, "blank.html");
  await page.evaluate(
    (src) => {
      globalThis.heard = [];
      addEventListener("message", ({ data }) => globalThis.heard.push(data));
      document.body.append(Object.assign(document.createElement("iframe"), { src, height: 600 }));
    },
    `embed.html${await linkTo(RIVER)}`,
  );
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.waitForSelector("[part=round]");
  const words = await playRound(frame, RIVER, ["heron"]);
  assert.equal((await call(frame, "newGame")).status, "playing");
  await page.waitForFunction(() => globalThis.heard.at(-1).type === "hangman-start");
  const heard = await page.evaluate(() => globalThis.heard);
  const status = (word) => (word === "heron" ? "lost" : "won");
  assert.deepEqual(
    heard.filter(({ type }) => type === "hangman-round-end").map(({ detail }) => detail),
    [{ words: words.map((word) => ({ word, status: status(word), misses: 1 })) }],
  );
});

test("a host that starts the next game at each ending still hears of the round's", async (t) => {
  const page = await site.open(t, "blank.html");
  const words = await page.evaluate(async () => {
    await import("./evil-hangman.js");
    const game = Object.assign(document.createElement("evil-hangman"), { words: ["ox", "cat"] });
    document.body.append(game);
    game.addEventListener("hangman-end", () => game.newGame());
    const ended = new Promise((resolve) => game.addEventListener("hangman-round-end", resolve));
    await game.giveUp();
    await game.giveUp();
    return (await ended).detail.words.map(({ word }) => word);
  });
  assert.deepEqual(words.sort(), ["cat", "ox"]);
});

test("results reach the teacher as links, and stay text in the table and its file", async (t) => {
  const links = [];
  for (const [name, ...missed] of [
    ["=1+1", "heron"],
    ["<i>Zoë</i>", "heron", "otter"],
  ]) {
    const page = await site.open(t, await linkTo(RIVER));
    await playRound(page, RIVER, missed);
    await press(page, "Send my result");
    await page.getByLabel("Your name").fill(name);
    links.push(await page.getByLabel("A link for your teacher").inputValue());
    await assertAccessible(page);
  }
  const page = await site.open(t, `${links[0]}.`);
  await sees(page, "Added 1 result.");
  await sees(page, "A result is not proof.");
  assert.equal(new URL(page.url()).hash, "");
  await page
    .getByLabel("Paste result links")
    .fill(`${links.join(" and ")} ${links[1].slice(0, -9)}`);
  await press(page, "Add");
  await sees(page, "Added 1 result. 1 result was here already. 1 link is damaged");
  const table = [
    ["Pupil", "Got", "heron", "otter", "badger", ""],
    ["Missed by", "", "2/2", "1/2", "0/2", ""],
    ["<i>Zoë</i>", "1/3", "✗1", "✗1", "✓1", ""],
    ["=1+1", "2/3", "✗1", "✓1", "✓1", ""],
  ];
  assert.deepEqual(await cellsOf(page.getByRole("dialog")), table);
  await assertAccessible(page);
  await press(page, "Remove: =1+1");
  await press(page, "Remove these results");
  for (let undos = 0; undos < 2; undos++) await press(page.getByRole("dialog"), "Undo");
  assert.deepEqual(await cellsOf(page.getByRole("dialog")), table);
  const file = await downloadBy(page, "Download spreadsheet");
  assert.match(
    strFromU8(unzipSync(file)["xl/worksheets/sheet1.xml"]).replace(/(<[^>]*>)+/g, "|"),
    /\|&lt;i&gt;Zoë&lt;\/i&gt;\|.*\|=1\+1\|[\d-]{10}\|1\|2\|3\|missed \(1\)\|1\|1\|/,
  );
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await view(page);
});

test("a result opens in the teacher's language", async (t) => {
  const words = [{ word: "nutria", won: true, misses: 2 }];
  const fragment = await fragmentOfResult({ name: "Ana", list: "Río", hash: "", time: 1, words });
  const page = await site.open(t, `#${fragment}`, { locale: "es" });
  await sees(page, "nutria");
  await page.getByRole("dialog").getByRole("button", { name: "Cerrar" }).waitFor();
});

test("on a projector the game fills the screen, and teams take turns to a winner", async (t) => {
  const list = { banana: "A long yellow fruit", kiwi: "Green inside" };
  const page = await site.open(t, await linkTo(list), PROJECTOR);
  await press(page, "Teams and more");
  await page.getByRole("radio", { name: "3" }).check();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  const size = await part(page, "clue").evaluate((clue) => getComputedStyle(clue).fontSize);
  const { width, y, height } = await page.locator(".play").boundingBox();
  assert.ok(parseFloat(size) >= 40 && width > 1700 && y + height <= 1080, `${size} ${width}`);
  await press(page, "Full screen");
  await page.locator("evil-hangman:fullscreen").waitFor();
  await press(page, "Leave full screen");

  const first = await answer(page, list);
  await sees(page, "Team 1 to guess");
  await press(page, "Z");
  await sees(page, "Team 2 to guess");
  await call(page, "guess", first);
  await playAgain(page);
  await page.reload();
  await sees(page, "Team 3 to guess");
  await call(page, "guess", await answer(page, list));
  await sees(page, first === "banana" ? "Team 2 wins!" : "Team 3 wins!");
  const points = await part(page, "teams").locator("b").allTextContents();
  assert.deepEqual(points.map(Number), [0, first.length, 10 - first.length]);
  await assertAccessible(page);
  await press(page, "Teams and more");
  for (let asked = 0; asked < 2; asked++) await press(page, "Start the list again");
  await sees(page, "Word 1 of 2");
});

test("an emoji clue is large, and letters can be lower case", async (t) => {
  const page = await site.open(t, await linkTo({ dog: "🐕‍🦺" }, { lowerCase: true }));
  await press(page, "o");
  await sees(page, "has the letter o.");
  assert.equal((await part(page, "word").textContent()).trim(), "o");
  assert.equal(await part(page, "clue").textContent(), "🐕‍🦺");
  assert.ok((await part(page, "clue").boundingBox()).height > 56);
});

/** The Web Speech API, whose voices arrive when `addVoice` is called. */
function standInVoice() {
  const voices = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => [...voices],
    cancel() {},
    speak(utterance) {
      const { text, voice } = utterance;
      if (voice.localService) globalThis.spoken.push(`${voice.lang}: ${text}`);
      else setTimeout(() => utterance.onerror({ error: "network" }));
    },
  });
  Object.defineProperty(globalThis, "speechSynthesis", { value: synthesis });
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  globalThis.spoken = [];
  globalThis.addVoice = (lang, localService) => {
    voices.push({ lang, localService, default: false });
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
}

test("a voice of the list's language says the clue, and the word once it is over", async (t) => {
  const page = await site.open(t, "blank.html");
  await page.addInitScript(standInVoice);
  await page.goto(site.url);
  await view(page);
  await restart(page, { words: textOf({ chat: "Le chat miaule" }), language: "fr" });
  const addVoice = (...voice) => page.evaluate((voice) => globalThis.addVoice(...voice), voice);
  await sees(page, "Word 1 of 1");
  await addVoice("en-GB", true);
  assert.ok(await part(page, "speak").isHidden());
  await addVoice("fr-FR", false);
  await press(page, "Say the clue");
  await sees(page, "It may need a connection.");
  await addVoice("fr_CA", true);
  await press(page, "Say the clue");
  await call(page, "giveUp");
  await press(page, "Say the word");
  await until(() => page.evaluate(() => globalThis.spoken.length === 2), "Nothing was said");
  assert.deepEqual(await page.evaluate(() => globalThis.spoken), [
    "fr_CA: Le … miaule",
    "fr_CA: chat",
  ]);
});

test("an ordinary game loads nothing of a round", async (t) => {
  const page = await site.open(t, "blank.html");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(site.url);
  await call(page, "guess", "e");
  assert.deepEqual(
    asked.filter((url) => /round|course|pupils|speech|lists\.css/.test(url)),
    [],
  );
});
