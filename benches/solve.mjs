// Times `hangman solve` on one thread beside a baseline solver, over all lengths of each list, and
// checks that they agree. Usage: node benches/solve.mjs BASELINE.rs WORDS...
//
// The baseline is one Rust file. It is run as `baseline WORDS SECONDS_PER_LENGTH LENGTH...` on a
// file of one a-z word a line, and prints a heading and then `length words lower upper` for each.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

const ROUNDS = 5;
/** No further round starts once a program has run for this many seconds. */
const ENOUGH = 10;
/** The baseline gives up on a length after this many seconds. */
const PATIENCE = "120";

/**
 * The output of a program, and its median processor time in seconds, which other work on the
 * machine disturbs less than wall time.
 * @param {string} program
 * @param {string[]} args
 */
function time(program, args) {
  const timed = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", program, ...args];
  const times = [];
  let output = "";
  for (let total = 0; times.length < ROUNDS && total < ENOUGH; total += times[times.length - 1]) {
    const { status, stdout, stderr } = spawnSync("bash", timed, { encoding: "utf8" });
    if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
    const [user, system] = stderr.replaceAll(",", ".").trim().split(/\s/).slice(-2).map(Number);
    times.push(user + system);
    output = stdout;
  }
  return {
    seconds: times.sort((a, b) => a - b)[times.length >> 1],
    lines: output.trim().split("\n"),
  };
}

const [source, ...lists] = process.argv.slice(2);
if (lists.length === 0) {
  console.error("Usage: node benches/solve.mjs BASELINE.rs WORDS...");
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), "hangman-"));
try {
  const baseline = join(folder, "baseline");
  execFileSync("rustc", ["-O", "--edition", "2021", "-o", baseline, source], { stdio: "inherit" });
  for (const list of lists) {
    const ours = time("target/release/hangman", [
      "solve",
      "--words",
      list,
      "--threads",
      "1",
      "--json",
    ]);
    /** @type {{ length: number, par: number }[]} */
    const rows = ours.lines.map((line) => JSON.parse(line));
    const theirs = time(baseline, [list, PATIENCE, ...rows.map((row) => String(row.length))]);
    let unsolved = 0;
    for (const line of theirs.lines.slice(1)) {
      const [length, , lower, upper] = line.split("\t").map(Number);
      const par = rows.find((row) => row.length === length)?.par ?? NaN;
      if (!(lower <= par && par <= upper))
        throw new Error(`${list}, length ${length}: par ${par} against ${lower} to ${upper}`);
      unsolved += Number(lower < upper);
    }
    console.log(
      `${basename(list)}: baseline ${theirs.seconds.toFixed(2)} s, ours ${ours.seconds.toFixed(3)} s: ` +
        `${(theirs.seconds / ours.seconds).toFixed(0)} times faster` +
        (unsolved ? ` (the baseline left ${unsolved} of the lengths unsolved)` : ""),
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
