// Office files, read as the page reads them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32, deflateRawSync } from "node:zlib";
import "./support/browser.mjs";
import { readFile, unpack } from "../../www/files/read.js";
import { WordList } from "../../www/pkg/evil_hangman.js";

const ROOT = new URL("../../", import.meta.url);
const sample = (name) => readFileSync(new URL(`tests/samples/${name}`, ROOT));
const CASES = JSON.parse(sample("expected.json"));
const OFFICE = CASES.filter(({ file }) => /\.(xlsx|ods|docx|odt|kvtml|apkg|pptx|pdf)$/.test(file));

/** A zip archive. A part may state another `size` than it has. */
function zip(parts, size) {
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const [files, directory] = [[], []];
  for (const [name, content] of Object.entries(parts)) {
    const [bytes, packed] = [Buffer.from(content), deflateRawSync(content)];
    const facts = Buffer.concat([
      Buffer.from([20, 0, 0, 0, 8, 0, 0, 0, 33, 0]),
      words(crc32(bytes), packed.length, size ?? bytes.length, name.length),
    ]);
    const start = Buffer.concat(files).length;
    const rest = [Buffer.alloc(10), words(start), Buffer.from(name)];
    directory.push(words(0x02014b50), Buffer.from([20, 0]), facts, ...rest);
    files.push(words(0x04034b50), facts, Buffer.from(name), packed);
  }
  const [body, list] = [files, directory].map((pieces) => Buffer.concat(pieces));
  const count = Object.keys(parts).length * 0x10001;
  const end = words(0x06054b50, 0, count, list.length, body.length);
  return new Uint8Array(Buffer.concat([body, list, end, Buffer.alloc(2)]));
}

const sheet = (rows) =>
  `<document><spreadsheet><table name="A">${rows}</table></spreadsheet></document>`;
const row = (text, rows = 1, columns = 1) =>
  `<table-row number-rows-repeated="${rows}"><table-cell number-columns-repeated="${columns}">` +
  `<p>${text}</p></table-cell></table-row>`;

test("each office sample gives what it gives in the terminal", async () => {
  assert.ok(OFFICE.length > 10);
  for (const { file, options = {}, words, refused, detail, categories, header, title } of OFFICE) {
    const [word, clue] = options.columns?.split(",").map(Number) ?? [];
    const given = { ...options, columns: word && { word, clue } };
    const read = async () => new WordList(await readFile(new Blob([sample(file)])), given);
    if (refused) {
      await assert.rejects(read, { code: refused, ...(detail && { detail }) }, file);
      continue;
    }
    const list = await read();
    assert.deepEqual(
      Object.fromEntries(list.entries().map(({ word, clue }) => [word, clue])),
      Array.isArray(words) ? Object.fromEntries(words.map((word) => [word, null])) : words,
      file,
    );
    assert.equal(new WordList(sample(file), given).info().hash, list.info().hash, file);
    const names = list.info().categories.map(({ name }) => name);
    assert.deepEqual(names, categories ?? [], file);
    if (header) assert.equal(list.report().header, header);
    if (title) assert.equal(list.report().title, title);
  }
});

test("a text file comes through as its bytes, in any encoding", async () => {
  for (const { file, options, encoding } of CASES.filter(({ encoding }) => encoding)) {
    const bytes = await readFile(new Blob([sample(file)]));
    assert.equal(new WordList(bytes, options).report().encoding, encoding, file);
  }
});

test("an encoding can be named, and means nothing for a string", () => {
  const koi8 = new Uint8Array([0xc4, 0xd5, 0xc2]);
  for (const source of [koi8, "дуб"]) {
    const list = new WordList(source, { encoding: "koi8-r" });
    assert.deepEqual([list.entries()[0].word, list.report().warnings], ["дуб", []]);
  }
  const refusal = { code: "bad-option", detail: "encoding" };
  assert.throws(() => new WordList(koi8, { encoding: "klingon" }), refusal);
});

test("a workbook is read in slices", () => {
  const task = WordList.document(zip({ "content.xml": sheet(row("elm").repeat(20_000)) }));
  let slices = 0;
  while (!task.step()) slices++;
  assert.equal(task.finish(), '"elm"\n'.repeat(20_000));
  assert.ok(slices > 50, `${slices}`);
});

test("repeated rows and cells cost nothing", async () => {
  const rows = row("", 1e6, 16384) + row("elm", 1e12) + row("", 1e15) + row("oak");
  assert.equal(await unpack(zip({ "content.xml": sheet(rows) })), '\n"elm"\n\n"oak"\n');
});

test("the limit of 64 MiB holds for what is unpacked, whatever the archive states", async () => {
  const huge = { "content.xml": sheet(" ".repeat(2 ** 26)) };
  await assert.rejects(unpack(zip(huge)), { code: "too-large", detail: "unpacked" });
  await assert.rejects(unpack(zip(huge, 100)), { code: "document", detail: "damaged" });
  const wide = sheet(row("x".repeat(1000), 1, 256).repeat(300));
  await assert.rejects(unpack(zip({ "content.xml": wide })), { code: "too-large" });
  await assert.rejects(readFile({ size: 2 ** 26 + 1 }), { code: "too-large", detail: "file" });
});

test("reading can be called off", async () => {
  const signal = AbortSignal.abort();
  await assert.rejects(unpack(sample("sheets.ods"), signal), { name: "AbortError" });
});

test("a damaged file gives words or a refusal that names its cause", async () => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 0x7fffffff) % bound;
  for (let round = 0; round < 300; round++) {
    const bytes = new Uint8Array(sample(OFFICE[below(OFFICE.length)].file));
    for (let left = 1 + below(3); left--;) bytes[below(bytes.length)] = below(256);
    try {
      new WordList(await unpack(bytes)).free();
    } catch (error) {
      assert.match(`${error.code} ${error.message}`, /^[a-z-]+ [A-Z].*\.$/, `round ${round}`);
    }
  }
});

test("an array is a list, and rows are written back as they were read", () => {
  const list = new WordList([
    "Elm",
    ["oak", "broad"],
    { word: "fir", clue: null, category: "Firs" },
  ]);
  assert.deepEqual(list.entries(), [
    { word: "elm", spelling: "Elm", clue: null, category: null },
    { word: "fir", spelling: "fir", clue: null, category: "Firs" },
    { word: "oak", spelling: "oak", clue: "broad", category: null },
  ]);
  const rows = WordList.rows("yew - old\no'clock - time\nElm").finish();
  assert.deepEqual(
    rows.map(({ spelling, skipped }) => skipped ?? spelling),
    ["yew", "apostrophe", "Elm"],
  );
  assert.equal(WordList.write(rows), "# entries: exact\nyew\told\no'clock\ttime\nElm\n");
  const brackets = new WordList("otter (swims )");
  assert.equal(new WordList(brackets.text()).info().hash, brackets.info().hash);
});
