// The game in which the computer guesses, and help with a position.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GuesserGame } from "../../www/features/guesser/model/game.js";
import { Position } from "../../www/features/position/model/position.js";
import { Guesser, WordList } from "../../www/pkg/evil_hangman.js";
import { profile } from "./support/browser.mjs";

const open = (t, { store }, id = "") => GuesserGame.open(store, { id }, t.signal);

/** Answers truly, until the computer has no question or has had `most` answers. */
async function answer(game, word, most = Infinity) {
  while (game.view.guess && game.view.answers.length < most) {
    const { guess, status } = game.view;
    const places = [...word].flatMap((letter, index) => (letter === guess ? [index + 1] : []));
    await game.answer(status === "confirming" ? guess === word : places);
  }
  return game.view;
}

test("it finds a word that only the largest list has, and leaves the usual game alone", async (t) => {
  const browser = profile();
  const tab = await (await browser.open()).guess("e");
  const stored = JSON.stringify(browser.localStorage);
  const game = await open(t, tab);
  await game.start(7);
  const { status, word, misses, par } = await answer(game, "quoting");
  assert.deepEqual([status, word, misses <= par], ["found", "quoting", true]);
  assert.equal(JSON.stringify(browser.localStorage), stored);
  assert.equal((await tab.reload()).letters, "e");
});

test("every state survives a reload, in its own tab and element", async (t) => {
  const browser = profile();
  const tab = await browser.open();
  let game = await open(t, tab);
  for (const move of [
    () => game.start(6),
    () => answer(game, "zzyzxq", 3),
    () => game.undo(),
    () => answer(game, "zzyzxq"),
    () => game.reveal("Zzyzxq"),
  ]) {
    await move();
    const { view } = game;
    game = await open(t, await tab.reload());
    assert.deepEqual(game.view, view);
  }
  assert.equal(game.view.status, "unknown");
  assert.equal((await open(t, await browser.open())).view, null);
  assert.equal((await open(t, tab, "other")).view, null);
});

test("an answer given while the computer thinks is dropped", async (t) => {
  const game = await open(t, await profile().open());
  await game.start(6);
  await Promise.all([game.answer([]), game.answer([])]);
  assert.equal(game.view.answers.length, 1);
});

test("a saved game that cannot be opened is set aside, and the player is told", async (t) => {
  const browser = profile();
  const tab = await browser.open();
  tab.store.write("guesser", "-", { list: "other words", length: 6 }, "sessionStorage");
  const game = await open(t, tab);
  assert.deepEqual([game.view, game.replaced], [null, true]);
  assert.ok(Object.keys(browser.localStorage).some((key) => key.includes("aside/guesser")));
});

test("the class refuses bad arguments with a code, and a task that is out of date", () => {
  const words = new WordList("cat\ncot\ncut");
  const guesser = new Guesser(words, { length: 3 });
  for (const [call, code] of [
    [() => new Guesser(words), "bad-option"],
    [() => new Guesser("cat", { length: 3 }), "missing-list"],
    [() => new Guesser(words, { length: 4 }), "no-such-length"],
    [() => guesser.answer("2"), "bad-option"],
    [() => guesser.answer(true), "bad-option"],
    [() => guesser.answer([4]), "bad-answer"],
    [() => guesser.reveal("cat"), "bad-answer"],
    [() => Guesser.resume(words, { ...guesser.record(), answers: 1 }), "bad-record"],
  ])
    assert.throws(call, { code });
  const late = guesser.startAnswer([2]);
  guesser.answer(false);
  assert.throws(() => late.finish(), { code: "stale-task" });
});

test("a position is kept over a reload, and a search for an earlier one gives nothing", async (t) => {
  const tab = await profile().open();
  const first = new Position(tab.store, { id: "" }, t.signal);
  first.typed = { board: "_____", missed: "" };
  const outdated = first.solve();
  first.typed = { board: "h_ng__n", missed: "z" };
  assert.equal(await outdated, null);

  const position = new Position((await tab.reload()).store, { id: "" }, t.signal);
  assert.deepEqual((await position.solve()).candidates, ["hangman", "hangmen"]);
  position.typed = { board: "h_ng__n", missed: "g" };
  await assert.rejects(position.solve(), { detail: "shown-and-missed", params: { letter: "g" } });
});
