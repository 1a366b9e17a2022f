// The usual series, and the daily puzzle with its streak.

import assert from "node:assert/strict";
import { test } from "node:test";
import { write } from "../../www/model/settings.js";
import { statistics } from "../../www/features/statistics/model/statistics.js";
import { profile, setDate } from "./support/browser.mjs";

const streakOf = ({ store }) => {
  const { streak, lost } = statistics(store).find(({ row }) => row === "daily");
  return { streak, lost };
};

test("successive games leave out earlier endings, across reloads and new settings", async () => {
  const tab = await (await profile().open()).do("choose", { level: "master", length: 9 });
  const endings = [];
  for (let game = 0; game < 30; game++) {
    endings.push((await tab.win()).view.word);
    if (game % 7 === 3) await tab.reload();
    await (game % 5 ? tab.do("again") : tab.do("choose", { level: "master", length: 9 }));
  }
  assert.equal(new Set(endings).size, 30);
});

test("a later game's challenge deals that very game, and counts at its level", async () => {
  const tab = await profile().open({ level: "hard" });
  for (let game = 0; game < 6; game++) await (await tab.do("giveUp")).do("again");
  const { play } = tab.session;
  const friend = await profile().follow(write(play.mode.challenge(play)));
  assert.deepEqual((await friend.guess("eaiostnrl")).view, (await tab.guess("eaiostnrl")).view);
  assert.equal(play.mode.statisticsRow(friend.session.play), "hard");
});

test("a puzzle takes no undo, whoever asks", async () => {
  const tab = await (await profile().open({ daily: "2026-12-02" })).guess("q");
  await (await tab.do("undo")).do("undo", 0);
  assert.deepEqual([tab.letters, tab.view.helps], ["q", []]);
  tab.look.refresh({ controls: "all" });
  assert.ok(!tab.look.controls.has("undo"));
});

test("an X-ray that was left on stays off in a puzzle until it is asked for there", async () => {
  const tab = await profile().open();
  tab.look.prefer({ xray: true });
  assert.equal(tab.look.xray, true);
  await tab.do("choose", { daily: "2026-12-02" });
  assert.equal(tab.look.xray, false);
  tab.look.prefer({ xray: true });
  await tab.do("xray");
  assert.deepEqual([(await tab.reload()).look.xray, tab.view.helps], [true, ["xray"]]);
});

test("tomorrow's puzzle waits its turn, a late one mends the streak, and a loss ends it", async (t) => {
  setDate(t, "2026-12-10");
  const tab = await profile().open();
  const play = (day) => tab.do("choose", { daily: `2026-12-${day}` });
  for (const day of ["06", "08", "09"]) await (await play(day)).win();
  assert.equal(streakOf(tab).streak, 2);
  // It is the 11th somewhere, and a friend there sends the link.
  setDate(t, "2026-12-11");
  await (await play("11")).win();
  setDate(t, "2026-12-10");
  assert.equal(streakOf(tab).streak, 2);
  await (await play("07")).win();
  assert.equal(streakOf(tab).streak, 4);
  await (await play("10")).do("giveUp");
  assert.deepEqual(streakOf(tab), { streak: 0, lost: 4 });
  setDate(t, "2026-12-12");
  assert.equal(streakOf(tab).streak, 1);
  setDate(t, "2026-12-13");
  assert.equal(streakOf(tab).streak, 0);
});

test("overnight, today's puzzle becomes the new day's, unless it is being played", async (t) => {
  for (const [letters, date] of [
    ["", "2026-12-11"],
    ["q", "2026-12-10"],
  ]) {
    setDate(t, "2026-12-10");
    const tab = await (await profile().open({ daily: "today" })).guess(letters);
    setDate(t, "2026-12-11");
    assert.equal((await tab.do("catchUp")).session.play.facts.date, date);
  }
});

test("six requests for a hint search once, and a move does not wait for the search", async (t) => {
  const { session } = await profile().open();
  const search = t.mock.method(session.play.game, "startHint");
  const hints = await Promise.all(Array.from({ length: 6 }, () => session.hint()));
  assert.deepEqual([search.mock.callCount(), new Set(hints).size], [1, 1]);

  let steps = 0;
  search.mock.mockImplementation(() => ({ step: () => (steps++, false), free() {} }));
  const endless = session.hint();
  while (!steps) await new Promise(setImmediate);
  assert.deepEqual([(await session.giveUp()).status, await endless], ["lost", null]);
});
