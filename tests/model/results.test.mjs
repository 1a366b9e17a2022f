// Pupils' results: from links to the teacher's tables.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keepRevision } from "../../www/features/lists/model/revision.js";
import { fragmentOfResult } from "../../www/features/results/model/links.js";
import { collect, identify, removal } from "../../www/features/results/model/pupils.js";
import { classesOf, sheets, together } from "../../www/features/results/model/sheets.js";
import { termOf } from "../../www/features/results/model/term.js";
import { termTable } from "../../www/features/results/tables.js";
import english from "../../www/features/results/texts.js";
import { Texts, addTexts } from "../../www/locales/texts.js";
import { exportAll, importAll } from "../../www/store/backup.js";
import { changeAll } from "../../www/store/change.js";
import { profile } from "./support/browser.mjs";
import { linkTo, madeWords, playWords, progressOf, saveList, send } from "./support/school.mjs";

const FRUIT = ["plum", "pear", "lime", "fig"];

/** A pupil plays a whole list, missing some words, and sends the result. */
async function homework(name, link, missed = [], device = profile()) {
  const tab = await device.follow(link);
  await playWords(tab, tab.session.play.info.count, (word) => !missed.includes(word));
  return send(tab, name);
}

/** The store of a teacher who has pasted these links. */
async function desk(...links) {
  const { store } = await profile().open();
  await collect(store, links.flat().join("\n"));
  return store;
}

const missedBy = ({ marks }) => [...marks.values()].flatMap(({ word, won }) => (won ? [] : word));
const rowsOf = ({ pupils }) => pupils.map((own) => [own.name, ...missedBy(own)].join(" ")).sort();

/** The pupils' lines of the term's spreadsheet. */
function termLines(all) {
  addTexts(english);
  return termTable(new Texts(), termOf(all)).cells().slice(3);
}

test("two classes with one list have a table each, and one together", async () => {
  const store = await desk(
    await homework("Ada", linkTo("a", FRUIT, { "for-class": "5a" }), ["fig"]),
    await homework("Ben", linkTo("b", FRUIT, { "for-class": "5b" }), ["fig"]),
  );
  const all = sheets(store);
  assert.deepEqual(all.map((own) => `${own.forClass}: ${rowsOf(own)}`).sort(), [
    "5a: Ada fig",
    "5b: Ben fig",
  ]);
  assert.deepEqual(together(all).words[0], { word: "fig", tried: 2, missed: 2, misses: 0 });
});

test("all classes together take one assignment of each", async () => {
  const sent = (id, name) => homework("Ada", linkTo(id, FRUIT, { "for-class": name }));
  const all = sheets(
    await desk(await sent("a", "5a"), await sent("b", "5b"), await sent("c", "5a")),
  );
  for (const sheet of all)
    assert.deepEqual(
      classesOf(sheet, all)
        .map(({ forClass }) => forClass)
        .sort(),
      ["5a", "5b"],
    );
});

test("a mended word takes the place of its misspelling", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const device = profile();
  const early = await homework("Ada", linkTo("a", ["pare", "fig"]), [], device);
  t.mock.timers.tick(1000);
  const tab = await device.follow(linkTo("a", ["pear", "fig"]));
  await playWords(tab, 1, () => false);
  const late = await send(tab, "Ada");
  for (const links of [
    [early, late],
    [late, early],
  ])
    assert.deepEqual(
      sheets(await desk(...links))[0].words.map(({ word }) => word),
      ["pear", "fig"],
    );
});

test("a term has a row more only for a second pupil, and a merge joins two classes", async () => {
  const sent = (id, name = "5a") => homework("Ada", linkTo(id, FRUIT, { "for-class": name }));
  const store = await desk(
    ...[await sent("a"), await sent("b"), await sent("b"), await sent("c")],
    await sent("d", "5b"),
  );
  const rows = () => termOf(sheets(store)).rows;
  assert.deepEqual(
    rows().map(({ cells }) => cells.size),
    [3, 1, 1],
  );
  const [first, , moved] = rows().map(({ cells }) =>
    [...cells.values()].flatMap(({ results }) => results),
  );
  changeAll(store, identify(store, [...first, ...moved], "Ada"));
  assert.deepEqual(
    rows()
      .map(({ cells }) => cells.size)
      .sort(),
    [1, 4],
  );
});

test("namesakes are two pupils until the teacher merges them, which can be undone", async () => {
  const link = linkTo("a", FRUIT);
  const store = await desk(await homework("Ada", link, ["fig"]), await homework("Ada", link));
  const rows = () => rowsOf(sheets(store)[0]);
  assert.deepEqual(rows(), ["Ada", "Ada fig"]);
  const results = sheets(store)[0].pupils.flatMap((pupil) => pupil.results);
  for (const [changes, after] of [
    [identify(store, results.slice(1), "Ada B."), ["Ada B.", "Ada fig"]],
    [identify(store, results, "Ada A."), ["Ada A. fig"]],
    [removal(results.slice(0, 1)), ["Ada"]],
  ]) {
    const { undo } = changeAll(store, changes);
    assert.deepEqual(rows(), after);
    changeAll(store, undo);
    assert.deepEqual(rows(), ["Ada", "Ada fig"]);
  }
});

test("a name that the teacher gave holds for that device's later results", async () => {
  const device = profile();
  const store = await desk(await homework("adda", linkTo("a", FRUIT), [], device));
  changeAll(store, identify(store, sheets(store)[0].pupils[0].results, "Ada"));
  await collect(store, (await homework("Adda", linkTo("b", FRUIT), [], device))[0]);
  const { rows } = termOf(sheets(store));
  assert.deepEqual([rows.length, rows[0].name, rows[0].cells.size], [1, "Ada", 2]);
});

test("a replay stands under the first try, and the next pupil's turn beside it", async () => {
  const tab = await profile().follow(linkTo("a", FRUIT));
  await playWords(tab, 4, (word) => word !== "fig");
  await playWords(tab, 4);
  progressOf(tab).restart(true);
  await playWords(await tab.do("again"), 4, (word) => word !== "plum");
  const links = [await send(tab, "Ben"), await send(tab, "Ada", 1), await send(tab, "Ada", 2)];
  const [sheet] = sheets(await desk(...links));
  assert.deepEqual(rowsOf(sheet), ["Ada fig", "Ben plum"]);
  const [ada, ben] = sheet.pupils;
  assert.deepEqual([ada.replays.map(({ number }) => number), ben.results[0].number], [[2], 3]);
  assert.deepEqual(termLines([sheet]), [
    ["Ada", "", 3, ""],
    ["Ben", "", 3, "Spelling: Attempt 3 on the device"],
  ]);
});

test("the term tells words that were not played from words that were missed", async () => {
  const tab = await profile().follow(linkTo("a", FRUIT));
  await playWords(tab, 2);
  const store = await desk(
    await send(tab, "Ada"),
    await homework("Ben", linkTo("a", FRUIT), ["fig", "plum"]),
  );
  assert.deepEqual(termLines(sheets(store)), [
    ["Ada", "", 2, "Spelling: unfinished"],
    ["Ben", "", 2, ""],
  ]);
});

test("a result has every round so far, in links of 100 words that may come in any order", async () => {
  const tab = await profile().follow(linkTo("a", madeWords(130)));
  await playWords(tab, 30);
  const early = await send(tab, "Ada");
  await playWords(tab, 100);
  const late = await send(tab, "Ada");
  assert.deepEqual([early.length, late.length], [1, 2]);
  const sizes = async (...links) => sheets(await desk(...links))[0].pupils.map((p) => p.marks.size);
  assert.deepEqual(await sizes(early), [30]);
  assert.deepEqual(await sizes(late[1], early, late[0], early), [130]);
});

test("the words that were missed most become a list, with their clues", async () => {
  const teacher = await profile().open();
  const first = await saveList(teacher, linkTo("", FRUIT).words);
  // Next week's words, under the same name, have only one of the two.
  await saveList(teacher, linkTo("", ["fig", "cow"]).words, { id: first.id });
  for (const missed of [["fig", "lime"], ["fig"]])
    await collect(teacher.store, (await homework("Ada", linkTo("a", FRUIT), missed))[0]);
  const words = termOf(sheets(teacher.store)).mostMissed.map(({ word }) => word);
  assert.deepEqual(words, ["fig", "lime"]);
  const { id } = await keepRevision(teacher.session, { name: "Revision", words });
  assert.equal(teacher.store.read("list", id).text, "word\tclue\nfig\tgif\nlime\temil\n");
});

/** A link that names no attempt, as a release made them. A capital marks a word that was missed. */
async function oldLink(name, words, more = {}) {
  const marks = words.split(" ").map((word) => {
    const won = word === word.toLowerCase();
    return { word: word.toLowerCase(), won, misses: won ? word.length : 8 };
  });
  const result = { name, list: "Week 3", hash: "h", time: 5, words: marks, ...more };
  return `https://school.example/#${await fragmentOfResult(result)}`;
}

test("results in any text make a table with the hardest word first", async () => {
  const { store } = await profile().open();
  const ada = await oldLink("Ada", "cat Yacht horse");
  const links = [
    `Here is mine (${ada}).`,
    ada + (await oldLink("Ben", "Horse Yacht cat", { hash: "edited", time: 6 })),
    await oldLink("Ada", "mouse", { time: 7 }),
    await oldLink("Ada", "one two", { hash: "next week", time: 9 }),
    ada.slice(0, -9),
    await oldLink("Eve", "cat", { time: 1e20 }),
    await oldLink(7, "cat"),
    await oldLink("Eve", "cat", { attempt: "x", number: "first" }),
  ];
  const { added, known, damaged } = await collect(store, links.join("\n"));
  assert.deepEqual([added, known, damaged], [4, 1, 4]);
  const [later, { words, pupils }] = sheets(store);
  assert.equal(later.words.length, 2);
  assert.equal(
    words.map(({ word, missed, tried }) => `${word} ${missed}/${tried}`).join(),
    "yacht 2/2,horse 1/2,mouse 0/1,cat 0/2",
  );
  assert.equal(pupils.map(({ name, marks }) => `${name} ${marks.size}`).join(), "Ada 4,Ben 3");
});

test("results of both kinds go through an export", async () => {
  const store = await desk(await oldLink("Ada", "cat"), await homework("Ben", linkTo("a", FRUIT)));
  const elsewhere = await profile().open();
  await importAll(elsewhere.store, new Blob([exportAll(store)]), String);
  assert.equal(sheets(store).length, 2);
  assert.deepEqual(sheets(elsewhere.store), sheets(store));
});
