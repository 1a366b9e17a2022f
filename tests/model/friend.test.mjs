// A word that a friend has set.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, readLink } from "../../www/model/links.js";
import { settingsFor, standing } from "../../www/features/friend/model/mode.js";
import { seal } from "../../www/features/friend/model/secret.js";
import { profile } from "./support/browser.mjs";

const START = { setter: 0, points: [0, 0] };

test("a link is played once, and neither it nor anything stored shows the word", async () => {
  const secret = { word: "Crème brûlée!", clue: "Crème brûlée! is a dessert" };
  const fragment = await fragmentOf(await settingsFor(secret));
  const browser = profile();
  const attributes = await readLink(fragment);
  const tab = await (await browser.follow(attributes)).guess("ez");
  assert.deepEqual([tab.view.pattern, tab.view.lives], ["**e*e ****ee!", 8]);
  const seen = JSON.stringify([fragment, attributes, tab.view]);
  assert.doesNotMatch(seen, /br.l.e/i);

  const again = await browser.follow(attributes);
  assert.equal(again.letters, "ez");
  await again.guess(["creme brulee"]);
  assert.deepEqual([again.view.status, again.view.spelling], ["won", "Crème brûlée!"]);
  assert.equal(await standing(again.session), undefined);
});

test("no help gives the word away, whoever asks", async () => {
  const tab = await profile().open();
  tab.look.refresh({ controls: "all", xray: "" });
  await (await tab.do("choose", await settingsFor({ word: "otter" }))).guess("z");
  const { session, look } = await tab.do("undo");
  assert.deepEqual([await session.hint(), await session.xray(), tab.letters], [null, null, "z"]);
  assert.deepEqual([look.xray, look.offersXray], [false, false]);
  for (const control of ["hint", "undo", "review", "share", "embed"])
    assert.ok(!look.controls.has(control), control);
  assert.doesNotMatch(JSON.stringify([tab.profile.localStorage, tab.sessionStorage]), /otter/);
});

test("a match keeps its score across reloads, and leaves the usual game and the results alone", async () => {
  const browser = profile();
  const tab = await (await browser.open()).guess("ea");
  let score = START;
  for (const [found, points] of [
    [true, [0, 1]],
    [false, [0, 2]],
    [false, [1, 2]],
  ]) {
    await tab.do("choose", await settingsFor({ word: "yak" }, score));
    assert.deepEqual(await standing((await tab.reload()).session), score);
    await (found ? tab.guess("yak") : tab.do("giveUp"));
    score = await standing((await tab.reload()).session);
    assert.deepEqual(score.points, points);
  }
  assert.equal((await browser.open()).letters, "ea");
  assert.equal((await tab.do("leave")).letters, "ea");
  assert.deepEqual(await standing(tab.session), score);
  assert.deepEqual(browser.stored("result"), {});
});

test("only the latest words are remembered", async () => {
  const browser = profile();
  const tab = await browser.open();
  for (let game = 0; game < 33; game++)
    await (await tab.do("choose", await settingsFor({ word: "a" }))).guess("a");
  const places = Object.keys(browser.stored("game"));
  assert.equal(places.filter((place) => place.startsWith("friend-")).length, 30);
});

test("a word that cannot be played, or a damaged one, is refused with its cause", async () => {
  await assert.rejects(settingsFor({ word: "42" }), { code: "bad-secret", detail: "no-letter" });
  for (const [friend, code] of [
    ["otter", "bad-friend"],
    [seal({ word: 7 }), "bad-friend"],
    [seal({ word: "otter", score: { setter: 2, points: [] } }), "bad-friend"],
    [seal({ word: "otter", score: null }), "bad-friend"],
    [seal({ word: "" }), "bad-secret"],
  ])
    await assert.rejects(profile().open({ friend }), { code });
});

test("a new word follows the shipped rules of its language, and a released link its own", async () => {
  const after = async (settings, letter) =>
    (await (await profile().follow(settings)).guess(letter)).view.pattern;
  for (const [secret, letter, now, released] of [
    [{ word: "Bär", language: "de" }, "a", "***", "*a*"],
    [{ word: "ёжик", language: "ru" }, "е", "е***", "****"],
    [{ word: "café", language: "en" }, "e", "***e", "***e"],
  ]) {
    assert.equal(await after(await settingsFor(secret), letter), now);
    assert.equal(await after({ friend: seal(secret) }, letter), released);
  }
});
