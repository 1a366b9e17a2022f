// The importer, which is a download of its own: when it loads, and what the page makes of its guesses.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { linkTo } from "./support/class.mjs";
import { dropFile, giveUp, openFromMenu, press, sees, view } from "./support/game.mjs";
import { ROOT, useSite } from "./support/site.mjs";
import { pickSample, playWorkbook, shareWorkbook } from "./support/workbook.mjs";

const IMPORTER = /\/pkg\/evil_hangman_bg-\w+\.wasm$/;
const site = useSite({
  files: {
    "russian.txt": readFileSync(`${ROOT}tests/samples/windows-1251.txt`),
    // In Windows-1254 this is "yağ", and in Windows-1252 "yað".
    "doubtful.txt": Buffer.from([0x79, 0x61, 0xf0]),
    "written.txt": "word\tclue\nsea lion\tbarks\n",
  },
});

/** A new tab on a path, with the number of its requests for the importer in `imports`. */
async function counting(t, path) {
  const page = Object.assign(await (await site.profile(t)).newPage(), { imports: 0 });
  page.on("request", (request) => (page.imports += IMPORTER.test(request.url())));
  await page.goto(new URL(path, site.url).href);
  return page;
}

test("a workbook reaches a pupil, who plays it without the importer", async (t) => {
  const pupil = await counting(t, await shareWorkbook(await site.open(t)));
  await playWorkbook(pupil);
  assert.equal(pupil.imports, 0);
});

test("a file that is refused leaves the typed list where it is", async (t) => {
  const page = await site.open(t);
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.locator("textarea").fill("otter");
  await dialog.locator("[type=file]").setInputFiles(`${ROOT}tests/samples/handout.pdf`);
  await sees(dialog, "This is a PDF");
  await press(dialog, "Save and play");
  await view(page, ({ pattern }) => pattern === "*****");
});

test("a dropped file that is refused leaves the typed list and its question", async (t) => {
  const page = await site.open(t);
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.locator("textarea").fill("word\nelm\noak");
  await sees(dialog, "Which of these is right?");
  await dropFile(dialog.locator("textarea"), "words.pdf", "%PDF-1.7");
  await sees(dialog, "This is a PDF");
  await sees(dialog, "Which of these is right?");
  assert.equal(await dialog.locator("textarea").inputValue(), "word\nelm\noak");
});

test("a saying's ending has one stop", async (t) => {
  const page = await site.open(t, "#words=Where is the station?&punctuation");
  await giveUp(page);
  await sees(page, /the station\?\u2069(?!\.)/);
});

test("only a list in no written form loads the importer", async (t) => {
  const cases = [
    ["embed.html#src=written.txt", 0],
    ["#words=sealion%0A", 0],
    ["#words=sea+lion,sea+lion", 1],
    [await linkTo({}, { words: "sea lion - barks" }), 1],
  ];
  for (const [path, imports] of cases) {
    const page = await counting(t, path);
    assert.match((await giveUp(page)).word, /^sea ?lion$/);
    assert.equal(page.imports, imports, path);
  }
});

test("the editor takes typing while the importer loads, and keeps it if that fails", async (t) => {
  const page = await site.open(t);
  const held = new Promise((resolve) => page.route(IMPORTER, resolve));
  await view(page);
  const dialog = await openFromMenu(page, "Your own words");
  await sees(dialog, "Getting ready to read your list");
  await dialog.getByLabel("Paste or type").fill("otter, heron");
  await page.route(IMPORTER, (route) => route.abort());
  await (await held).abort();
  await sees(dialog, "Part of the game did not load");

  await page.reload();
  await view(page);
  await openFromMenu(page, "Your own words");
  await sees(dialog, "Part of the game did not load");
  assert.equal(await dialog.getByLabel("Paste or type").inputValue(), "otter, heron");
  await page.unrouteAll();
  await press(dialog, "Try again");
  await sees(dialog, "2 words read");
});

test("a file that waits for the importer gives way to typing, and saving waits for it", async (t) => {
  for (const typed of ["otter, heron", ""]) {
    const page = await site.open(t);
    const held = new Promise((resolve) => page.route(IMPORTER, resolve));
    const dialog = await pickSample(page, "sheets.xlsx");
    const box = dialog.getByPlaceholder("Your list is loaded");
    await (typed ? box.fill(typed) : box.waitFor());
    await press(dialog, "Save and play");
    await (await held).continue();
    await sees(page, typed ? "Word 1 of 2" : "Word 1 of 5");
  }
});

test("an importer that stalls is given up on, and saving tries again", async (t) => {
  const page = await site.open(t);
  await view(page);
  await page.clock.install();
  const held = new Promise((resolve) => page.route(IMPORTER, resolve, { times: 1 }));
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.getByLabel("Paste or type").fill("otter, heron");
  await held;
  await page.clock.runFor(1000);
  await page.clock.fastForward(30_000);
  await sees(dialog, "Part of the game did not load (no answer)");
  await press(dialog, "Save and play");
  await sees(page, "Word 1 of 2");
});

test("a guessed encoding is warned of, and another can be chosen beside the warning", async (t) => {
  const dialog = await pickSample(await site.open(t), "windows-1251.txt");
  const first = dialog.locator(".entries:not([inert]) td input").first();
  await sees(dialog, "was read as Windows-1251");
  assert.equal(await first.inputValue(), "берёза");
  await dialog.getByLabel("Encoding").selectOption("Windows-1252");
  await dialog.getByText("was read as").waitFor({ state: "detached" });
  assert.match(await first.inputValue(), /^áåð/);
  await dialog.getByLabel("Encoding").selectOption("Windows-1251");
  await press(dialog, "Save and play");
  assert.match((await giveUp(dialog.page())).word, /^(берёза|клён)$/);
});

test("src says that its encoding is a guess, unless the attribute names one", async (t) => {
  const guessed = await site.open(t, "embed.html#src=russian.txt");
  await sees(guessed, "read as Windows-1251, which is a guess");
  const named = await site.open(t, "embed.html#src=doubtful.txt&encoding=windows-1254");
  await view(named);
  assert.equal(await named.getByText("which is a guess").count(), 0);
  assert.equal((await giveUp(named)).word, "yağ");
});

test("the interface's language is the hint for a list that names none", async (t) => {
  for (const [locale, word] of Object.entries({ tr: "yağ", de: "yað" })) {
    const page = await site.open(t, `embed.html#src=doubtful.txt&locale=${locale}`);
    await view(page);
    assert.equal((await page.locator("evil-hangman").evaluate((game) => game.giveUp())).word, word);
  }
});

test("two close readings are shown, and nothing is saved until one is chosen", async (t) => {
  const page = await site.open(t);
  await view(page);
  const dialog = await openFromMenu(page, "Your own words");
  await dialog
    .getByLabel("Paste or type")
    .fill("Spanish,English,French\nolmo,elm,orme\ntejo,yew,if");
  await sees(dialog, "First choose which reading is right.");
  await press(dialog, "Save and play");
  const question = dialog.locator(".question:focus");
  const [box, pinned] = [
    await question.boundingBox(),
    await dialog.locator(".pinned").boundingBox(),
  ];
  assert.ok(box.y >= 0 && box.y + box.height <= pinned.y + 1, JSON.stringify([box, pinned]));
  await question.getByRole("button", { name: "olmo orme" }).click();
  await dialog.locator(".question").waitFor({ state: "detached" });
  await press(dialog, "Save and play");
  const { clue } = await view(page, ({ clue }) => clue);
  assert.match(clue, /^(orme|if)$/);
});

test("a table that is pasted from a web page keeps its rows", async (t) => {
  const page = await site.open(t);
  await view(page);
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.getByLabel("Paste or type").evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "olmo\n\nthe elm\n\ntejo\n\nthe yew");
    const row = (...cells) => `<tr>${cells.map((cell) => `<td><p>${cell}</p></td>`).join("")}</tr>`;
    const rows = row("olmo", "the elm") + row("tejo", "the yew");
    clipboardData.setData("text/html", `<meta charset="utf-8"><table>${rows}</table>`);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await sees(dialog, "2 words read");
  assert.equal(await dialog.locator("tbody input").nth(1).inputValue(), "the elm");
});
