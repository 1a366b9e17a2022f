// Times `hangman solve` on one thread and on two, by the clock. It needs two idle cores.
// Usage: node benches/solver/threads.mjs [LIST[:LENGTH]...]
//
// The last column is the ratio that processor time allows if both threads are always busy, which
// other work on the machine disturbs less.

import { pathOf } from "../lists.mjs";
import { median, solve } from "../timing.mjs";

const CASES = ["wswedish", "wswedish:3", "wswedish:4", "wdanish", "wdutch"];
const ROUNDS = 5;

console.log("| List | One thread | Two threads | Ratio | Ratio at best |");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : CASES) {
  const [list, length] = name.split(":");
  const flags = length ? ["--length", length] : [];
  const rounds = Array.from({ length: ROUNDS }, () =>
    ["1", "2"].map((threads) => solve(".", pathOf(list), ["--threads", threads, ...flags])),
  );
  const pars = rounds.flat().map(({ rows }) => rows.map((row) => row.par).join());
  if (new Set(pars).size > 1) throw new Error(`${name}: par differs between runs.`);
  const [one, two] = [0, 1].map((index) => median(rounds.map((runs) => runs[index].clock)));
  const atBest = median(rounds.map(([alone, both]) => (2 * alone.processor) / both.processor));
  const cells = [`${one.toFixed(2)} s`, `${two.toFixed(2)} s`, (one / two).toFixed(2)];
  console.log(`| \`${name}\` | ${cells.join(" | ")} | ${atBest.toFixed(2)} |`);
}
