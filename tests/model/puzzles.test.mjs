// The numbered puzzles, and games that start from a position.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FEATURES } from "../../www/features/index.js";
import { Position } from "../../www/features/position/model/position.js";
import { standingIn, winningLine } from "../../www/features/puzzles/model/run.js";
import { positionAfter } from "../../www/features/review/model/position.js";
import { write } from "../../www/model/settings.js";
import { exportAll, importAll } from "../../www/store/backup.js";
import { profile } from "./support/browser.mjs";

test("a lost puzzle shows a line that wins it, and starts again at once", async () => {
  const browser = profile();
  const tab = await browser.follow({ puzzle: "470" });
  const start = tab.view;
  await tab.do("giveUp");
  const { guesses: line } = await winningLine(tab.session.play);
  assert.deepEqual(browser.stored("result"), {});
  assert.deepEqual((await tab.do("again")).view, start);
  await tab.guess(line.map(({ guess }) => guess));
  assert.deepEqual([tab.view.status, tab.view.lives - tab.view.misses], ["won", 1]);
  assert.deepEqual(Object.keys(browser.stored("result")), ["puzzle-en-470"]);
  assert.equal((await tab.reload()).view.status, "won");
  assert.equal((await tab.do("again")).session.play.facts.number, 471);
});

test("the run goes on after the puzzle that was solved last, also in another browser", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
  const tab = await (await profile().open()).guess("e");
  assert.deepEqual(standingIn(tab.store, "en"), { solved: 0, next: 1 });
  for (const [puzzle, next] of [
    [3, 4],
    [2, 4],
    [500, 1],
  ]) {
    t.mock.timers.tick(1000);
    await (await tab.do("choose", { puzzle })).win();
    assert.equal(standingIn(tab.store, "en").next, next);
  }
  assert.equal((await tab.do("again")).letters, "e", "After the last, the usual game goes on.");
  assert.deepEqual(standingIn(tab.store, "de"), { solved: 0, next: 1 });
  const { store } = await profile().open();
  await importAll(store, new File([exportAll(tab.store)], "export.json"), String);
  assert.deepEqual(standingIn(store, "en"), { solved: 3, next: 1 });
});

test("an unfinished puzzle outlasts a reload, and a number out of range is refused", async () => {
  const tab = await (await profile().follow({ puzzle: "200", language: "ru" })).guess("ъ");
  assert.equal((await tab.reload()).letters, "ъ");
  for (const puzzle of ["0", "501", "-1"])
    await assert.rejects(profile().open({ puzzle }), { code: "no-puzzle" });
});

test("the menu has one item for both kinds of puzzle", () => {
  const menu = (controls) =>
    FEATURES.menuOf(FEATURES.controlsOf({ controls })).map(({ control }) => control);
  assert.deepEqual(["daily", "puzzles", "daily puzzles"].map(menu), [
    ["daily"],
    ["puzzles"],
    ["puzzles"],
  ]);
});

test("a position is played on any length and list, leaves the usual game alone, and counts for nothing", async () => {
  const browser = profile();
  await (await browser.open()).guess("e");
  const tab = await browser.follow({ board: "_A_e", missed: "S, t" });
  assert.equal(tab.view.pattern, "*a*e");
  assert.doesNotMatch((await tab.win()).view.word, /[st]/);
  assert.equal((await tab.do("again")).letters, "e");
  assert.deepEqual([browser.stored("result"), Object.keys(browser.stored("game")).length], [{}, 1]);
  const own = await profile().open({ words: "bill,dill,otter", board: "*ill", missed: "b" });
  assert.equal((await own.win()).view.word, "dill");
  await assert.rejects(profile().open({ board: "qqq*x" }), { detail: "nothing-fits" });
});

test("a position from the review has the candidates and the lives of its moment", async () => {
  for (const attributes of [
    { level: "hard" },
    { level: "easy", language: "fr" },
    { puzzle: "300" },
  ]) {
    const tab = await profile().open({ ...attributes, seed: "5" });
    const moments = [];
    for (const letter of "zeaq") {
      const { view, game } = tab.session.play;
      if (view.status !== "playing") break;
      moments[view.guesses.length] = [
        view.pattern,
        view.lives - view.misses,
        game.inspect().candidates,
      ];
      await tab.guess(letter);
    }
    for (const [keep, moment] of moments.entries()) {
      const { view, session } = await profile().follow(
        write(positionAfter(tab.session.play, keep)),
      );
      assert.deepEqual([view.pattern, view.lives, session.play.game.inspect().candidates], moment);
    }
  }
});

test("a position from the helper has the words that the helper found, and just enough lives", async () => {
  const { store } = await profile().open();
  const position = new Position(store, { id: "", language: "en" }, new AbortController().signal);
  position.typed = { board: "?a..e", missed: "s, t" };
  const advice = await position.solve();
  const { view, session } = await profile().follow(write(position.asGame(advice)));
  assert.deepEqual(
    [session.play.game.inspect().candidates, view.lives],
    [advice.words[0].count, advice.par + 1],
  );
});
