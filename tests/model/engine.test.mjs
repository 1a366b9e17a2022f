// The `Game` class, in real WebAssembly.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { borrowList } from "../../www/engine/lists.js";
import { smallestSourceOf } from "../../www/model/words.js";
import { Game, WordList, levels } from "../../www/pkg/evil_hangman.js";
import "./support/browser.mjs";

const read = (path) => readFileSync(new URL(`../../www/${path}`, import.meta.url), "utf8");

test("bad lists and options throw errors with a code and a cause", () => {
  const cases = [
    [{ oponent: "sly" }, "unknown-option", /"oponent"/],
    [{ opponent: "nice" }, "bad-option", /"nice".*greedy/],
    [{ level: 3 }, "bad-option", /"level" must be text, not 3/],
    [{ length: 9 }, "no-such-length", /lengths are 4 to 5/],
    [{ lives: 65 }, "bad-option", /from 1 to 64/],
    [{ lives: "6" }, "bad-option", /whole number/],
    [{ lives: 1.5 }, "bad-option", /not 1.5/],
    [{ seed: -1 }, "bad-option", /"seed"/],
    [{ seed: NaN }, "bad-option", /"seed"/],
    [{ seed: 2 ** 32 }, "bad-option", /"seed"/],
    [{ used: "boot" }, "bad-option", /an array/],
    [{ lives: 3, spare: 0 }, "bad-option", /not both/],
    ["greedy", "bad-option", /an object/],
  ];
  const words = new WordList("boot, otter");
  for (const [options, code, message] of cases)
    assert.throws(() => new Game(words, options), { name: "Error", code, message });
  for (const [attempt, code] of [
    [() => new WordList(""), "empty-list"],
    [() => new WordList(), "missing-list"],
    [() => new Game(), "missing-list"],
    [() => new Game("boot"), "missing-list"],
    [() => Game.resume(words, {}), "bad-record"],
  ])
    assert.throws(attempt, { name: "Error", code });
});

test("a guess that is not text is invalid, and a task that is overtaken changes nothing", () => {
  const game = new Game(new WordList("boot boon hoot pole"));
  for (const guess of [undefined, 7, {}, "\ud800"])
    assert.equal(game.guess(guess).outcome, "invalid");
  const overtaken = game.startGuess("z");
  game.guess("o");
  assert.throws(() => overtaken.finish(), { code: "stale-task" });
  assert.deepEqual(game.view().guesses, [{ guess: "o", hit: true }]);
});

test("the usual words are those of `standard` that the default level draws", async () => {
  const { words } = await borrowList(smallestSourceOf({}), new AbortController().signal);
  const level = levels().find((level) => level.default);
  const all = read(`words/${level.list}.txt`).split("\n");
  assert.deepEqual(
    words
      .entries()
      .map(({ word }) => word)
      .sort(),
    all.filter(({ length }) => length >= level.minLength && length <= level.maxLength),
  );
  assert.deepEqual(
    [level.name, level.opponent, level.minLength, level.maxLength],
    ["normal", "sly", 6, 9],
  );
});

test("the declarations of our interface have no `any`", () => {
  const declarations = read("pkg/evil_hangman.d.ts");
  const ours = declarations.split("export type InitInput")[0].replace(/\/\*[^]*?\*\//g, "");
  assert.match(ours, /class Game/);
  assert.doesNotMatch(ours, /\bany\b/);
});
