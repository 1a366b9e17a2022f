// The lists dialog: reading, correcting, keeping and sharing a list.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { assertAccessible, call, part } from "./support/class.mjs";
import { dropFile, giveUp, openFromMenu, press, sees, type, until, view } from "./support/game.mjs";
import { ROOT, WWW, useSite } from "./support/site.mjs";

const site = useSite({ files: { "axe.js": axe.source } });

const open = (page) => openFromMenu(page, "Your own words");
const box = (dialog) => dialog.getByLabel("Paste or type");
const cell = (dialog, name) => dialog.getByRole("textbox", { name, exact: true });
const names = (dialog) => dialog.locator(".cards bdi").allTextContents();
const pick = (dialog, name, buffer) =>
  dialog.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

/** Waits for the table to hold these texts, row by row. */
function holds(dialog, expected) {
  let last;
  const fields = dialog.locator(".entries:not([inert]) td input");
  return until(
    async () =>
      (last = await fields.evaluateAll((all) => all.map(({ value }) => value).join("|"))) ===
      expected,
    () => `The table holds ${last}`,
  );
}

async function paste(page, text, name) {
  const dialog = await open(page);
  await box(dialog).fill(text);
  if (name) await dialog.getByLabel("Name").fill(name);
  await sees(dialog, /words? read/);
  return dialog;
}

/** The link, once it differs from the last. */
const linkIn = (dialog, last) =>
  until(async () => {
    const link = await dialog.getByLabel("A link with the list").inputValue();
    return link !== last && link;
  }, "No new link");

test("a link carries what Share shows, and none of the teacher's progress", async (t) => {
  const page = await site.open(t);
  let dialog = await paste(page, "Ice cream - <b>cold</b> & sweet\nDon't - do not");
  await press(dialog, "Save and play");
  await sees(page, "Word 1 of 2");
  await call(page, "giveUp");
  dialog = await open(page);
  await dialog.getByRole("button", { name: /^Share: Words of / }).click();
  let link = await linkIn(dialog);
  await sees(dialog, "works for nobody else");
  for (const [label, value] of Object.entries({ Lives: "lives:3", Drawing: "snowman" })) {
    await dialog.getByLabel(label).selectOption(value);
    link = await linkIn(dialog, link);
  }
  await assertAccessible(page);
  assert.doesNotMatch(link, /cream|sweet/i);

  const pupil = await site.open(t, link);
  await sees(pupil, "Word 1 of 2");
  await pupil.locator("[data-drawing=snowman]").waitFor();
  assert.equal((await view(pupil)).lives, 3);
  await call(pupil, "giveUp");
  await call(pupil, "newGame");
  await call(pupil, "giveUp");
  for (const text of ["Ice cream", "Don't", "<b>cold</b> & sweet"])
    await sees(part(pupil, "summary"), text);

  await dialog.getByLabel("Show clues").uncheck();
  assert.equal((await view(await site.open(t, await linkIn(dialog, link)))).clue, null);
});

test("next week's words over a kept list are announced, and undone; so is a delete", async (t) => {
  const page = await site.open(t);
  let dialog = await paste(page, "1. Otter", "<i>Week 3</i>");
  await press(dialog, "Save");
  await press(dialog, "Edit: <i>Week 3</i>");
  await sees(dialog, "Editing “");
  await box(dialog).fill("apple\npear\nplum\nfig\nlime\nkiwi");
  await sees(dialog, "6 words read");
  const { y, height } = await dialog.getByText(/^Saving changes/).boundingBox();
  assert.ok(y > 0 && y + height < 640, "The warning is on the screen");
  await assertAccessible(page);
  await press(dialog, "Save");
  await sees(dialog, "6 words");
  await assertAccessible(page);
  await press(dialog, "Undo");
  await press(dialog, "Delete: <i>Week 3</i>");
  assert.deepEqual(await names(dialog), []);
  await page.reload();
  dialog = await open(page);
  await press(dialog, "All lists");
  await dialog.getByText("Deleted and replaced lists").click();
  await dialog
    .getByRole("button", { name: /^Bring back/ })
    .first()
    .click();
  await press(dialog, "Edit: <i>Week 3</i>");
  assert.equal(await box(dialog).inputValue(), "1. Otter");
  await press(dialog, "Save and play");
  await sees(part(page, "round"), "<i>Week 3</i>");
  assert.equal((await giveUp(page)).spelling, "Otter");
});

test("closing the dialog or the tab loses no edit, and no new name", async (t) => {
  const page = await site.open(t);
  await paste(page, "otter", "River");
  await page.keyboard.press("Escape");
  let dialog = await open(page);
  assert.equal(await dialog.getByLabel("Name").inputValue(), "River");
  await press(dialog, "Save");
  await press(dialog, "Edit: River");
  await dialog.getByLabel("Name").fill("Stream");
  await cell(dialog, "Clue 1").fill("swims");
  await page.reload();
  dialog = await open(page);
  await press(dialog, "Discard: Stream");
  await press(dialog, "Undo");
  await press(dialog, "Go on editing: Stream");
  await holds(dialog, "otter|swims");
  await press(dialog, "Save");
  await sees(dialog, "Saved");
  assert.deepEqual(await names(dialog), ["Stream"]);
});

test("two tabs that edit one list keep both edits", async (t) => {
  const first = await site.open(t);
  const one = await paste(first, "otter", "River");
  await press(one, "Save");
  await press(one, "Edit: River");
  await box(one).fill("otter\nstork");
  const second = await first.context().newPage();
  await second.goto(site.url);
  const two = await open(second);
  await press(two, "Edit: River");
  await box(two).fill("otter\nheron\nswan");
  await press(two, "Save");
  await sees(two, "Saved");
  await press(one, "Save");
  await sees(one, "This list was changed after you began this edit.");
  await sees(two, "River (2)");
  await press(one, "Edit: River");
  await holds(one, "otter||heron||swan|");
});

test("the table is corrected with the keyboard alone, and words and clues swap", async (t) => {
  const page = await site.open(t);
  const dialog = await paste(page, "dog - chien\ncat - chat\n123 - rien");
  await sees(dialog, "1 entry skipped");
  await press(dialog, "Swap words and clues");
  await holds(dialog, "chien|dog|chat|cat|rien|123");
  await dialog.locator("[aria-invalid]").waitFor({ state: "detached" });
  const keys = async (...all) => {
    for (const key of all)
      await (/^[A-Z]/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
  };
  await keys("Tab", "l'ours", "Tab", "bear");
  await until(
    async () => (await box(dialog).inputValue()).startsWith("l'ours - bear\n"),
    "No text",
  );
  await keys("s", "Tab", "Tab", "Tab", "Tab", "Enter", "Tab", "Enter", "loup");
  await holds(dialog, "l'ours|bears|rien|123|loup|");
  await press(dialog, "Save");
  await press(
    dialog,
    await dialog.getByRole("button", { name: /^Edit/ }).getAttribute("aria-label"),
  );
  await holds(dialog, "l'ours|bears|rien|123|loup|");
});

test("columns, readings and a category can be chosen, and a doubtful reading is told", async (t) => {
  const page = await site.open(t);
  const dialog = await paste(page, "ice cream\notter");
  await dialog.getByLabel("more than one way").selectOption("words");
  await sees(dialog, "3 words read");
  await box(dialog).fill("word,clue,French\notter,swims,loutre\nheron,wades,héron");
  await holds(dialog, "otter|swims|heron|wades");
  await dialog.getByLabel("Words from").selectOption("3");
  await holds(dialog, "loutre|swims|héron|wades");
  await dialog.getByLabel("Clues from").selectOption("1");
  await holds(dialog, "loutre|otter|héron|heron");
  await box(dialog).fill(
    "Monday: cat, dog, hen\nTuesday: fig, pear, plum\nFriday: red, blue, pink",
  );
  await sees(dialog, "The clues look like lists of words.");
  await dialog.locator(".question button").last().click();
  await sees(dialog, "9 words read");
  await dialog.getByText("Language, lives and more").click();
  await dialog.getByLabel("Category to play").selectOption("Tuesday");
  await press(dialog, "Share");
  const pupil = await site.open(t, await linkIn(dialog));
  await sees(pupil, "Word 1 of 3");
  assert.match((await giveUp(pupil)).word, /^(fig|pear|plum)$/);
  await press(dialog, "All lists");
  await dialog.getByRole("button", { name: /^Play/ }).click();
  await sees(page, "Word 1 of 3");
});

test("60,000 words are paged, searched, corrected and played in tens", async (t) => {
  const page = await site.open(t);
  const dialog = await open(page);
  const words = readFileSync(`${WWW}/words/large.txt`, "utf8").split("\n").slice(0, 60_000);
  await pick(dialog, "Big 2.txt", Buffer.from(words.join("\n")));
  await sees(dialog, "1 to 30 of 60,000");
  assert.ok((await dialog.locator("*").count()) < 600);
  await press(dialog, "Next page");
  assert.equal(await cell(dialog, "Word 31").inputValue(), words[30]);
  await dialog.getByLabel("Find a word").fill(words.at(-1));
  await cell(dialog, "Word 1").fill("Zzyzx");
  await press(dialog, "Share");
  await sees(dialog, "too long for a link");
  const [file] = await Promise.all([page.waitForEvent("download"), press(dialog, "Download")]);
  assert.match(readFileSync(await file.path(), "utf8"), /^Zzyzx$/m);
  await page.reload();
  await (await open(page)).getByRole("button", { name: /^Play/ }).click();
  await sees(page, "Word 1 of 10");
});

test("a link that a classroom site would cut gets a warning", async (t) => {
  const words = readFileSync(`${WWW}/words/large.txt`, "utf8").split("\n");
  const dialog = await paste(
    await site.open(t),
    words.filter((_, at) => at % 120 === 0).join("\n"),
  );
  await press(dialog, "Share");
  await sees(dialog, "Google Classroom and Discord stop at 2,000.");
  assert.ok((await linkIn(dialog)).length > 2000);
});

test("a dropped file and a spreadsheet are read, and a picture is refused with its cause", async (t) => {
  const page = await site.open(t);
  await view(page);
  await dropFile(page.locator(".game"), "Tiere.txt", [0x42, 0xe4, 0x72]);
  const dialog = page.getByRole("dialog");
  await holds(dialog, "Bär|");
  assert.equal(
    await dialog.getByLabel("Name", { exact: true }).getAttribute("placeholder"),
    "Tiere",
  );
  await pick(dialog, "words.png", await page.screenshot());
  await sees(dialog, "This is a picture.");
  await holds(dialog, "Bär|");
  await pick(dialog, "old.txt", Buffer.from("e2fbe4f0e00ae1e0f0f1f3ea0af6e0efebff0a", "hex"));
  await sees(dialog, /encod/);
  await holds(dialog, "выдра||барсук||цапля|");
  await pick(dialog, "sheet.xlsx", readFileSync(`${ROOT}tests/samples/one-column.xlsx`));
  await sees(dialog, /\d+ words read/);
});

test("a file too large to keep shows progress, and plays", async (t) => {
  const page = await site.open(t);
  const dialog = await open(page);
  const large = readFileSync(`${WWW}/words/large.txt`, "utf8");
  const text = [..."abcdefghijkl"].map((letter) => large.replaceAll("\n", `${letter}\n`)).join("");
  await dialog.evaluate((element) =>
    new MutationObserver(
      () => (globalThis.progressed ||= !!element.querySelector("progress")),
    ).observe(element, { subtree: true, childList: true }),
  );
  await pick(dialog, "many.txt", Buffer.from(text));
  await sees(dialog, /733,\d+ words read/);
  assert.ok(await page.evaluate(() => globalThis.progressed));
  await dialog.getByText("Language, lives and more").click();
  await dialog.getByLabel("Lives").selectOption("lives:33");
  await press(dialog, "Save and play");
  await view(page, ({ lives }) => lives === 33);
  await sees(page, "too large for the browser to keep");
  assert.equal((await type(page, "e")).guesses.length, 1);
});
