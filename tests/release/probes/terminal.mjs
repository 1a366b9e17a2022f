// What `hangman` prints for programs, and its flags.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathOf, setOf } from "../fixture.mjs";
import { settledAdvice, settledGuesser } from "./guessing.mjs";

const INPUT = ["E", "e", "", "7", "zebra", ..."aiorstnlcudpmhgbfywkvxzjq", ""].join("\n");

function run(root, command, input = INPUT) {
  const options = { input, encoding: "utf8", cwd: pathOf("files") };
  const result = spawnSync(join(root, "target/release/hangman"), command.split(" "), options);
  // A command need not read its input.
  if (result.error && result.error.code !== "EPIPE") throw result.error;
  return result;
}

/** How much work a search takes, and which of several best letters it names, are open. */
function settled(line) {
  if ("work" in line) return { ...line, work: typeof line.work, letter: typeof line.letter };
  return "chances" in line ? settledAdvice(line) : line;
}

function jsonLines({ status, stdout }, settle = settled) {
  const lines = stdout.split("\n").filter(Boolean);
  return { status, lines: lines.map((line) => settle(JSON.parse(line))) };
}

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
  "play --json --seed 8 --language es --level easy",
  "play --json --seed 9 --language de --category food",
  "play --json --seed 1 --words plants.csv --columns 3,4,2 --category flowers --punctuation",
  "play --json --seed 2 --words sheets.xlsx",
  "play --json --category planets",
  "play --json --language xx",
  "solve --json --list easy --board _a__e --missed rst",
  "solve --json --language fr --board ch___/n_ir",
  "solve --json --board qq_q",
  "arena --json --language it --level child --games 5 --seed 1",
  "guess --json --words animals.csv --length 30",
  "lists --json --language tr",
];

const WORDS_COMMANDS = [
  "words plants.csv --columns 3,4,2 --punctuation --spelling --clues",
  "words plants.csv --columns 3,4,2 --category Trees --language fr --plain-letters",
  ...["sheets.xlsx", "sheets.ods", "table.docx", "sections.odt", "trees.kvtml", "deck.apkg"].map(
    (file) => `words ${file} --spelling --clues`,
  ),
];

export const CASES = {
  words: (root) => run(root, "words animals.csv --clues").stdout,

  // The list has one word of this length, so the solver has no letter to choose.
  guess: (root) =>
    ["maybe\nyes\n", "no\n/undo\nno\nbeaver\n"].map((input) =>
      jsonLines(run(root, "guess --json --words animals.csv --length 6", input)),
    ),
  "guess, on the shipped words": (root) =>
    jsonLines(run(root, "guess --json --language nl --length 9", ""), settledGuesser),

  friend(root) {
    const input = ["niño", "a child", "z", "n", "i", "ñ", "o", "y", "yak", "", "z", "q", "n", ""];
    const { status, stdout } = run(root, "friend --lives 2 --language es", input.join("\n"));
    return { status, scores: stdout.match(/Player 1: \d+\. Player 2: \d+/g) };
  },
};

for (const command of JSON_COMMANDS) CASES[command] = (root) => jsonLines(run(root, command));

for (const command of WORDS_COMMANDS) {
  CASES[command] = (root) => {
    const { status, stdout } = run(root, command);
    return { status, stdout };
  };
}

for (const command of ["play", "words", "solve", "arena", "friend", "guess", "lists"]) {
  CASES[`flags: ${command}`] = (root) =>
    setOf(run(root, `${command} --help`).stdout.match(/(?<=^ +(-\w, )?)--[\w-]+/gm));
}
