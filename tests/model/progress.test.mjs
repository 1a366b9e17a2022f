// What an ending knows of the games before it, a dare's score, and the children's game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inCategory } from "../../www/features/categories/model/choices.js";
import { streaksOf, suggestionAfter } from "../../www/features/progress/model/standing.js";
import { GameForm } from "../../www/features/settings/model/form.js";
import { compare, scoreOf } from "../../www/features/share/model/dare.js";
import { statistics } from "../../www/features/statistics/entry.js";
import { isCustom } from "../../www/model/series.js";
import { CATEGORIES, LANGUAGES } from "../../www/words/catalogue.js";
import { profile } from "./support/browser.mjs";

/** Plays games to the given ends, and returns the level that each ending suggests. */
async function suggestions(t, attributes, ends) {
  const tab = await profile().open(attributes);
  const levels = [];
  for (const end of ends) {
    t.mock.timers.tick(1000);
    await (end === "w" ? tab.win() : tab.do("giveUp"));
    const { play } = tab.session;
    suggestionAfter(play, streaksOf(play))?.tell();
    levels.push(suggestionAfter(play, streaksOf(play))?.level ?? "-");
    await tab.do("again");
  }
  return levels.join(" ");
}

test("a run suggests the next level up or down, once, and only from a level", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
  assert.equal(
    await suggestions(t, { level: "easy" }, "wwlwwwwlllll"),
    "- - - - - normal - - - - child -",
  );
  assert.equal(await suggestions(t, { level: "child" }, "llll"), "- - - -");
  assert.equal(await suggestions(t, { level: "classic" }, "llll"), "- - - -");
  assert.equal(await suggestions(t, { level: "easy", opponent: "kind" }, "www"), "- - -");
});

test("the chart counts earlier results, with the far ends gathered", async () => {
  const results = [-5, -3, 0, 0, 2, 4, 9].map((margin) => ({
    won: true,
    misses: 5 + margin,
    par: 5,
  }));
  const entries = [...results, { won: false, misses: 8, par: 5 }].map((own, time) => [
    `hangman/result/${time}`,
    { version: 1, data: { level: "hard", time, helps: [], ...own } },
  ]);
  const [{ spread, losing }] = statistics(
    (await profile(Object.fromEntries(entries)).open()).store,
  );
  assert.deepEqual([spread, losing], [[2, 0, 0, 2, 0, 1, 0, 2], 1]);
});

test("a level is Custom when it was changed, and not when one of its games was shared", () => {
  for (const change of [{ opponent: "kind" }, { length: 5 }, { lives: 9 }, { list: "large" }])
    assert.ok(isCustom({ level: "master", ...change }));
  for (const same of [{ seed: 1, used: ["ox"], length: 6, dare: "lost" }, { category: "food" }])
    assert.ok(!isCustom({ level: "master", language: "de", ...same }));
});

test("a dare compares misses, any win beats a loss, and what is no score says nothing", () => {
  const game = (status, misses, helps = []) => ({ status, misses, helps });
  const standing = (theirs, ours) => compare(scoreOf(theirs), ours).standing;
  assert.equal(standing(game("won", 3), game("won", 2)), "ahead");
  assert.equal(standing(game("won", 0), game("won", 0)), "level");
  assert.equal(standing(game("won", 7), game("lost", 0)), "behind");
  assert.equal(standing(game("lost", 1), game("lost", 8)), "level");
  assert.ok(compare(scoreOf(game("won", 1, ["hint"])), game("won", 1)).helped);
  assert.equal(compare("<b>won-1", game("won", 1)), undefined);
});

test("the children's game has short pictured words in every language and category", async () => {
  for (const language of Object.keys(LANGUAGES))
    for (const category of Object.keys(CATEGORIES)) {
      const { view, look } = await profile().open({ "for-children": "", language, category });
      assert.ok([...view.pattern].length <= 6 && view.clue, `${language} ${category}`);
      assert.ok(look.drawing === "snowman" && look.settings.lowerCase);
      assert.ok(!look.controls.has("review"));
    }
});

test("it stays on a device until a level is picked, and a link to it changes nothing", async () => {
  const browser = profile();
  const linked = await browser.follow({ "for-children": "" });
  assert.ok((await (await linked.win()).do("again")).look.settings.lowerCase);
  const tab = await browser.open();
  assert.ok(!tab.look.settings.lowerCase);

  tab.look.prefer({ drawing: "gallows" });
  const [{ settings }] = tab.session.features.all("preset");
  await tab.do("choose", (await GameForm.open(tab.session)).withPreset(settings));
  await tab.do("choose", inCategory(tab.session.next.settings, "food", "en"));
  const later = await browser.open();
  assert.equal(later.look.drawing, "snowman");

  const form = await GameForm.open(later.session);
  form.change({ level: "normal" });
  await later.do("choose", form.settings);
  assert.deepEqual([later.look.drawing, later.look.settings.lowerCase], ["gallows", undefined]);
});
