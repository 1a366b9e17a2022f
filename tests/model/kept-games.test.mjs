// No game is lost or miscounted on the way from one way to play to another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { streakAfter } from "../../www/features/daily/model/streak.js";
import {
  NO_SCORE,
  resetScore,
  settingsFor,
  standing,
} from "../../www/features/friend/model/mode.js";
import { GameForm } from "../../www/features/settings/model/form.js";
import { dropsGame } from "../../www/model/unfinished.js";
import { profile, setDate } from "./support/browser.mjs";

const DAY = { daily: "2026-12-02" };
const DARE = { level: "normal", seed: "7", length: "8" };

const handOver = async (tab, word, score = NO_SCORE) =>
  tab.do("choose", await settingsFor({ word }, score));

test("the game after a dare is a usual one, which a new tab opens and which counts at its level", async () => {
  const waysOn = [
    (tab) => tab.do("again"),
    (tab) => (tab.session.again(), tab.do("again")),
    async (tab) => (await tab.reload()).do("again"),
    async (tab) => (await tab.do("choose", DAY)).do("leave"),
  ];
  for (const goOn of waysOn) {
    const player = profile();
    const tab = await goOn(await (await player.follow(DARE)).do("giveUp"));
    await tab.guess("ea");
    const { play } = tab.session;
    assert.deepEqual(
      [play.settings, play.mode.statisticsRow(play), tab.attributes],
      [{}, "normal", {}],
    );
    assert.equal((await player.open()).letters, "ea");
    assert.equal((await player.follow(DARE)).view.status, "lost");
  }
});

test("after a dare come the player's unfinished game, settings and language", async () => {
  const afterDare = async (player) => (await (await player.follow(DARE)).do("giveUp")).do("again");
  const player = profile();
  const usual = await (await (await player.open()).do("choose", { level: "easy" })).guess("e");
  assert.equal((await afterDare(player)).letters, "e");
  await usual.do("giveUp");
  const next = await afterDare(player);
  assert.deepEqual([next.letters, next.session.play.settings], ["", { level: "easy" }]);
  const german = await afterDare(Object.assign(profile(), { suggested: { language: "de" } }));
  assert.deepEqual(german.session.play.settings, { language: "de" });
});

test("Settings does not carry a dare's length into the next game", async () => {
  const { session } = await profile().follow(DARE);
  assert.deepEqual((await GameForm.open(session)).settings, { level: "normal" });
});

test("a host's seed goes on to the next, and a link's own words stay", async () => {
  const hosted = await (await (await profile().open(DARE)).do("giveUp")).do("again");
  assert.equal(hosted.session.play.save.record.seed, 8);
  const link = { words: "otter,heron", seed: "1" };
  const linked = await (await (await profile().follow(link)).do("giveUp")).do("again");
  assert.deepEqual([linked.session.play.settings.words, linked.attributes], [link.words, link]);
});

test("a new game is known to drop an unfinished one, whether or not that is on the screen", async () => {
  const drops = ({ session }, settings = {}) => dropsGame(session, settings);
  const player = profile();
  const tab = await player.open();
  assert.equal(drops(tab), false);
  assert.equal(drops(await tab.guess("e")), true);
  assert.equal(drops(await tab.do("choose", DAY)), true);
  for (const link of [DAY, DARE, { words: "otter" }])
    assert.equal(drops(await player.follow(link)), true);
  // These links go on with saved games of their own.
  for (const link of [{ level: "easy" }, { words: "otter" }])
    assert.equal(drops(await player.follow(link), link), false);
  assert.equal(drops(await (await tab.do("leave")).do("giveUp")), false);
  // The calendar opens a puzzle again, but nothing opens a friend's word.
  assert.equal(drops(await (await tab.do("choose", DAY)).guess("q")), false);
  assert.equal(drops(await handOver(tab, "yak")), true);
  assert.equal(drops(await tab.do("choose", DAY)), true);
});

test("puzzles lead back to the friend's word that they interrupted, and that to the usual game", async () => {
  const starts = [
    async (player) => handOver(await player.open(), "yak"),
    async (player) => player.follow(await settingsFor({ word: "yak" })),
  ];
  for (const start of starts) {
    for (const back of ["leave", "again"]) {
      const player = profile();
      await (await player.open()).guess("e");
      const tab = await (await start(player)).guess("a");
      await (await tab.do("choose", DAY)).reload();
      await (await tab.do("choose", { daily: "2026-12-03" })).do("giveUp");
      assert.equal((await tab.do(back)).view.pattern, "*a*");
      assert.equal((await (await tab.reload()).do("leave")).letters, "e");
    }
  }
});

test("a friend's word that is finished or replaced does not come back", async () => {
  const ends = [
    (tab) => tab.guess("yak"),
    async (tab) => (await handOver(tab, "gnu")).guess("gnu"),
    async (tab) => (await tab.do("choose", DAY)).do("choose", {}),
  ];
  for (const end of ends) {
    const tab = await end(await handOver(await profile().open(), "yak"));
    await (await (await tab.do("choose", DAY)).reload()).do("leave");
    assert.deepEqual(tab.session.play.settings, {});
  }
});

test("only the puzzle that ended a streak says so", async (t) => {
  setDate(t, "2026-12-10");
  const tab = await profile().open();
  const play = (day) => tab.do("choose", { daily: `2026-12-${day}` });
  const ended = ({ session }) => streakAfter(session.play).ended;
  await (await play("09")).win();
  assert.equal(ended(await (await play("10")).do("giveUp")), 1);
  assert.equal(ended(await (await play("05")).win()), 0);
  assert.equal(ended(await (await play("03")).do("giveUp")), 0);
});

test("a score that is reset stays so, and an unfinished word still earns its point", async () => {
  const tab = await profile().open();
  const points = async () => (await standing((await tab.reload()).session))?.points ?? [0, 0];
  const score = { setter: 1, points: [3, 2] };
  for (const leaves of [false, true]) {
    await (await handOver(tab, "yak", score)).guess("yak");
    assert.deepEqual(await points(), [4, 2]);
    if (leaves) await tab.do("leave");
    resetScore(tab.session);
    assert.deepEqual(await points(), [0, 0]);
  }
  for (const interrupts of [false, true]) {
    await handOver(tab, "yak", score);
    if (interrupts) await tab.do("choose", DAY);
    resetScore(tab.session);
    if (interrupts) await tab.do("leave");
    assert.deepEqual(await points(), [0, 0]);
    await tab.guess("yak");
    assert.deepEqual(await points(), [1, 0]);
  }
});

test("a friend's word has the language of its link, if that is a language", async () => {
  for (const [language, known] of [
    ["pt-BR", "pt"],
    [undefined, undefined],
  ]) {
    const tab = await profile().follow(await settingsFor({ word: "gato", language }));
    assert.equal(tab.session.play.facts.language, known);
  }
});
