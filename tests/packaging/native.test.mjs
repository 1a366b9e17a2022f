// The terminal's binary and the WebAssembly, which are two builds of one engine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, WordList, initSync } from "../../www/pkg/evil_hangman.js";
import { LETTERS } from "../browser/support/game.mjs";
import { ROOT, WWW } from "../browser/support/site.mjs";

initSync({ module: readFileSync(`${WWW}/pkg/evil_hangman_bg.wasm`) });
const OPPONENTS = ["honest", "dodger", "greedy", "sly", "kind", "perfect"];

test("the same seed and guesses give the same game natively and in WebAssembly", () => {
  for (const [index, opponent] of OPPONENTS.entries()) {
    for (const [list, seed] of [
      ["standard", index],
      ["large", 2 ** 32 - 1 - index],
    ]) {
      const file = `${WWW}/words/${list}.txt`;
      const guesses = ["7", "E", "strength", ...LETTERS.slice(index), ...LETTERS];
      const options = { opponent, seed, spare: 1 };
      const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);
      const output = execFileSync(
        `${ROOT}target/release/hangman`,
        ["--json", "--words", file, ...flags],
        {
          input: guesses.join("\n"),
        },
      );
      const native = `${output}`
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      assert.notEqual(native.at(-1).status, "playing");

      const game = new Game(new WordList(readFileSync(file, "utf8")), options);
      const line = (view) => ({ ...view, candidates: game.inspect().candidates });
      const played = guesses.slice(0, native.length - 1);
      assert.deepEqual(
        [line(game.view()), ...played.map((guess) => line(game.guess(guess)))],
        native,
      );
    }
  }
});
