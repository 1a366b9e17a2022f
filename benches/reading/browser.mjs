// Reads files of 64 MiB in Chromium, and shows how long the slices take and how far memory grows.
// Run `scripts/build` first.

import { fileURLToPath } from "node:url";
import { launch } from "../../scripts/lib/chromium.mjs";
import { serve } from "../../scripts/lib/static-server.mjs";

/**
 * How each file starts and what it then repeats, with a random letter for each `?`.
 * @type {[name: string, start: string, entry: string][]}
 */
const SHAPES = [
  ["lines", "", "????????\n"],
  ["one line", "", "???? "],
  ["one endless word", "elm\n", "?"],
  ["single letters, a clue", "word,clue\nelm,tall\n", "?\n"],
  ["three letters, a clue", "word,clue\nelm,tall\n", "???\n"],
  ["decomposed accents", "", "???e\u0301???\n"],
  ["CSV with clues", "word,clue\n", '????????,"one, or two, of ????"\n'],
];

/**
 * Runs in the page.
 * @param {{ script: string, start: string, entry: string }} shape
 */
async function measure({ script, start, entry }) {
  const [top, pattern] = [start, entry].map((text) => new TextEncoder().encode(text));
  const bytes = new Uint8Array(2 ** 26).fill(10);
  bytes.set(top);
  for (let at = top.length; at + pattern.length <= bytes.length;) {
    for (const byte of pattern) bytes[at++] = byte === 63 ? 97 + Math.random() * 26 : byte;
  }
  /** @type {number[]} */
  const slices = [];
  let [memory, total] = [0, Infinity];
  // Each slice counts at its best of three fresh instances, to leave out what other programs take.
  for (let run = 0; run < 3; run++) {
    /** @type {typeof import("../../www/pkg/evil_hangman.js")} */
    const engine = await import(`${script}?${run}`);
    const instance = await engine.default();
    const started = performance.now();
    const task = engine.WordList.start(bytes);
    for (let done = false, slice = 0; !done; slice++) {
      const before = performance.now();
      done = task.step();
      slices[slice] = Math.min(slices[slice] ?? Infinity, performance.now() - before);
    }
    total = Math.min(total, performance.now() - started);
    task.finish();
    memory = instance.memory.buffer.byteLength;
  }
  slices.sort((a, b) => b - a);
  return [
    `${(total / 1000).toFixed(1)} s`,
    `${slices[0].toFixed(1)} ms`,
    (memory / bytes.length).toFixed(1),
  ];
}

const root = fileURLToPath(new URL("../../www", import.meta.url));
const server = await serve({ root, files: { "blank.html": "<!doctype html>" } });
const browser = await launch();
console.log("| File | In all | Longest slice | Memory / file size |");
console.log("|---|---|---|---|");
for (const [name, start, entry] of SHAPES) {
  const page = await browser.newPage();
  await page.goto(`${server.url}blank.html`);
  const figures = await page.evaluate(measure, { script: "./pkg/evil_hangman.js", start, entry });
  console.log(`| ${[name, ...figures].join(" | ")} |`);
  await page.close();
}
await Promise.all([browser.close(), server.close()]);
