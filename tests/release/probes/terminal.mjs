// What `hangman` prints for programs, and its flags.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathOf, setOf } from "../fixture.mjs";

const INPUT = ["E", "e", "", "7", "zebra", ..."aiorstnlcudpmhgbfywkvxzjq", ""].join("\n");

function run(root, command) {
  const options = { input: INPUT, encoding: "utf8", cwd: pathOf("") };
  const result = spawnSync(join(root, "target/release/hangman"), command.split(" "), options);
  // A command need not read its input.
  if (result.error && result.error.code !== "EPIPE") throw result.error;
  return result;
}

/** How much work a search takes, and which of several best letters it names, are open. */
const settled = (line) =>
  "work" in line ? { ...line, work: typeof line.work, letter: typeof line.letter } : line;

const JSON_COMMANDS = [
  "play --json --seed 1 --length 5",
  "play --json --seed 2 --level child",
  "play --json --seed 3 --level normal",
  "play --json --seed 4 --level master",
  "play --json --seed 5 --list easy --opponent dodger --min-length 7 --max-length 8 --spare 1",
  "play --json --seed 6 --list large --opponent honest --lives 3",
  "play --json --seed 7 --words animals.csv",
  "play --json --seed 7 --words animals.csv --no-clues --opponent kind",
  "play --json --words animals.csv --length 30",
  "play --json --words missing.txt",
  "play --json --lives many",
  "solve --json --list easy --threads 1",
  "solve --json --words animals.csv --length 5",
  "arena --json --level easy --games 5 --seed 1",
];

export const CASES = {
  words: (root) => run(root, "words animals.csv --clues").stdout,
};

for (const command of JSON_COMMANDS) {
  CASES[command] = (root) => {
    const { status, stdout } = run(root, command);
    const lines = stdout.split("\n").filter(Boolean);
    return { status, lines: lines.map((line) => settled(JSON.parse(line))) };
  };
}

for (const command of ["play", "words", "solve", "arena"]) {
  CASES[`flags: ${command}`] = (root) =>
    setOf(run(root, `${command} --help`).stdout.match(/(?<=^ +(-\w, )?)--[\w-]+/gm));
}
