// Own lists in rounds: what keeps their progress, what a pupil sees, and pupils' results.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ListProgress } from "../../www/features/round/model/progress.js";
import { fragmentOf, readLink } from "../../www/model/links.js";
import { nameOf } from "../../www/features/round/model/mode.js";
import { collect, csv, fragmentOfResult, sheets } from "../../www/features/results/model/pupils.js";
import { exportAll, importAll } from "../../www/store/backup.js";
import { profile } from "./support/browser.mjs";

const ANIMALS = ["badger", "heron", "otter", "stork", "weasel"];
const course = (tab) => new ListProgress(tab.session.play);
const placeOf = (tab) => [course(tab).standing.words.length, course(tab).standing.size];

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
  assert.deepEqual([placeOf(tab), course(tab).last.words.length], [[0, 6], 6]);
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
    course(two).standing.words.map(({ status }) => status),
    ["lost"],
  );
});

test("a word that took a hint is marked, through a link too", async () => {
  const tab = await (await profile().follow({ words: "otter" })).win();
  const [{ word, misses, helped }] = course(tab).last.words;
  await collect(
    tab.store,
    await linkOf("Ada", "", { words: [{ word, won: true, misses, helped }] }),
  );
  assert.equal(sheets(tab.store)[0].pupils[0].marks.get("otter").helped, true);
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
  course(tab).retry();
  await (await (await tab.do("again")).reload()).win();
  assert.deepEqual([tab.view.word, placeOf(tab)], [missed, [1, 1]]);
  assert.deepEqual(
    course(tab).last.words.map(({ status }) => status),
    ["lost", "won", "won"],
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

/** A result link. A capital marks a word that was missed. */
async function linkOf(name, words, more = {}) {
  const marks = words.split(" ").map((word) => {
    const won = word === word.toLowerCase();
    return { word: word.toLowerCase(), won, misses: won ? word.length : 8 };
  });
  const result = { name, list: "Week 3", hash: "h", time: 5, words: marks, ...more };
  return `https://school.example/#${await fragmentOfResult(result)}`;
}

test("results in any text make a table with the hardest word first", async () => {
  const { store } = await profile().open();
  const ada = await linkOf("Ada", "cat Yacht horse");
  const links = [
    `Here is mine (${ada}).`,
    ada + (await linkOf("Ben", "Horse Yacht cat", { hash: "edited", time: 6 })),
    await linkOf("Ada", "mouse", { time: 7 }),
    await linkOf("Ada", "one two", { hash: "next week", time: 9 }),
    ada.slice(0, -9),
    await linkOf("Eve", "cat", { time: 1e20 }),
    await linkOf(7, "cat"),
  ];
  const outcome = await collect(store, links.join("\n"));
  assert.deepEqual(outcome, { added: 4, known: 1, damaged: 3, lasts: true });
  const [later, { words, pupils }] = sheets(store);
  assert.equal(later.words.length, 2);
  assert.equal(
    words.map(({ word, missed, tried }) => `${word} ${missed}/${tried}`).join(),
    "yacht 2/2,horse 1/2,mouse 0/1,cat 0/2",
  );
  assert.equal(pupils.map(({ name, marks }) => `${name} ${marks.size}`).join(), "Ada 4,Ben 3");

  const elsewhere = await profile().open();
  await importAll(elsewhere.store, new Blob([exportAll(store)]), (name) => name);
  assert.deepEqual(sheets(elsewhere.store), sheets(store));
});

test("no text becomes a formula in a spreadsheet", () => {
  const cells = ["=1+1", " @x", "-ing", "+1", 'a "b", c', "a;=1", "x-ray", "", 3];
  assert.equal(
    csv([cells]),
    `\ufeff"'=1+1","' @x","'-ing","'+1","a ""b"", c","a;'=1","x-ray",,3\r\n`,
  );
});
