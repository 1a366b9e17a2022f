// Reads files of 64 MiB with the WebAssembly, and shows the processor time in all and of its
// slices, and how far memory grows. Run `scripts/build` first.

import { readFileSync } from "node:fs";

const PACKAGE = new URL("../../www/pkg/", import.meta.url);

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
 * @param {string} start
 * @param {string} entry
 */
function file(start, entry) {
  const [top, pattern] = [start, entry].map((text) => new TextEncoder().encode(text));
  const bytes = new Uint8Array(2 ** 26).fill(10);
  bytes.set(top);
  for (let at = top.length; at + pattern.length <= bytes.length;) {
    for (const byte of pattern) bytes[at++] = byte === 63 ? 97 + Math.random() * 26 : byte;
  }
  return bytes;
}

function milliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

console.log("| File | In all | 999 in 1,000 slices | Memory / file size |");
console.log("|---|---|---|---|");
for (const [index, [name, start, entry]] of SHAPES.entries()) {
  // Memory never shrinks, so each file gets a new instance.
  /** @type {typeof import("../../www/pkg/evil_hangman.js")} */
  const engine = await import(`${PACKAGE}evil_hangman.js?${index}`);
  const module = readFileSync(new URL("evil_hangman_bg.wasm", PACKAGE));
  const { memory } = engine.initSync({ module });
  const task = engine.WordList.start(file(start, entry));
  const times = [milliseconds()];
  for (let done = false; !done; times.push(milliseconds())) done = task.step();
  task.finish();
  const slices = times.slice(1).map((time, at) => time - times[at]);
  const figures = [
    `${((times[slices.length] - times[0]) / 1000).toFixed(1)} s`,
    `${slices.sort((a, b) => b - a)[Math.floor(slices.length / 1000)].toFixed(1)} ms`,
    (memory.buffer.byteLength / 2 ** 26).toFixed(1),
  ];
  console.log(`| ${[name, ...figures].join(" | ")} |`);
}
