// Times `hangman solve` on one thread beside the baseline, over all lengths of each list, and checks
// that they agree. Usage: [AGAINST=CHECKOUT] node benches/solver/solve.mjs [LIST...]
//
// With AGAINST, that checkout's `hangman solve` takes the baseline's place.

import { execFileSync } from "node:child_process";
import { pathOf } from "../lists.mjs";
import { AGAINST, median, solve, time } from "../timing.mjs";

const LISTS = ["easy", "standard", "wspanish", "wamerican", "wswedish", "wdutch", "wngerman"];
const ROUNDS = 5;
/** The nodes after which the baseline gives up on a length. */
const PATIENCE = "250000";
/** The work after which another checkout gives up on a search. */
const BUDGET = "1500000000";

/**
 * The processor time of the solver to compare with, and its bounds on par.
 * @param {string} path
 */
function other(path) {
  if (AGAINST) return solve(AGAINST, path, ["--threads", "1", "--budget", BUDGET]);
  const { processor, lines } = time(["target/release/examples/baseline", path, PATIENCE]);
  const numbers = lines.map((line) => line.split(" ").map(Number));
  return { processor, rows: numbers.map(([length, least, par]) => ({ length, least, par })) };
}

if (!AGAINST) {
  execFileSync("cargo", ["build", "--release", "--example", "baseline"], { stdio: "inherit" });
}
console.log(`| List | Words | \`hangman solve\` | ${AGAINST ?? "Baseline"} | Unsolved | Ratio |`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : LISTS) {
  const path = pathOf(name);
  const runs = Array.from({ length: ROUNDS }, () => solve(".", path, ["--threads", "1"]));
  const [{ rows }, seconds] = [runs[0], median(runs.map((run) => run.processor))];
  const theirs = other(path);
  for (const { length, least, par: most } of theirs.rows) {
    const par = rows.find((row) => row.length === length)?.par ?? NaN;
    if (!(least <= par && par <= most))
      throw new Error(`${name}, length ${length}: par ${par} against ${least} to ${most}`);
  }
  const unsolved = theirs.rows.filter((row) => row.least < row.par).map((row) => row.length);
  const cells = [
    `\`${name}\``,
    rows.reduce((words, row) => words + row.words, 0).toLocaleString("en"),
    `${seconds.toFixed(3)} s`,
    `${theirs.processor.toFixed(2)} s`,
    unsolved.join(", "),
    `${unsolved.length ? "over " : ""}${(theirs.processor / seconds).toFixed(1)}`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
