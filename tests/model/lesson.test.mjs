// The lesson's figures, its link, and the checker in JavaScript.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_WORDS, Lesson, TREE } from "../../www/features/lesson/model/lesson.js";
import { fragmentOf, readLink } from "../../www/model/links.js";
import { Game, WordList, checkTranscript, splitWords } from "../../www/pkg/evil_hangman.js";
import { Store } from "../../www/store/store.js";
import { randomOf } from "./support/browser.mjs";

const open = (given = {}) =>
  Lesson.open(
    {
      store: new Store(() => {}),
      language: "en",
      locale: "en",
      signal: new AbortController().signal,
    },
    given,
  );

async function after(lesson, letters) {
  for (const letter of letters) await lesson.guess(letter);
  return lesson.scene();
}

const sizes = ({ turns }) => turns.at(-1).view.families.map(({ pattern, size }) => [pattern, size]);

/** The misses that can be forced on these words, by trying everything. */
function value(words, tried = "") {
  const letters = [...new Set(words.join(""))].filter((letter) => !tried.includes(letter));
  const worst = (letter) => Math.max(...costs(words, letter, tried).values());
  return words.length === 1 ? 0 : Math.min(...letters.map(worst));
}
function costs(words, letter, tried = "") {
  const shown = (word) => word.replace(new RegExp(`[^${letter}]`, "g"), "*");
  const family = (pattern) => words.filter((word) => shown(word) === pattern);
  const cost = (pattern) => +!pattern.includes(letter) + value(family(pattern), tried + letter);
  return new Map([...new Set(words.map(shown))].map((pattern) => [pattern, cost(pattern)]));
}

test("o splits the five words in two, the next letter splits the kept family, and a slip does nothing", async () => {
  const lesson = await open();
  assert.deepEqual(sizes(await after(lesson, "Oo7")), [
    ["*oo*", 3],
    ["*o**", 2],
  ]);
  assert.deepEqual(sizes(await after(lesson, "n")), [
    ["*oo*", 2],
    ["*oon", 1],
  ]);
  assert.equal((await after(lesson, "tbhxyz")).turns.at(-1).kept.pattern, "hoot");
  assert.equal(lesson.moves.length, 5, "Letters after the word is found are dropped.");
});

test("in the tree's example the largest family gives misses away, and the perfect opponent avoids it", async () => {
  const { tree } = await (await open({ lessonAt: "4" })).scene();
  const [largest, other] = tree.answers;
  assert.ok(largest.size > other.size && largest.value < other.value);
  assert.deepEqual(
    new Map(tree.answers.map(({ pattern, value }) => [pattern, value])),
    costs(TREE.words.split(" "), TREE.letter),
  );
  assert.equal(tree.value, value(TREE.words.split(" ")), "No other first letter is cheaper.");
  const answer = (opponent) =>
    new Game(new WordList(TREE.words), { opponent, lives: 9 }).guess(TREE.letter).pattern;
  assert.deepEqual([answer("greedy"), answer("perfect")], [largest.pattern, other.pattern]);
  assert.ok(
    largest.answers.every(({ size }) => size === 1),
    "One letter tells its words apart.",
  );
});

test("every cost is that of a search of everything", () => {
  const random = randomOf(1);
  for (let list = 0; list < 60; list++) {
    const word = () => Array.from({ length: 3 }, () => "abcde"[random(5)]).join("");
    const words = [...new Set(Array.from({ length: 7 }, word))];
    const { families } = splitWords(new WordList(words.join("\n")), { letter: "a", costs: true });
    assert.deepEqual(
      new Map(families.map(({ pattern, cost }) => [pattern, cost.misses])),
      costs(words, "a"),
    );
  }
});

test("the three strategies answer the same guesses, and only the honest one starts with a word", async () => {
  const { columns } = await after(await open({ lessonAt: "3" }), "b");
  assert.deepEqual(
    columns.map(([{ word }]) => !!word),
    [true, false, false],
  );
  assert.deepEqual(
    columns.slice(1).map(([, { pattern }]) => pattern),
    ["****", "b***"],
  );
});

test("at full size, the patterns that occur are counted on the whole dictionary", async () => {
  const lesson = await open({ lessonAt: "5-6" });
  const [{ view }] = (await after(lesson, "e")).turns;
  const words = (await lesson.words()).entries().filter(({ word }) => word.length === 6);
  const patterns = new Set(words.map(({ word }) => word.replace(/[^e]/g, "*")));
  assert.deepEqual([view.size, view.occurring, view.blanks], [words.length, patterns.size, 6]);
});

test("its settings open it as it stood, and a list that no link holds is left out", async () => {
  const lesson = await open({ words: "ель, сон, дом, дым", lessonAt: "2--о1" });
  await lesson.guess("д");
  assert.equal(lesson.settings.lessonAt, "2--о1д");
  assert.deepEqual(await (await open(lesson.settings)).scene(), await lesson.scene());
  await assert.rejects(lesson.useOwn(""));
  assert.equal(lesson.own.words.info().count, 4);
  await lesson.useOwn((await (await open({ lessonAt: "5" })).words()).text());
  await lesson.guess("e");
  assert.deepEqual(lesson.settings, { lesson: true, lessonAt: "2" });
  for (const lessonAt of ["99", "2-x-o9e", "-", "4--z7", "5-70"])
    await (await open({ lessonAt })).scene();
});

test("a link to the dictionary names its language, and a given length is played", async () => {
  const lesson = await open({ lessonAt: "5", length: 5 });
  assert.equal((await lesson.scene()).start.pattern, "*****");
  assert.deepEqual(lesson.settings, { language: "en", lesson: true, lessonAt: "5-5" });
});

test("it is ignored beside a packed list", async () => {
  const packed = await fragmentOf({ words: "plum,pear" });
  assert.deepEqual(await readLink(`${packed}&lesson`), { words: "plum,pear" });
  assert.deepEqual(await readLink("lesson&words=ox"), { words: "ox", lesson: "" });
});

test("the checker gives plain objects, and names what it cannot read", () => {
  const words = new WordList(FIRST_WORDS);
  assert.deepEqual(checkTranscript(words, "o _oo_"), { ok: true, guesses: 1, length: 4, words: 5 });
  const { turn, cause, families } = checkTranscript(words, "b b---", { opponent: "dodger" });
  assert.deepEqual([turn, cause], [1, "could-have-missed"]);
  assert.deepEqual(
    families.map(({ pattern, taken, right }) => [pattern, taken, right]),
    [
      ["b***", true, false],
      ["****", false, true],
    ],
  );
  assert.throws(() => checkTranscript(words, "hello"), { code: "bad-transcript", detail: "line" });
  assert.throws(() => checkTranscript(words, "o *oo*", { opponent: "sly" }), {
    code: "bad-option",
  });
});
