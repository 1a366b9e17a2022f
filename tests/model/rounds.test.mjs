// Own lists in rounds: what keeps their progress, and what a pupil sees.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ListProgress } from "../../www/features/round/model/progress.js";
import { fragmentOf, readLink } from "../../www/model/links.js";
import { nameOf } from "../../www/features/round/model/mode.js";
import { lengthen } from "../../www/store/marks.js";
import { profile } from "./support/browser.mjs";

const ANIMALS = ["badger", "heron", "otter", "stork", "weasel"];
const progressOf = (tab) => new ListProgress(tab.session.play);
const placeOf = (tab) => [progressOf(tab).standing.words.length, progressOf(tab).standing.size];

function keep({ store }, id, words) {
  const plain = { typed: null, language: null, plainLetters: false, settings: {} };
  store.write("list", id, { name: id, text: words.join("\n"), ...plain });
}

/** Gives some games up, and returns their words. */
async function lose(tab, count) {
  const words = [];
  while (words.length < count) {
    words.push((await tab.do("giveUp")).view.word);
    await tab.do("again");
  }
  return words;
}

test("progress outlasts a reload, an edit, and another list in between", async () => {
  const tab = await profile().open();
  keep(tab, "a", ANIMALS);
  keep(tab, "b", ["cat", "dog"]);
  const seen = await lose(await tab.do("choose", { list: "kept:a" }), 2);
  assert.deepEqual(placeOf(await tab.reload()), [2, 5]);
  await lose(await tab.do("choose", { list: "kept:b" }), 1);
  keep(tab, "a", [...ANIMALS, "zebra"]);
  assert.deepEqual(placeOf(await tab.do("choose", { list: "kept:a" })), [2, 6]);
  seen.push(...(await lose(tab, 4)));
  assert.deepEqual(seen.sort(), [...ANIMALS, "zebra"]);
  assert.deepEqual([placeOf(tab), progressOf(tab).marked[0].marks.length], [[0, 6], 6]);
});

test("the link of an edited list goes on, and next week's under that name does not", async () => {
  const pupil = profile();
  const open = (words) => pupil.follow({ words: words.join("\n"), "list-name": "Spelling" });
  await lose(await open(ANIMALS), 3);
  assert.deepEqual(placeOf(await open([...ANIMALS, "zebra"])), [3, 6]);
  assert.deepEqual(placeOf(await open(["one", "two"])), [0, 2]);
  assert.deepEqual(placeOf(await open(ANIMALS)), [3, 5]);
});

test("two tabs count a word once, and so does a game that is taken back", async () => {
  const pupil = profile();
  const link = { words: ANIMALS.join("\n") };
  const [one, two] = [await pupil.follow(link), await pupil.follow(link)];
  await one.do("giveUp");
  await two.do("giveUp");
  await (await one.do("undo")).win();
  assert.deepEqual(
    progressOf(two).standing.words.map(({ status }) => status),
    ["lost"],
  );
});

test("a seed gives the same words in every tab, whatever the others have played", async () => {
  const visitor = profile();
  const attributes = { words: ANIMALS.join("\n"), seed: "3" };
  const first = await lose(await visitor.open(attributes), 7);
  assert.deepEqual(await lose(await visitor.open(attributes), 7), first);
});

test("a game that was saved without a round keeps its used words out", async () => {
  const pupil = profile();
  const tab = await pupil.follow({ words: ANIMALS.join("\n") });
  const seen = await lose(tab, 2);
  for (const id of tab.store.ids("round")) tab.store.write("round", id, undefined);
  seen.push(...(await lose(await tab.reload(), 3)));
  assert.deepEqual(seen.sort(), ANIMALS);
});

test("damaged progress starts the list again", async () => {
  const tab = await profile().follow({ words: ANIMALS.join("\n") });
  const [id] = tab.store.ids("round");
  const entry = tab.store.read("round", id);
  tab.store.write("round", id, { ...entry, progress: { teams: { scores: [] } } });
  assert.deepEqual((await lose(await tab.reload(), 5)).sort(), ANIMALS);
});

test("a second try outlasts a reload, and leaves the first try as the result", async () => {
  const tab = await profile().follow({ words: "otter\nheron\nbadger" });
  const [missed] = await lose(tab, 1);
  await (await (await tab.win()).do("again")).win();
  progressOf(tab).retry();
  await (await (await tab.do("again")).reload()).win();
  assert.deepEqual([tab.view.word, placeOf(tab)], [missed, [1, 1]]);
  assert.deepEqual(
    progressOf(tab).marked[0].marks.map((mark) => lengthen(mark).won),
    [false, true, true],
  );
});

test("a shared game holds no used words, whoever the opponent is", async () => {
  for (const opponent of ["honest", "greedy"]) {
    const tab = await profile().open({ words: "heron\notter\nstork", opponent });
    await lose(tab, 2);
    const { used, seed, length } = tab.session.play.mode.challenge(tab.session.play);
    assert.deepEqual([used, seed, length], [undefined, undefined, undefined]);
  }
});

test("a link's list shows a pupil nothing else, while a host keeps its controls", async () => {
  const shown = (tab) => {
    tab.look.refresh({ controls: "all" });
    const names = ["daily", "review", "share", "embed", "stats", "lists", "help"];
    return names.filter((name) => tab.look.controls.has(name)).join(" ");
  };
  const words = { words: "otter" };
  assert.equal(shown(await profile().follow(words)), "help");
  assert.equal(shown(await profile().follow({ ...words, opponent: "sly" })), "review share help");
  assert.match(shown(await profile().open(words)), /^daily review share embed/);
  assert.equal(nameOf({ listName: "The list with “otter”" }), undefined);
});

test("a link opens with the punctuation of its sentence on its end", async () => {
  for (const settings of [{ words: "otter" }, { level: "hard" }]) {
    for (const stray of [".", ")", ").", "!"])
      assert.deepEqual(await readLink((await fragmentOf(settings)) + stray), settings);
  }
  assert.deepEqual(await readLink("words=otter+(swims))."), { words: "otter (swims)" });
});
