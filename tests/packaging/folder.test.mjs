// What dist/embed/ holds beside the game: the engine alone, previews for links, and notices.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { makeFolder } from "../../scripts/dist/folder.mjs";
import { serve } from "../../scripts/lib/static-server.mjs";
import { openDialog, playToEnd } from "../browser/support/play.mjs";
import { ROOT, useSite } from "../browser/support/site.mjs";
import { filesIn } from "./support/offline.mjs";
import { copyOf, folder } from "./support/scratch.mjs";

const root = copyOf("dist/embed");
const site = useSite({ root, headers: { "Access-Control-Allow-Origin": "*" } });

async function hostWith(t, body) {
  const host = await serve({ files: { "index.html": `<!doctype html>${body}` } });
  t.after(host.close);
  return site.open(t, host.url);
}

test("engine.js plays on another origin, with a shipped list or one's own", async (t) => {
  const page = await hostWith(t, "");
  const results = await page.evaluate(async (address) => {
    const { default: init, Game, WordList, levels, shippedList } = await import(address);
    await init();
    const own = new Game(new WordList("word,clue\nheron,wades"), { clues: true });
    const shipped = new Game(await shippedList("easy"), { length: 4 });
    const defined = !!customElements.get("evil-hangman");
    return [
      own.view().clue,
      own.guess("heron").status,
      shipped.view().pattern,
      levels()[0].name,
      defined,
    ];
  }, `${site.url}engine.js`);
  assert.deepEqual(results, ["wades", "won", "****", "child", false]);
});

test("the element's script may have a query, and be loaded twice", async (t) => {
  const addresses = ["?ver=1", "?ver=2"].map((query) => `${site.url}evil-hangman.js${query}`);
  const scripts = addresses.map((src) => `<script type="module" src="${src}"></script>`);
  const page = await hostWith(t, `${scripts.join("")}<evil-hangman lives="2"></evil-hangman>`);
  await playToEnd(page);
  await openDialog(page, ".settings", "Settings");
  const isDefined = (address) =>
    import(address).then(({ EvilHangman }) => EvilHangman === customElements.get("evil-hangman"));
  for (const address of addresses) assert.ok(await page.evaluate(isDefined, address));
});

test("a link's preview has a title and a picture, and gives nothing away", async () => {
  const out = folder();
  await makeFolder(ROOT, out, { address: new URL("https://example.org/games/") });
  const html = readFileSync(join(out, "index.html"), "utf8");
  const tags = Object.fromEntries(
    [...html.matchAll(/property="og:(.*?)" content="(.*?)"/g)].map((tag) => tag.slice(1)),
  );
  assert.equal(tags.title, "Hangman");
  assert.match(tags.description, /word/);
  assert.equal(tags.image, "https://example.org/games/icons/preview.png");
  assert.doesNotMatch(Object.values(tags).join(), /evil|cheat|dodg|really|\bpar\b/i);
  const png = readFileSync(join(out, "icons/preview.png"));
  const size = [png.readUInt32BE(16), png.readUInt32BE(20)];
  assert.deepEqual(size, [+tags["image:width"], +tags["image:height"]]);
});

test("it carries the licences of the code, the crates and the words", () => {
  const read = (...path) => readFileSync(join(...path), "utf8");
  assert.equal(read(root, "LICENSE"), read(ROOT, "LICENSE"));
  const credits = filesIn(`${ROOT}www`, /^(?!pkg).*(CREDITS|LICENSE)/);
  assert.ok(credits.includes("words/LICENSE-SCOWL"));
  for (const name of credits) assert.equal(read(root, name), read(ROOT, "www", name));
  assert.match(read(root, "words/CREDITS.md"), /daily\/words-1\.txt/);
  for (const notices of [read(root, "NOTICES.txt"), read(ROOT, "dist/hangman.html")]) {
    for (const crate of ["wasm-bindgen", "js-sys", "serde", "talc", "getrandom"])
      assert.match(notices, new RegExp(`^${crate} \\d`, "m"));
    assert.match(notices, /Copyright \(c\) 2014 Alex Crichton/);
  }
});
