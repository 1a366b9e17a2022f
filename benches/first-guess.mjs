// Times the first `greedy` guess beside a plain JavaScript version, in one Chromium page, on the
// 8-letter words of a list. Usage: node benches/first-guess.mjs [LIST]

import { readFile } from "node:fs/promises";
import { inPage } from "./in-page.mjs";
import { pathOf } from "./lists.mjs";

/**
 * Runs in the page. Both sides start with the words of the right length in hand, and end with the
 * largest family as their candidates.
 * @param {{ text: string, script: string }} input
 */
async function race({ text, script }) {
  /** @type {typeof import("../www/pkg/evil_hangman.js")} */
  const engine = await import(script);
  await engine.default();
  const list = new engine.WordList(text);
  const words = list.entries().flatMap(({ word }) => (word.length === 8 ? [word] : []));

  /** @param {string} letter */
  function plainGuess(letter) {
    /** @type {Map<string, string[]>} */
    const families = new Map();
    for (const word of words) {
      let pattern = "";
      for (let place = 0; place < word.length; place++)
        pattern += word[place] === letter ? letter : "*";
      const family = families.get(pattern);
      if (family) family.push(word);
      else families.set(pattern, [word]);
    }
    return [...families.values()].reduce((best, family) =>
      family.length > best.length ? family : best,
    );
  }

  const { alphabet } = list.info();
  const rounds = [];
  for (let round = 0; round < 31; round++) {
    const games = alphabet.map(() => new engine.Game(list, { opponent: "greedy", length: 8 }));
    const start = performance.now();
    games.forEach((game, index) => game.guess(alphabet[index]));
    const middle = performance.now();
    const kept = alphabet.map(plainGuess);
    rounds.push({ ours: middle - start, plain: performance.now() - middle });
    games.forEach((game, index) => {
      if (game.inspect().candidates !== kept[index].length) throw new Error("The two disagree.");
      game.free();
    });
  }
  /** @param {number[]} times */
  const median = (times) => times.sort((a, b) => a - b)[times.length >> 1] / alphabet.length;
  return {
    words: words.length,
    ours: median(rounds.map(({ ours }) => ours)),
    plain: median(rounds.map(({ plain }) => plain)),
  };
}

const text = await readFile(pathOf(process.argv[2] ?? "large"), "utf8");
const { words, ours, plain } = await inPage(race, { text });
console.log(`${words} words of 8 letters; the mean over the alphabet, median of 31 rounds`);
console.log(
  `WebAssembly ${(ours * 1000).toFixed(0)} µs, JavaScript ${(plain * 1000).toFixed(0)} µs: ${(plain / ours).toFixed(1)} times faster`,
);
