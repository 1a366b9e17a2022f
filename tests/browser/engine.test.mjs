// The `Game` class, in real WebAssembly.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LETTERS } from "./support/game.mjs";
import { ROOT, WWW, useSite } from "./support/site.mjs";

const site = useSite();

test("the same seed and guesses give the same game natively and in WebAssembly", async (t) => {
  const page = await site.engine(t);
  for (const [index, opponent] of [
    "honest",
    "dodger",
    "greedy",
    "sly",
    "kind",
    "perfect",
  ].entries()) {
    for (const [list, seed] of [
      ["standard", index],
      ["large", 2 ** 32 - 1 - index],
    ]) {
      const guesses = ["7", "E", "strength", ...LETTERS.slice(index), ...LETTERS];
      const flags = [
        "--json",
        "--words",
        `${WWW}/words/${list}.txt`,
        "--opponent",
        opponent,
        "--seed",
        `${seed}`,
        "--spare",
        "1",
      ];
      const output = execFileSync(`${ROOT}target/release/hangman`, flags, {
        input: guesses.join("\n"),
      });
      const native = `${output}`
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      const inBrowser = await page.evaluate(
        async ({ list, options, guesses }) => {
          const { Game, WordList } = globalThis.engine;
          const game = new Game(
            new WordList(await (await fetch(`words/${list}.txt`)).text()),
            options,
          );
          const line = (view) => ({ ...view, candidates: game.inspect().candidates });
          return [line(game.view()), ...guesses.map((guess) => line(game.guess(guess)))];
        },
        {
          list,
          options: { opponent, seed, spare: 1 },
          guesses: guesses.slice(0, native.length - 1),
        },
      );
      assert.notEqual(native.at(-1).status, "playing");
      assert.deepEqual(inBrowser, native);
    }
  }
});

test("bad lists and options throw errors with a code and a cause", async (t) => {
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
  const thrown = await (
    await site.engine(t)
  ).evaluate(
    (all) => {
      const { Game, WordList } = globalThis.engine;
      const words = new WordList("boot, otter");
      const attempts = [
        ...all.map((options) => () => new Game(words, options)),
        () => new WordList(""),
        () => new WordList(),
        () => new Game(),
        () => new Game("boot"),
        () => Game.resume(words, {}),
      ];
      return attempts.map((attempt) => {
        try {
          return attempt();
        } catch (error) {
          return { isError: error instanceof Error, code: error.code, message: error.message };
        }
      });
    },
    cases.map(([options]) => options),
  );
  assert.ok(thrown.every(({ isError }) => isError));
  cases.forEach(([, code, cause], index) => {
    assert.equal(thrown[index].code, code);
    assert.match(thrown[index].message, cause);
  });
  assert.deepEqual(
    thrown.slice(cases.length).map(({ code }) => code),
    ["empty-list", "missing-list", "missing-list", "missing-list", "bad-record"],
  );
});

test("a guess that is not text is invalid, and a task that is overtaken changes nothing", async (t) => {
  const result = await (
    await site.engine(t)
  ).evaluate(() => {
    const { Game, WordList } = globalThis.engine;
    const game = new Game(new WordList("boot boon hoot pole"));
    const outcomes = [undefined, 7, {}, "\ud800"].map((guess) => game.guess(guess).outcome);
    const overtaken = game.startGuess("z");
    game.guess("o");
    try {
      overtaken.finish();
    } catch ({ code }) {
      return { outcomes, code, guesses: game.view().guesses };
    }
  });
  assert.deepEqual(result, {
    outcomes: Array(4).fill("invalid"),
    code: "stale-task",
    guesses: [{ guess: "o", hit: true }],
  });
});

test("the usual words are those of `standard` that the default level draws", async (t) => {
  const page = await site.engine(t);
  const [lean, level] = await page.evaluate(async () => {
    const { leanSourceOf } = await import("./model/words.js");
    const { borrowList } = await import("./engine/lists.js");
    const words = await borrowList(leanSourceOf({}), new AbortController().signal);
    return [
      words.entries().map(({ word }) => word),
      globalThis.engine.levels().find((level) => level.default),
    ];
  });
  const all = readFileSync(`${WWW}/words/${level.list}.txt`, "utf8").split("\n");
  assert.deepEqual(
    lean.sort(),
    all.filter(({ length }) => length >= level.minLength && length <= level.maxLength),
  );
  assert.deepEqual(
    [level.name, level.opponent, level.minLength, level.maxLength],
    ["normal", "sly", 6, 9],
  );
});

test("the declarations of our interface have no `any`", () => {
  const declarations = readFileSync(`${WWW}/pkg/evil_hangman.d.ts`, "utf8");
  const ours = declarations.split("export type InitInput")[0].replace(/\/\*[^]*?\*\//g, "");
  assert.match(ours, /class Game/);
  assert.doesNotMatch(ours, /\bany\b/);
});
