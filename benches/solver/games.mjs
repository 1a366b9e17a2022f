// Times the player build in Node on hard lists: starting a game, hints and the review. Times are the
// processor's, with those of another checkout's default build in brackets.
// Usage: [AGAINST=CHECKOUT] node benches/solver/games.mjs [LIST:LENGTH...]

import { readFileSync } from "node:fs";
import { pathOf } from "../lists.mjs";
import { AGAINST, load, processorMs } from "../timing.mjs";

/** @import { Engine } from "../timing.mjs" */

const CASES = ["wswedish:3", "wswedish:4", "wdutch:3", "wngerman:3", "random-3:3", "million:8"];
/** The guesses of every game, as far as it lasts. */
const LETTERS = "eaoiustrnldmkpbghfvcwjzxyq";

/**
 * The result of a job, and the seconds that it took.
 * @template T
 * @param {() => T} job
 * @returns {[T, number]}
 */
function time(job) {
  const start = processorMs();
  return [job(), (processorMs() - start) / 1000];
}

/**
 * The seconds for the first start, the review of that game, the next start, and the slowest hint
 * in the next game.
 * @param {Engine} engine
 * @param {import("../../www/pkg/evil_hangman.js").WordList} list
 * @param {number} length
 */
function measure({ Game }, list, length) {
  /** @param {string[]} used */
  const start = (used) => new Game(list, { opponent: "greedy", length, spare: 3, seed: 1, used });
  const [first, firstStart] = time(() => start([]));
  for (const letter of LETTERS) first.guess(letter);
  const { word } = first.giveUp();
  const [, review] = time(() => first.review());
  const [next, nextStart] = time(() => start(word ? [word] : []));
  let hint = 0;
  for (const letter of LETTERS) {
    hint = Math.max(hint, time(() => next.hint())[1]);
    next.guess(letter);
  }
  for (const used of [first, next, list]) used.free();
  return [firstStart, nextStart, hint, review];
}

const [importer, player] = [await load("."), await load(".", "www/pkg/player")];
const other = AGAINST && (await load(AGAINST));
console.log("| List | First start | Next start | Slowest hint | Review |");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : CASES) {
  const [list, length] = name.split(":");
  const file = readFileSync(pathOf(list));
  const { text } = importer.WordList.convert(file).finish();
  const ours = measure(player, player.WordList.startWritten(text).finish(), Number(length));
  const theirs = other && measure(other, new other.WordList(file), Number(length));
  const cells = ours.map(
    (seconds, index) =>
      `${seconds.toFixed(2)} s${theirs ? ` (${theirs[index].toFixed(2)} s)` : ""}`,
  );
  console.log(`| \`${name}\` | ${cells.join(" | ")} |`);
}
