// Assignments and attempts: whose progress is whose, and what outlasts a corrected list.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Assignment, assignmentsOf } from "../../www/features/lists/model/assignments.js";
import { profile } from "./support/browser.mjs";
import { linkTo, marksOf, playWords, progressOf, saveList, wordOf } from "./support/school.mjs";

const FRUIT = ["plum", "pear", "lime", "fig"];
const never = () => false;

test("next week's list starts clean, whatever it shares with the last", async () => {
  const pupil = profile();
  await playWords(await pupil.follow(linkTo("week-1", FRUIT)), 4, never);
  for (const [assignment, words] of [
    ["week-2", ["plum", "pear", "cow", "hen"]],
    ["week-3", FRUIT],
  ]) {
    const tab = await pupil.follow(linkTo(assignment, words));
    assert.deepEqual([progressOf(tab).standing.words, progressOf(tab).marked], [[], []]);
  }
});

test("a corrected link goes on, with its marks and the guesses of the open word", async () => {
  const pupil = profile();
  const tab = await pupil.follow(linkTo("a", FRUIT));
  const [kept, dropped] = await playWords(tab, 2, never);
  const open = wordOf(await (await tab.do("again")).guess("zq"));
  const corrected = await pupil.follow(linkTo("a", [kept, open, "cow", "hen", "yak"]));
  assert.deepEqual([wordOf(corrected), corrected.letters, corrected.told], [open, "zq", []]);
  await playWords(corrected, 4);
  const marks = marksOf(corrected);
  assert.deepEqual(marks.slice(0, 2), [
    { word: kept, won: false, misses: 0 },
    { word: open, won: true, misses: 2 },
  ]);
  assert.ok(marks.length === 5 && marks.every(({ word }) => word !== dropped));
});

test("the link from before a correction takes no first try away", async () => {
  const pupil = profile();
  const [before, after] = [["pare", ...FRUIT.slice(2)], FRUIT.slice(1)];
  await playWords(await pupil.follow(linkTo("a", after)), 3, (word) => word !== "pear");
  assert.equal(wordOf(await pupil.follow(linkTo("a", before))), "pare");
  const { marks } = progressOf(await pupil.follow(linkTo("a", after))).marked.at(-1);
  assert.deepEqual(marks.map(([word, won]) => `${word} ${won}`).sort(), [
    "fig 1",
    "lime 1",
    "pear 0",
  ]);
});

test("each run through a list is an attempt with its number", async () => {
  const tab = await profile().follow(linkTo("a", FRUIT));
  await playWords(tab, 5);
  progressOf(tab).restart();
  await playWords(await tab.do("again"), 2);
  progressOf(tab).restart(true);
  assert.deepEqual(marksOf(await tab.do("again")), []);
  await playWords(tab, 3);
  const attempts = progressOf(tab).marked.reverse();
  assert.deepEqual(
    attempts.map(({ number, marks }) => `${number}: ${marks.length}`),
    ["1: 4", "2: 1", "3: 2", "4: 3"],
  );
  assert.deepEqual(
    attempts.map(({ turn }) => turn === attempts[0].id),
    [true, true, true, false],
  );
});

test("another tab does not go on with the word of the pupil before", async () => {
  for (const leave of [(tab) => tab.guess("zq"), (tab) => tab.do("giveUp")])
    for (const comeBack of [(tab) => tab.do("catchUp"), (tab) => tab.reload()]) {
      const tablet = profile();
      const ada = await leave(await tablet.follow(linkTo("a", FRUIT)));
      const ben = await tablet.follow(linkTo("a", FRUIT));
      progressOf(ben).restart(true);
      await ben.do("again");
      await comeBack(ada);
      assert.deepEqual([ada.session.play.save.id, ada.letters], [ben.session.play.save.id, ""]);
      assert.deepEqual([ada.view.status, marksOf(ada)], ["playing", []]);
    }
});

test("an old tab leaves the game of a corrected link alone, until it is chosen", async () => {
  const device = profile();
  const old = await (await device.follow(linkTo("a", ["herron"]))).guess("z");
  const mended = await (await device.follow(linkTo("a", ["heron"]))).guess("qxj");
  await assert.rejects(old.do("catchUp"), { code: "other-tab" });
  await mended.do("catchUp");
  assert.deepEqual([mended.letters, mended.view.pattern.length], ["qxj", 5]);
  await old.do("retry");
  assert.equal(old.view.pattern.length, 6);
  await assert.rejects(mended.do("catchUp"), { code: "other-tab" });
});

test("what is changed for the next class or category leaves a sent assignment as it was", async () => {
  const tab = await profile().open();
  const { id } = await saveList(tab, "Week 1\nplum\npear\nWeek 2\ncow\nhen");
  const shown = Assignment.begin(tab.store, id);
  shown.switchToClass("5a");
  shown.adjust({ category: "Week 1" });
  shown.noteSent();
  shown.adjust({ noHelp: true });
  shown.switchToClass("5b");
  shown.noteSent();
  shown.adjust({ category: "Week 2" });
  shown.noteSent();
  shown.switchToClass("5a");
  shown.adjust({ category: "Week 1" });
  const all = assignmentsOf(tab.store, id).map((own) => new Assignment(tab.store, own).settings);
  assert.deepEqual(all.map((own) => `${own.forClass} ${own.category} ${!!own.noHelp}`).sort(), [
    "5a Week 1 false",
    "5b Week 1 true",
    "5b Week 2 true",
  ]);
});

test("an assignment keeps the settings that it was sent with", async () => {
  const tab = await profile().open();
  const { id } = await saveList(tab, "Week 1\nplum\npear\nWeek 2\ncow\nhen");
  for (const changes of [{ category: "Week 1" }, { category: "Week 2", noHelp: true }]) {
    const assignment = Assignment.begin(tab.store, id);
    assignment.adjust(changes);
    assignment.noteSent();
  }
  const again = assignmentsOf(tab.store, id).map((own) => new Assignment(tab.store, own).settings);
  assert.deepEqual(again.map(({ category, noHelp }) => `${category} ${!!noHelp}`).sort(), [
    "Week 1 false",
    "Week 2 true",
  ]);
});

test("a turn that is passed on before any guess is no attempt", async () => {
  const tab = await profile().follow(linkTo("a", FRUIT));
  progressOf(tab).restart(true);
  await playWords(await tab.do("again"), 1);
  assert.equal(progressOf(tab).marked[0].number, 1);
});

test("a new game is no way out of an assignment's word, but a restart is counted", async () => {
  const pupil = profile();
  const tab = await (await pupil.follow(linkTo("a", FRUIT))).guess("zq");
  const word = wordOf(tab);
  assert.deepEqual([wordOf(await tab.do("again")), tab.letters], [word, "zq"]);
  const easier = await pupil.follow(linkTo("a", FRUIT, { lives: "64" }));
  assert.deepEqual([easier.letters, easier.view.lives], ["zq", tab.view.lives]);
  progressOf(tab).restart();
  assert.deepEqual(
    [(await tab.do("again")).letters, progressOf(tab).state.attempt.number],
    ["", 2],
  );
});

test("hints and undo are the teacher's choice, and are marked where they are allowed", async () => {
  const strict = await profile().follow(linkTo("a", FRUIT, { "no-help": "" }));
  assert.equal(await strict.session.hint(), null);
  assert.equal((await (await strict.guess("z")).do("undo")).letters, "z");
  const hinted = await (await profile().follow(linkTo("a", FRUIT))).win();
  const undone = await (await profile().follow(linkTo("a", FRUIT))).guess("z");
  await playWords(await undone.do("undo"), 1);
  assert.deepEqual([marksOf(hinted)[0].helped, marksOf(undone)[0].helped], [true, true]);
});

test("a review may name only the words that have come up", async () => {
  const words = ["plum", "pear", "lime", "kiwi"];
  const tab = await profile().open({ words: words.join(","), seed: "1" });
  const named = () => words.filter(tab.session.play.mode.mayName(tab.session.play));
  const first = (await (await tab.guess("ze")).do("giveUp")).view.word;
  assert.deepEqual(named(), [first]);
  const second = (await (await tab.do("again")).do("giveUp")).view.word;
  assert.deepEqual(named().sort(), [first, second].sort());
});

/** A teacher who plays a kept list, and a way to save other words over it. */
async function teacherAt(words) {
  const tab = await profile().open();
  const { id } = await saveList(tab, linkTo("", words).words);
  async function edit(text) {
    await saveList(tab, text, { id });
    await tab.session.ready();
  }
  return { tab: await tab.do("choose", { list: `kept:${id}` }), edit, id };
}

test("an edit keeps the open word's guesses, unless it changes that word", async () => {
  const { tab, edit } = await teacherAt(FRUIT);
  const word = wordOf(await tab.guess("zi"));
  const { pattern } = tab.view;
  await edit(linkTo("", [...FRUIT, "cow"]).words);
  assert.deepEqual([wordOf(tab), tab.letters, tab.view.pattern], [word, "zi", pattern]);
  assert.equal((await tab.reload()).letters, "zi");
  await edit(linkTo("", [...FRUIT.filter((own) => own !== word), "cow"]).words);
  assert.deepEqual([tab.letters, tab.told], ["", []]);
});

test("a tab that was out of view follows a kept list that another tab has played on and edited", async () => {
  const { tab, edit } = await teacherAt(FRUIT);
  const hidden = await tab.profile.open();
  await (await tab.do("giveUp")).do("again");
  await edit(linkTo("", [...FRUIT, "cow"]).words);
  await hidden.do("catchUp");
  assert.deepEqual([wordOf(hidden), hidden.told], [wordOf(tab), []]);
});

test("a game that is opened again after an edit still says if its save is damaged", async () => {
  const { tab } = await teacherAt(FRUIT);
  await tab.guess("zi");
  for (const storage of [tab.profile.localStorage, tab.sessionStorage])
    for (const [key, json] of Object.entries(storage))
      storage.setItem(key, json.replaceAll('"moves":', '"moves":7,"lost":'));
  assert.deepEqual((await tab.do("reopen")).told, ["damaged"]);
});

test("a changed clue leaves the summary and the teams' points", async () => {
  const { tab, edit } = await teacherAt(FRUIT);
  progressOf(tab).setTeams(2, tab.session.play.game);
  await playWords(tab, 4);
  const { teams } = progressOf(tab).standing;
  assert.equal(teams.scores[0] + teams.scores[1], FRUIT.join("").length);
  await edit(linkTo("", FRUIT).words.replace("mulp", "a purple fruit"));
  const { over, teams: after } = progressOf(tab).standing;
  assert.deepEqual([tab.view.status, over, after], ["won", true, teams]);
});

test("a correction keeps its assignment, and another class gets its own", async () => {
  const { tab, id } = await teacherAt(FRUIT);
  const kept = () => assignmentsOf(tab.store, id);
  for (let look = 0; look < 3; look++) Assignment.begin(tab.store, id);
  const shown = Assignment.begin(tab.store, id);
  const type = (...names) => (names.forEach((name) => shown.switchToClass(name)), shown.id);
  const forA = type("5", "5a");
  shown.noteSent();
  assert.deepEqual([type("5", "5A"), kept().length], [forA, 1]);
  assert.notEqual(type("5", "5b"), forA);
  const corrections = kept().map((own) => new Assignment(tab.store, own).settings);
  assert.deepEqual(
    Object.fromEntries(corrections.map(({ forClass, assignment }) => [forClass, assignment])),
    { "5a": forA, "5b": shown.id },
  );
});
