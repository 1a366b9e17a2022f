// Reads files of 64 MiB with the WebAssembly, and shows the processor time in all and of its
// slices, and how far memory grows. Run `scripts/build` first. The figures in brackets are those of
// another checkout, which reads the same files in turn with this one.
// Usage: [AGAINST=CHECKOUT] node benches/reading/wasm.mjs

import { AGAINST, load, processorMs } from "../timing.mjs";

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

/**
 * @param {string} checkout
 * @param {Uint8Array} bytes
 */
async function measure(checkout, bytes) {
  // Memory never shrinks, so each file gets a new instance.
  const { WordList, memory } = await load(checkout);
  const task = WordList.start(bytes);
  const times = [processorMs()];
  for (let done = false; !done; times.push(processorMs())) done = task.step();
  task.finish();
  const slices = times.slice(1).map((time, at) => time - times[at]);
  return [
    `${((times[slices.length] - times[0]) / 1000).toFixed(1)} s`,
    `${slices.sort((a, b) => b - a)[Math.floor(slices.length / 1000)].toFixed(1)} ms`,
    (memory.buffer.byteLength / bytes.length).toFixed(1),
  ];
}

console.log("| File | In all | 999 in 1,000 slices | Memory / file size |");
console.log("|---|---|---|---|");
for (const [name, start, entry] of SHAPES) {
  const bytes = file(start, entry);
  const ours = await measure(".", bytes);
  const theirs = AGAINST && (await measure(AGAINST, bytes));
  const figures = ours.map((figure, at) => (theirs ? `${figure} (${theirs[at]})` : figure));
  console.log(`| ${[name, ...figures].join(" | ")} |`);
}
