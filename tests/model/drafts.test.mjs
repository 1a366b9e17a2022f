// Editing kept lists: no step loses a list or an edit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../www/features/lists/model/draft.js";
import { adjust, entriesOf, play, put, restore } from "../../www/features/lists/model/kept.js";
import { profile, randomOf } from "./support/browser.mjs";

/** An editor in a tab, on a kept list or a new one. */
function editor({ session, store }, id) {
  const draft = new Draft(session);
  return id ? draft.edit(id, store.read("list", id)) : draft;
}

async function typed(draft, text, name) {
  draft.replace(text);
  if (name) draft.rename(name);
  await draft.read();
  return draft;
}

const save = async (tab, text, name, id) => (await typed(editor(tab, id), text, name)).save("Mine");
const held = ({ store }, kind = "list") =>
  entriesOf(store, kind)
    .map(({ data }) => `${data.name}: ${data.text.trim().replaceAll("\n", " ")}`)
    .sort();

test("an overwrite and a delete are undone, also after a reload", async () => {
  const tab = await profile().open();
  const { id } = await save(tab, "otter", "Week 1");
  const { former } = await save(tab, "apple", undefined, id);
  assert.deepEqual(held(tab), ["Week 1: apple"]);
  restore((await tab.reload()).session, former);
  assert.deepEqual([held(tab), held(tab, "former")], [["Week 1: otter"], ["Week 1: apple"]]);
  const deleted = put(tab.session, id, undefined);
  assert.deepEqual(held(tab), []);
  restore(tab.session, deleted.former);
  assert.deepEqual(held(tab), ["Week 1: otter"]);
});

test("a new name over new words is another list; a correction or a name alone is not", async () => {
  const tab = await profile().open();
  const { id } = await save(tab, "otter\nherron\nstork", "Week 1");
  await save(tab, "otter\nheron\nstork", "River", id);
  await save(tab, "apple", "Fruit", id);
  await save(tab, "pear", "Fruit");
  assert.deepEqual(held(tab), ["Fruit (2): pear", "Fruit: apple", "River: heron otter stork"]);
});

test("two tabs that edit one list keep both edits, and one that changed nothing undoes none", async () => {
  const teacher = profile();
  const [one, two] = [await teacher.open(), await teacher.open()];
  const { id } = await save(one, "otter", "River");
  const [idle, slow] = [editor(one, id), await typed(editor(one, id), "otter\nstork")];
  await save(two, "otter\nheron", undefined, id);
  adjust(two.store, id, { lives: 3 });
  await idle.read();
  idle.save("Mine");
  assert.equal(slow.save("Mine").clashes, true);
  assert.deepEqual(held(one), ["River (2): otter stork", "River: heron otter"]);
  assert.deepEqual(one.store.read("list", id).settings, { lives: "3" });
});

test("an edit that is left unsaved is there in the next tab, with its name", async () => {
  const teacher = profile();
  const first = await teacher.open();
  const draft = await typed(editor(first), new TextEncoder().encode("otter,swims\nherron,wades"));
  draft.rename("Week 2");
  draft.correct((rows) => (rows[1].spelling = "heron"));
  draft.close();
  const tab = await teacher.open();
  const [{ id, data }] = entriesOf(tab.store, "draft");
  const resumed = editor(tab).resume(id, data);
  assert.deepEqual([resumed.name, resumed.source], ["Week 2", "otter - swims\nheron - wades\n"]);
  await resumed.read();
  resumed.save("Mine");
  assert.deepEqual(entriesOf(tab.store, "draft"), []);
});

test("a default name shows no answer", async () => {
  const tab = await profile().open();
  const nameOf = async (fileName, text) =>
    Object.assign(await typed(editor(tab), text), { fileName }).save("Mine").name;
  assert.equal(await nameOf("Birthdays", "birthday\ncake"), "Mine");
  assert.equal(await nameOf("my_ice-cream", "Ice cream\ncake"), "Mine (2)");
  assert.equal(await nameOf("Categories", "cat\ndog"), "Categories");
});

test("whatever is typed into the table is what the list holds", async () => {
  const tab = await profile().open();
  const words = [
    "word",
    "Mrs. Smith",
    "ice cream",
    "a - b",
    "one, two",
    "Animals:",
    "1. go",
    "#tag",
  ];
  const clues = [null, "clue", "a, b - c", "x: y", '"said"', "🐕"];
  for (let seed = 0; seed < 60; seed++) {
    const below = randomOf(seed);
    const wanted = Array.from({ length: 1 + below(4) }, () => ({
      spelling: words[below(words.length)],
      clue: clues[below(clues.length)],
      category: seed % 3 ? null : ["Sea", "Land"][below(2)],
    }));
    const draft = await typed(editor(tab), "otter");
    draft.correct((rows) => rows.splice(0, 1, ...structuredClone(wanted)));
    await draft.read({ keepRows: false });
    const back = draft.rows.map(({ spelling, clue, category }) => ({ spelling, clue, category }));
    assert.deepEqual(back, wanted, draft.source);
  }
});

test("saving the list that is being played deals from its new words, without a notice", async () => {
  const tab = await profile().open();
  const { id } = await save(tab, "herron", "River");
  play(tab.session, tab.look, id);
  await tab.guess("h");
  play(tab.session, tab.look, id);
  assert.equal((await tab.guess("e")).letters, "he");
  await save(tab, "heron's", undefined, id);
  await tab.session.ready();
  assert.deepEqual([(await tab.reload()).view.pattern, tab.told], ["*****'*", []]);
});

test("only so many former lists are kept", async () => {
  const tab = await profile().open();
  const { id } = await save(tab, "a", "Week");
  for (let week = 2; week < 30; week++) await save(tab, "a".repeat(week), undefined, id);
  const former = held(tab, "former");
  assert.ok(former.length <= 21 && former.includes(`Week: ${"a".repeat(28)}`));
});

test("a new list starts in the language that its header names, and in Russian with plain letters", async () => {
  const tab = await profile().open();
  const draft = await typed(
    editor(tab),
    "Dutch,English\nde fiets,the bicycle\nhet raam,the window",
  );
  assert.equal(draft.words.info().language, "nl");
  await typed(draft, "ёжик\nмышь");
  assert.deepEqual([draft.options.language, draft.options.plainLetters], [undefined, true]);
  await typed(draft, "café\nthé");
  assert.equal(draft.options.plainLetters, undefined);

  await typed(draft, "ёжик\nмышь");
  draft.choose({ plainLetters: false });
  const { id } = (await typed(draft, "ёжик\nмышь\nуж")).save("Mine");
  assert.equal((await typed(editor(tab, id), "ёжик")).options.plainLetters, false);
});

test("a question shows entries that tell its readings apart, and either answer ends it", async () => {
  const text = "elm\noak\nfir\n".replaceAll("\n", " tree x\n");
  for (const [answer, count] of [
    [0, 3],
    [1, 5],
  ]) {
    const draft = await typed(editor(await profile().open()), text);
    const { answers } = draft.question;
    assert.deepEqual(
      answers.map(({ rows }) => rows.map(({ spelling }) => spelling)),
      [
        ["elm tree x", "oak tree x", "fir tree x"],
        ["elm", "tree", "x"],
      ],
    );
    draft.choose(answers[answer].options);
    await draft.read();
    assert.deepEqual([draft.question, draft.words.info().count], [undefined, count]);
  }
});
