// The WebAssembly reads the samples as `tests/reading/samples.rs` has the native build read them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { WordList, initSync } from "../../www/pkg/evil_hangman.js";

const { memory } = initSync({
  module: readFileSync(new URL("../../www/pkg/evil_hangman_bg.wasm", import.meta.url)),
});
const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));

function factsOf(bytes, options) {
  const [word, clue] = options?.columns?.split(",").map(Number) ?? [];
  let list;
  try {
    list = new WordList(Uint8Array.from(bytes), {
      ...options,
      columns: word && { word, clue },
    });
  } catch (error) {
    return { refused: error.code, detail: error.detail, skipped: {}, readsBack: true };
  }
  const [info, report] = [list.info(), list.report()];
  const lines = ({ code, examples }) => [code, examples.map(({ line }) => line)];
  return {
    ...info,
    ...report,
    words: Object.fromEntries(list.entries().map(({ word, clue }) => [word, clue])),
    skipped: Object.fromEntries(report.skipped.map(lines)),
    reading: report.reading.id,
    others: report.otherReadings.map(({ id }) => id),
    categories: info.categories.map(({ name }) => name),
    alphabet: info.alphabet.join(""),
    readsBack:
      new WordList(list.text(), { ...options, reading: null, columns: null }).info().hash ===
      info.hash,
  };
}

test("each sample gives what is expected", () => {
  for (const { file, options, ...stated } of JSON.parse(sample("expected.json"))) {
    const wanted = { skipped: {}, readsBack: true, ...stated };
    if (Array.isArray(wanted.words)) {
      wanted.words = Object.fromEntries(wanted.words.map((word) => [word, null]));
    }
    const found = factsOf(sample(file), options);
    for (const name in wanted) assert.deepEqual(found[name], wanted[name], `${file}: ${name}`);
  }
});

test("a task reads text and bytes alike, in slices, with rising progress", () => {
  // Seven code units to a line, so that some block ends inside a surrogate pair.
  const text = "é𐐨abc\n".repeat(100_000);
  for (const source of [text, new TextEncoder().encode(text)]) {
    const task = WordList.start(source);
    const progress = [];
    while (!task.step()) progress.push(task.progress);
    const list = task.finish();
    assert.deepEqual(
      [list.entries(), list.report().duplicates],
      [[{ word: "é𐐨abc", spelling: "é𐐨abc", clue: null, category: null }], 99_999],
    );
    assert.ok(new Set(progress).size > 50 && progress.at(-1) > 0.9 && progress.at(-1) <= 1);
    assert.ok(progress.every((value, index) => index === 0 || value >= progress[index - 1]));
  }
});

test("a list past 64 MiB is refused before it is copied", () => {
  const before = memory.buffer.byteLength;
  for (const source of [new Uint8Array(2 ** 26 + 1), "a".repeat(2 ** 26 + 1)]) {
    const task = WordList.start(source);
    assert.equal(task.step(), true);
    assert.throws(() => task.finish(), { code: "too-large" });
  }
  assert.ok(memory.buffer.byteLength - before < 2 ** 23);
});

test("a missing list and bad options get errors that name the cause", () => {
  for (const [args, code, message] of [
    [[], "missing-list", /no list/],
    [[12], "missing-list", /Uint8Array/],
    [[""], "empty-list", /no words/],
    [["4x4"], "no-usable-words", /digit.*"4x4" on line 1/],
    [["elm", { reading: "sideways" }], "bad-option", /"sideways".*phrases/],
    [["elm", { language: "Spanish" }], "bad-option", /"Spanish" is not a language tag/],
    [["elm", { plainLetters: "yes" }], "bad-option", /true or false/],
    [["elm", { plain: true }], "unknown-option", /"plain".*plainLetters/],
  ]) {
    assert.throws(() => new WordList(...args), { code, message });
  }
});

test("entries stop at a limit", () => {
  const list = new WordList("maple, oak, elm");
  const words = [0, 2, Infinity].map((limit) => list.entries(limit).map(({ word }) => word));
  assert.deepEqual(words, [[], ["elm", "oak"], ["elm", "oak", "maple"]]);
});
