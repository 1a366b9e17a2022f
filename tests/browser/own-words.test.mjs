// Someone's own list on the page: reading it, playing it in any alphabet, and sharing it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fragmentOf as encode } from "../../www/model/links.js";
import {
  giveUp,
  openFromMenu,
  playAgain,
  press,
  restart,
  sees,
  type,
  view,
} from "./support/game.mjs";
import { WWW, useSite } from "./support/site.mjs";

const site = useSite();

async function paste(page, text) {
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.getByLabel("Paste or type").fill(text);
  await sees(dialog, /words? read/);
  return dialog;
}

const pick = (dialog, name, buffer) =>
  dialog.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

test("a pasted list makes a link, which is won in a new profile", async (t) => {
  const dialog = await paste(
    await site.open(t),
    "Word,Clue\nIce cream,<b>cold</b> & sweet\ndon't,no\n",
  );
  await sees(dialog, "1 entry skipped");
  await sees(dialog, /don't.* on line 3/);
  await dialog.getByLabel("Lives").selectOption("lives:3");
  await press(dialog, "Share");
  const link = await dialog.getByLabel("A link with the list").inputValue();
  await sees(dialog, "works for nobody else");
  assert.doesNotMatch(link, /cream|sweet/i);

  const pupil = await site.open(t, link);
  assert.deepEqual((({ pattern, lives }) => [pattern, lives])(await view(pupil)), ["*** *****", 3]);
  await sees(pupil, "Clue: <b>cold</b> & sweet");
  assert.equal((await type(pupil, "iceram")).status, "won");
});

test("a kept list has its name, outlasts a reload, and can be deleted and brought back", async (t) => {
  const page = await site.open(t);
  await paste(page, "1. Otter\n2. don't");
  await page.keyboard.press("Escape");
  let dialog = await openFromMenu(page, "Your own words");
  await dialog.getByLabel("Lives").selectOption("lives:12");
  await dialog.getByLabel("Name").fill("<i>Week 3</i>");
  await press(dialog, "Keep and play");
  assert.equal((await view(page, ({ pattern }) => pattern.length === 5)).lives, 12);
  await page.reload();
  assert.equal((await giveUp(page)).word, "otter");
  dialog = await openFromMenu(page, "Your own words");
  await press(dialog, "Delete: <i>Week 3</i>");
  await press(dialog, "Bring back: <i>Week 3</i>");
  await press(dialog, "Edit: <i>Week 3</i>");
  assert.equal(await dialog.getByLabel("Paste or type").inputValue(), "1. Otter\n2. don't");
  assert.equal(await dialog.getByLabel("Lives").inputValue(), "lives:12");
  await dialog.getByLabel("Paste or type").fill("badger");
  await sees(dialog.locator(".read"), "badger");
  await press(dialog, "Keep and play");
  await view(page, ({ pattern }) => pattern.length === 6);
  assert.equal(
    await page.evaluate(
      () => Object.keys(localStorage).filter((key) => key.includes("/list/")).length,
    ),
    1,
  );
});

test("twenty games on twenty words show all twenty, across a reload", async (t) => {
  const words = [..."abcdefghijklmnopqrst"].map((letter, index) => letter.repeat(2 + (index % 11)));
  const page = await site.open(t, `#${await encode({ words: words.join("\n") })}`);
  const seen = [];
  while (seen.length < 20) {
    seen.push((await giveUp(page)).word);
    if (seen.length === 9) await page.reload();
    await playAgain(page);
  }
  assert.deepEqual(seen.sort(), words);
});

test("a file that reads two ways offers the other", async (t) => {
  const dialog = await paste(await site.open(t), "ice cream\notter");
  await sees(dialog, "2 words read");
  await dialog.getByRole("radio", { checked: false }).first().check();
  await sees(dialog, "3 words read");
});

test("a dropped file is read, and a picture is refused with its cause", async (t) => {
  const page = await site.open(t);
  await view(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.of(0x42, 0xe4, 0x72)], "Tiere.txt"));
    return transfer;
  });
  await page.locator(".game").dispatchEvent("drop", { dataTransfer });
  const dialog = page.getByRole("dialog");
  await sees(dialog, "bär");
  assert.equal(await dialog.getByLabel("Name").inputValue(), "Tiere");
  await pick(dialog, "words.png", await page.screenshot());
  await sees(dialog, "This is a picture.");
  await pick(dialog, "old.txt", Buffer.from("e2fbe4f0e00ae1e0f0f1f3ea0af6e0efebff0a", "hex"));
  await sees(dialog, "encoding");
  await dialog.getByLabel("Language").selectOption("ru");
  await sees(dialog, "выдра");
});

test("a large file shows progress, plays, and is offered as a download instead of a link", async (t) => {
  const page = await site.open(t);
  const dialog = await openFromMenu(page, "Your own words");
  const large = readFileSync(`${WWW}/words/large.txt`, "utf8");
  const buffer = Buffer.from(
    [..."abcdefghijkl"].map((letter) => large.replaceAll("\n", `${letter}\n`)).join(""),
  );
  await dialog.evaluate((element) =>
    new MutationObserver(
      () => (globalThis.progressed ||= !!element.querySelector("progress")),
    ).observe(element, { subtree: true, childList: true }),
  );
  await pick(dialog, "many.txt", buffer);
  await sees(dialog, "733,188 words read");
  assert.ok(await page.evaluate(() => globalThis.progressed));
  await press(dialog, "Share");
  await sees(dialog, "too long for a link");
  const [download] = await Promise.all([page.waitForEvent("download"), press(dialog, "Download")]);
  assert.ok(readFileSync(await download.path()).equals(buffer));
  await dialog.getByLabel("Lives").selectOption("lives:33");
  await press(dialog, "Keep and play");
  await view(page, ({ lives }) => lives === 33);
  await sees(page, "too large for the browser to keep");
});

test("every alphabet is won from its on-screen keys, which give nothing away", async (t) => {
  const cases = [
    ["es", "Niño", "ÑNIO", 27],
    ["fr", "Crème", "CRÈME", 27],
    ["de", "Straße", "STRAßE", 27],
    ["tr", "IŞIKLİ", "IŞKLİ", 28],
    ["ru", "Ёжик", "ЁЖИК", 33],
    ["el", "ΣΟΦΟΣ", "ΣΟΦ", 24],
    ["he", "מים", "מי", 22],
  ];
  const page = await site.open(t);
  for (const [language, words, keys, least] of cases) {
    await restart(page, { words, language });
    assert.ok((await page.locator(".key").count()) >= least, language);
    for (const key of keys) await press(page, key);
    const { word, misses } = await view(page, ({ status }) => status === "won");
    assert.deepEqual([word, misses], [words.toLocaleLowerCase(language), 0]);
  }
  const [first, , last] = await page
    .locator(".cell")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().x));
  assert.ok(first > last, "Hebrew runs from right to left");
});

test("a plain letter can stand for its accented forms, but not for Spanish ñ", async (t) => {
  const page = await site.open(t, "#words=añoró&language=es&plain-letters");
  assert.deepEqual((({ pattern, misses }) => [pattern, misses])(await type(page, "aorn")), [
    "a*oro",
    1,
  ]);
  await press(page, "Ñ");
  await view(page, ({ word }) => word === "añoró");
  assert.equal((await page.locator(".word").innerText()).replace(/\s/g, ""), "AÑORÓ");
});

test("a dead key and the letter after it make one guess", async (t) => {
  const page = await site.open(t, "#words=fête-été");
  await view(page);
  const debug = await page.context().newCDPSession(page);
  const dead = () =>
    debug.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", code: "BracketLeft" });
  // macOS and Linux compose in a text field.
  await dead();
  await debug.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await debug.send("Input.insertText", { text: "ê" });
  // Windows sends the finished letter as a key.
  await dead();
  await debug.send("Input.dispatchKeyEvent", { type: "keyDown", key: "é", text: "é" });
  await view(page, ({ guesses }) => guesses.length === 2);
  assert.deepEqual(
    (await type(page, "t")).guesses.map(({ guess }) => guess),
    ["ê", "é", "t"],
  );
});

test("a damaged link gets a message and a normal game", async (t) => {
  const whole = await encode({ words: "otter\nbadger\nheron" });
  const cases = [
    [whole.slice(0, -6), /link is damaged/],
    ["src=/elsewhere.txt", /link is damaged/],
    ["opponent=gree", /cannot be played.*"gree"/],
    [await encode({ words: "a".repeat(2 ** 26) }), /more than 64 MiB/],
  ];
  for (const [fragment, message] of cases) {
    const page = await site.open(t, `#${fragment}`);
    await sees(page, message);
    assert.match((await view(page)).pattern, /^\*{6,9}$/);
  }
});

test("the Embed dialog's snippet carries the settings and the list, as text", async (t) => {
  const clue = `"><script>&amp;`;
  const page = await site.open(t);
  await restart(page, { words: `word\tclue\notter\tsays ${clue}`, lives: 4 });
  await press(await openFromMenu(page, "Share"), "Embed");
  const dialog = page.getByRole("dialog", { name: "Embed" });
  await sees(dialog, "works for nobody else");
  assert.match(
    await dialog.getByLabel("Frame").inputValue(),
    /^<iframe src="http.*embed\.html#z=[\w-]+" /,
  );
  site.files["host.html"] = `<!doctype html>${await dialog.getByLabel("Element").inputValue()}`;
  const shown = await view(await site.open(t, "host.html"));
  assert.deepEqual([shown.lives, shown.clue], [4, `says ${clue}`]);
});
