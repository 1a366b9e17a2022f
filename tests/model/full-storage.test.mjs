// Storage that is full: a change happens whole or not at all, and room can be made.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { put } from "../../www/features/lists/model/kept.js";
import { collect } from "../../www/features/results/model/pupils.js";
import { empty, roomOf } from "../../www/features/storage/model/room.js";
import { exportAll, importAll } from "../../www/store/backup.js";
import { profile } from "./support/browser.mjs";
import { linkTo, madeWords, playWords, saveList, send } from "./support/school.mjs";

const LONG = madeWords(50).join("\n");
const contentOf = ({ profile }) => ({ ...profile.localStorage });

/** From now on the storage takes only so many more characters. */
function fill({ profile: { localStorage } }, spare = 0) {
  const sizeOf = (entries) => Object.entries(entries).flat().join("").length;
  const quota = sizeOf(localStorage) + spare;
  Object.defineProperty(localStorage, "setItem", {
    value(key, value) {
      if (sizeOf({ ...localStorage, [key]: value }) > quota)
        throw new DOMException("Full", "QuotaExceededError");
      localStorage[key] = value;
    },
  });
}

test("a list is not deleted or replaced without room for its copy, unless that is asked", async () => {
  for (const change of [
    (tab, id, forGood) => put(tab.session, id, undefined, { forGood }),
    (tab, id, forGood) => saveList(tab, "otter", { id, forGood }),
  ]) {
    const tab = await profile().open();
    const { id } = await saveList(tab, LONG);
    fill(tab);
    const before = contentOf(tab);
    assert.equal((await change(tab, id, false)).outcome, "full");
    assert.deepEqual([contentOf(tab), tab.store.read("list", id).count], [before, 50]);
    const { outcome, former } = await change(tab, id, true);
    assert.deepEqual([outcome, former], ["saved", undefined]);
    assert.notEqual((await tab.reload()).store.read("list", id)?.count, 50);
  }
});

test("an import without room for all of it stores nothing", async () => {
  const [there, here] = [await profile().open(), await profile().open()];
  for (const name of ["a", "b", "c"]) await saveList(there, LONG, { name });
  fill(here, 3000);
  const before = contentOf(here);
  await assert.rejects(importAll(here.store, new Blob([exportAll(there.store)]), String), {
    code: "no-room",
  });
  assert.deepEqual([contentOf(here), here.store.ids("list")], [before, []]);
});

test("results without room for all of them are not added", async () => {
  const links = [];
  for (const name of ["Ada", "Ben", "Cem"]) {
    const pupil = await profile().follow(linkTo("a", ["plum", "pear"]));
    await playWords(pupil, 2);
    links.push(...(await send(pupil, name)));
  }
  const teacher = await profile().open();
  fill(teacher, 600);
  const before = contentOf(teacher);
  assert.equal((await collect(teacher.store, links.join("\n"))).outcome, "full");
  assert.deepEqual([contentOf(teacher), teacher.store.ids("marks")], [before, []]);
  assert.equal((await collect(teacher.store, links[0])).outcome, "saved");
});

test("what takes the room shows first, and emptying it leaves the rest", async () => {
  const tab = await profile().open();
  const { id } = await saveList(tab, LONG);
  await saveList(tab, "otter", { id });
  fill(tab);
  assert.equal(roomOf(tab.store)[0].group, "former");
  empty(tab.store, "former");
  assert.equal((await saveList(tab, "heron")).outcome, "saved");
  assert.deepEqual([tab.store.ids("former").length, tab.store.ids("list").length], [0, 2]);
});

for (const release of ["342b9e4", "130b4df"])
  test(`an export of ${release} imports whole`, async () => {
    const json = readFileSync(
      new URL(`../release/fixtures/${release}/export.json`, import.meta.url),
    );
    const { store } = await profile().open();
    assert.equal((await importAll(store, new Blob([json]), String)).damaged, 0);
    const { entries } = JSON.parse(json);
    // A game without a guess holds nothing to keep.
    const wanted = entries.filter(({ kind, data }) => kind !== "game" || data.record?.moves.length);
    assert.ok(wanted.length > 1);
    for (const { kind, id, data } of wanted) assert.deepEqual(store.read(kind, id), data, id);
  });
