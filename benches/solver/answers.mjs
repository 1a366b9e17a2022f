// Times the perfect opponent's answers in the WebAssembly, against good, random and wasteful guessers.
// Times are the processor's. Usage: node --single-threaded benches/solver/answers.mjs [LIST] [GAMES] [LENGTH]
//
// The flag keeps Node's compiler from working on another thread, whose time would count.

import { readFileSync } from "node:fs";
import { pathOf } from "../lists.mjs";
import { load, processorMs } from "../timing.mjs";

/**
 * Lengths are drawn as the list has them, and games have 0 to 3 spare lives.
 * @param {{ text: string, games: number, length?: number }} input
 */
async function play({ text, games, length }) {
  const engine = await load(".");
  const { memory } = await engine.default();
  const list = new engine.WordList(text);
  /** @param {string} letter */
  const uses = (letter) => text.split(letter).length;
  const rarestFirst = list.info().alphabet.sort((a, b) => uses(a) - uses(b));

  let state = 1;
  /** @param {number} bound */
  const below = (bound) => (state = (state * 48271) % 0x7fffffff) % bound;

  let longestSlice = 0;
  /**
   * @template T
   * @param {import("../../www/pkg/evil_hangman.js").Task<T>} task
   */
  function run(task) {
    for (let done = false; !done;) {
      const start = processorMs();
      done = task.step();
      longestSlice = Math.max(longestSlice, processorMs() - start);
    }
    return task.finish();
  }

  /** @type {Record<string, number[]>} */
  const times = { good: [], random: [], wasteful: [] };
  let inexact = 0;
  for (let seed = 0; seed < games; seed++) {
    const guesser = Object.keys(times)[seed % 3];
    const game = run(
      engine.Game.start(list, { opponent: "perfect", length, spare: seed % 4, seed }),
    );
    let [view, untried] = [game.view(), rarestFirst];
    while (view.status === "playing") {
      // The random guesser tries a whole word now and then, which leaves an unusual set behind.
      if (guesser === "random" && below(10) === 0) view = game.guess(game.inspect().samples[0]);
      if (view.status !== "playing") break;
      const choices = guesser === "random" ? untried : untried.slice(0, 6);
      const hint = guesser === "good" ? run(game.startHint()) : null;
      const letter = hint?.letter ?? choices[below(choices.length)];
      untried = untried.filter((other) => other !== letter);
      const start = processorMs();
      view = run(game.startGuess(letter));
      times[guesser].push(processorMs() - start);
    }
    inexact += Number(!view.exact);
    game.free();
  }
  return { times, longestSlice, inexact, bytes: memory.buffer.byteLength };
}

const [name = "standard", games = "3000", length] = process.argv.slice(2);
const { times, longestSlice, inexact, bytes } = await play({
  text: readFileSync(pathOf(name), "utf8"),
  games: Number(games),
  length: length === undefined ? undefined : Number(length),
});

console.log("Guesser   Answers  Median ms  99th percentile ms  Worst ms");
for (const [guesser, own] of Object.entries({ ...times, all: Object.values(times).flat() })) {
  own.sort((a, b) => a - b);
  /** @param {number} share @param {number} width */
  const at = (share, width) => own[Math.ceil(share * own.length) - 1].toFixed(2).padStart(width);
  console.log(
    `${guesser.padEnd(9)}${String(own.length).padStart(8)}${at(0.5, 11)}${at(0.99, 20)}${at(1, 10)}`,
  );
}
console.log(`${games} games, ${inexact} of them not exact`);
console.log(`Longest slice of any search: ${longestSlice.toFixed(1)} ms`);
console.log(`WebAssembly memory at its peak: ${(bytes / 2 ** 20).toFixed(1)} MB`);
