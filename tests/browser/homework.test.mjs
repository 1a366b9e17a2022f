// Homework on the screen: an assignment from Share to the term's table, and the teacher's handouts.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import jsQR from "jsqr";
import { readLink } from "../../www/model/links.js";
import { madeWords } from "../model/support/school.mjs";
import { RIVER, answer, assertAccessible, call, cellsOf, linkTo, part } from "./support/class.mjs";
import { playRound, shareNew, sharedLink } from "./support/class.mjs";
import { drawn, press, sees, until, view } from "./support/game.mjs";
import { useSite } from "./support/site.mjs";

const site = useSite({ files: { "axe.js": axe.source } });
const settingsIn = (link) => readLink(new URL(link).hash.slice(1));

async function resultOf(page, name) {
  await page.getByLabel("Your name").fill(name);
  const link = await page.getByLabel("A link for your teacher").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

async function homework(t, link, name, missed) {
  const page = await site.open(t, link);
  await playRound(page, RIVER, missed);
  await press(page, "Send my result");
  return resultOf(page, name);
}

test("a list goes to two classes, and comes back as their tables, a term and a revision list", async (t) => {
  const page = await site.open(t);
  const dialog = await shareNew(page, RIVER);
  const forClass = async (name) => {
    const before = await sharedLink(dialog);
    await dialog.getByLabel("Class").fill(name);
    return sharedLink(dialog, before);
  };
  const shareAgain = async (purpose) => {
    await press(dialog, "All lists");
    await press(dialog, "Share: River");
    await sees(dialog, "What is this link for?");
    await assertAccessible(page);
    await dialog.getByRole("button", { name: purpose }).click();
  };
  const forA = await forClass("5a");
  await shareAgain(/^A new assignment/);
  const forB = await forClass("5b");
  await shareAgain(/a correction: .5a/);
  assert.equal(await sharedLink(dialog), forA);
  assert.notEqual((await settingsIn(forA)).assignment, (await settingsIn(forB)).assignment);

  const results = [
    await homework(t, forA, "Ada", ["heron"]),
    await homework(t, forA, "ada", ["heron", "otter"]),
    await homework(t, forB, "Ben", []),
  ];
  await press(dialog, "All lists");
  await press(page, "Pupils’ results");
  await page.getByLabel("Paste result links").fill(results.join("\n"));
  await press(page, "Add");
  await sees(page, "Added 3 results.");
  const table = page.locator(".marks");
  const rows = async () => (await cellsOf(table.locator("tbody"))).map((row) => row.slice(0, -1));
  const names = async () => (await rows()).map(([name]) => name).sort();
  assert.deepEqual(await names(), ["Ben"]);
  await page.getByLabel("All classes with this list together").check();
  assert.deepEqual(await names(), ["Ada5a", "Ben5b", "ada5a"]);

  await press(table, "ada");
  await page.getByRole("textbox", { name: "Pupil" }).fill("Ada B.");
  await assertAccessible(page);
  await press(page, "Save");
  await page.getByRole("combobox", { name: "List" }).selectOption("The whole term");
  assert.deepEqual(await rows(), [
    ["Ada5a", "2/3", ""],
    ["Ada B.5a", "1/3", ""],
    ["Ben5b", "", "3/3"],
  ]);
  await assertAccessible(page);
  await press(page, "Make a revision list");
  const { words } = await settingsIn(await sharedLink(page));
  assert.equal(words, `word\tclue\nheron\t${RIVER.heron}\notter\t${RIVER.otter}\n`);
});

test("the next pupil on a tablet starts afresh, and both results can be sent", async (t) => {
  const page = await site.open(t, await linkTo(RIVER, { assignment: "a" }));
  await playRound(page, RIVER, ["heron"]);
  const filled = () => part(page, "ending").locator(".primary:visible").allTextContents();
  assert.deepEqual(await filled(), ["Send my result"]);
  await press(page, "Someone else’s turn");
  await press(page.getByRole("dialog"), "Someone else’s turn");
  await sees(page, "Word 1 of 3");
  assert.equal(await page.getByRole("button", { name: "Last round" }).count(), 0);
  await playRound(page, RIVER, []);
  await press(page, "Send my result");
  const shown = async () => [
    await page.getByRole("dialog").getByRole("row").count(),
    await page.getByLabel("Your name").inputValue(),
  ];
  await page.getByLabel("Your name").fill("Ben");
  assert.deepEqual(await shown(), [4, "Ben"]);
  await page.getByLabel("Which attempt").selectOption({ index: 1 });
  assert.deepEqual(await shown(), [0, ""], "Another pupil's words are not shown.");
  const desk = await site.open(t, await resultOf(page, "Ada"));
  await sees(desk.locator(".marks"), "2/3");
  await press(page, "Send my result");
  await page.getByLabel("Your name").waitFor();
  await assertAccessible(page);
});

test("a pupil who opens a finished list gets neither the last one's answers nor their name", async (t) => {
  const [tablet, link] = [await site.profile(t), await linkTo(RIVER, { assignment: "a" })];
  let page = await tablet.newPage();
  async function handOver() {
    await page.close();
    page = await tablet.newPage();
    await page.goto(new URL(link, site.url).href);
    await sees(page, "Word 1 of 3");
  }
  await page.goto(new URL(link, site.url).href);
  await playRound(page, RIVER, ["heron"]);
  await handOver();
  await press(page, "Last round");
  await page.getByLabel("Your name").waitFor();
  assert.equal(await page.getByRole("dialog").getByRole("row").count(), 0);
  await resultOf(page, "Ada");
  await handOver();
  await page.getByRole("button", { name: "Someone else’s turn" }).waitFor();
  await playRound(page, RIVER, []);
  await press(page, "Send my result");
  assert.equal(await page.getByLabel("Your name").inputValue(), "");
});

test("in an assignment Settings has the look alone, and helps are the teacher's choice", async (t) => {
  const dialog = await shareNew(await site.open(t), RIVER);
  const helped = await sharedLink(dialog);
  await dialog.getByLabel("Allow hints and undo").uncheck();
  for (const [link, hints] of [
    [helped, 1],
    [await sharedLink(dialog, helped), 0],
  ]) {
    const page = await site.open(t, link);
    await sees(page, "Word 1 of 3");
    assert.equal(await page.getByRole("button", { name: "Hint" }).count(), hints);
    await press(page, "Settings");
    await page.getByLabel("Drawing").waitFor();
    assert.doesNotMatch(await page.locator("dialog").textContent(), /Easy|Lives|New game/);
  }
});

test("a review names no word that is still to come", async (t) => {
  const words = ["plum", "pear", "lime", "kiwi"];
  const page = await site.open(t, `embed.html#words=${words}&seed=1`);
  await view(page);
  for (const letter of "ze") await call(page, "guess", letter);
  const { word } = await call(page, "giveUp");
  await part(page, "review").click();
  await page.locator("dialog.review details").first().waitFor();
  for (const summary of await page.locator("dialog.review summary").all()) await summary.click();
  await drawn(page);
  const shown = (await page.locator(".game").textContent()).toLowerCase();
  assert.deepEqual(
    words.filter((own) => shown.includes(own)),
    [word],
  );
});

test("the QR code holds the link and fills a projector, and a long link says so", async (t) => {
  const page = await site.open(t, "", { viewport: { width: 1280, height: 720 } });
  const dialog = await shareNew(page, RIVER);
  await press(dialog, "QR code");
  const code = dialog.getByRole("img", { name: "QR code" });
  const { y, height } = await code.boundingBox();
  assert.ok(height >= 500 && y >= 0 && y + height <= 720, `${y} ${height}`);
  const { data, width } = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = picture;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return { width, data: context.getImageData(0, 0, width, height).data };
    },
    [...(await code.screenshot())],
  );
  assert.equal(jsQR(data, width, data.length / 4 / width).data, await sharedLink(dialog));

  const long = madeWords(400).map((word, at) => [word, `${at ** 3}`]);
  const other = await shareNew(await site.open(t), Object.fromEntries(long));
  await press(other, "QR code");
  await sees(other, "This link is too long to scan.");
});

test("a worksheet has the clues and blanks, and the answers on a page of their own", async (t) => {
  const page = await site.open(t);
  await press(await shareNew(page, { ...RIVER, "sea lion": "barks" }), "Print a worksheet");
  const paper = await until(() => page.frames()[1], "No frame to print");
  await paper.locator(".answers").waitFor({ state: "attached" });
  const tasks = await paper
    .locator(".task li")
    .evaluateAll((all) => all.map((li) => [li.querySelectorAll(".blank").length, li.textContent]));
  assert.deepEqual(tasks.map(([blanks, text]) => `${blanks} ${text.trim()}`).sort(), [
    "5 swims on its back",
    "5 wades",
    "6 digs <b>deep</b>",
    "7 barks",
  ]);
  const answers = await paper.locator(".answers li").allTextContents();
  assert.deepEqual(answers, [...Object.keys(RIVER), "sea lion"], "The teacher's order stays.");
  assert.deepEqual(
    answers.map((word) => word.replace(" ", "").length),
    tasks.map(([blanks]) => blanks),
  );
  const breaks = paper.locator(".answers").evaluate((own) => getComputedStyle(own).breakBefore);
  assert.equal(await breaks, "page");
});

test("a projector shows every key with four teams, a long saying and a long clue", async (t) => {
  const clue = "Do not find fault with others when you have faults of your own. ".repeat(3);
  const list = { "People who live in glass houses should not throw stones": clue.slice(0, 130) };
  const page = await site.open(t, await linkTo(list, { punctuation: true }));
  await press(page, "Teams and more");
  await page.getByRole("radio", { name: "4" }).check();
  await page.keyboard.press("Escape");
  await answer(page, list);
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1366, 768],
    [1536, 730],
    [1600, 900],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await drawn(page);
    const { y, height: own } = await page.locator(".keys").boundingBox();
    const isCut = await part(page, "clue").evaluate((it) => it.scrollHeight > it.clientHeight + 1);
    assert.ok(y + own <= height && !isCut, `The keys end at ${y + own} of ${height}`);
  }
});

test("with full storage a delete warns first, and deleted lists can be emptied", async (t) => {
  const page = await site.open(t);
  const dialog = await shareNew(page, RIVER);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; size /= 2)
      try {
        for (;;) localStorage.setItem(`${count++}`, "x".repeat(size));
      } catch {
        // Full for pieces of this size.
      }
  });
  await press(dialog, "All lists");
  await press(dialog, "Delete: River");
  await sees(dialog.getByRole("alert"), /^River.*there may be room, but no Undo/);
  await dialog.getByRole("button", { name: "Play: River" }).waitFor();
  await assertAccessible(page);
  await page.evaluate(() => localStorage.removeItem("0"));
  await press(dialog, "Delete: River");
  await sees(dialog, "Deleted “");
  await press(dialog, "Storage");
  await press(page, "Empty: Deleted and replaced lists");
  await assertAccessible(page);
  await page.locator("dialog .danger").click();
  const keys = await page.evaluate(() => Object.keys(localStorage).join());
  assert.doesNotMatch(keys, /former/);
});
