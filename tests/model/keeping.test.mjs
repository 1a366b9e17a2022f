// Export, import, and asking the browser to keep what is stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exportAll, importAll } from "../../www/store/backup.js";
import { Store } from "../../www/store/store.js";
import { profile } from "./support/browser.mjs";

const DAY = { daily: "2026-12-02" };
const listOf = (text) => ({
  name: "Week",
  text,
  language: null,
  plainLetters: false,
  typed: null,
  settings: {},
});
const take = (tab, json) => importAll(tab.store, new Blob([json]), (name) => `${name} 2`);

test("saves with identities, earlier games and a round's progress open whole", async () => {
  const file = new URL("../stored/version-1-with-identities.json", import.meta.url);
  const entries = JSON.parse(readFileSync(file, "utf8"));
  const tab = await profile(entries).open();
  // The tab has gone on with the round, so the entries are read where nothing has been played.
  const untouched = new Store(assert.fail, profile(entries));
  untouched.use("hangman");
  for (const [key, { data }] of Object.entries(entries)) {
    const [, kind, id] = key.split("/");
    assert.deepEqual(untouched.read(kind, id), data, key);
    if (kind !== "round") continue;
    const { progress, attempt } = tab.store.read(kind, id);
    assert.deepEqual([progress, attempt.marks], [data.progress, [["otter", 0, 0]]]);
  }
  assert.equal(tab.letters, "z");
  assert.deepEqual([(await tab.do("choose", DAY)).view.status, tab.told], ["won", []]);
});

test("a list that was edited elsewhere comes in beside this one, once", async () => {
  const [here, there] = [await profile().open(), await profile().open()];
  here.store.write("list", "a", listOf("ox\n"));
  there.store.write("list", "a", listOf("ox\nyak\n"));
  there.store.write("list", "b", listOf("emu\n"));
  const file = exportAll(there.store);
  assert.deepEqual((await take(here, file)).added, { version: 1, list: 1 });
  assert.deepEqual((await take(here, file)).added, {});
  assert.deepEqual(
    Object.values(here.profile.stored("list")).map(({ name, text }) => [name, text]),
    [
      ["Week", "ox\n"],
      ["Week 2", "ox\nyak\n"],
      ["Week", "emu\n"],
    ],
  );
});

test("a day that comes in as won brings its board, unless it has ended here", async () => {
  const there = await (await profile().open(DAY)).win();
  const [begun, lost] = [await profile().open(DAY), await profile().open(DAY)];
  await begun.guess("q");
  await lost.do("giveUp");
  for (const [tab, status] of [
    [begun, "won"],
    [lost, "lost"],
  ]) {
    await take(tab, exportAll(there.store));
    const { won } = tab.profile.stored("result")["daily-2026-12-02"];
    assert.deepEqual([(await tab.do("catchUp")).view.status, won], [status, status === "won"]);
  }
});

test("a game that comes in takes the place of an untouched one, and not of one that is on", async () => {
  const file = exportAll((await (await profile().open()).guess("ea")).store);
  for (const [letters, expected] of [
    ["", "ea"],
    ["z", "z"],
  ]) {
    const tab = await (await profile().open()).guess(letters);
    await take(tab, file);
    assert.equal((await tab.do("catchUp")).letters, expected);
  }
});

test("an unfinished game that comes in follows a finished one, but is not revived", async () => {
  const file = exportAll((await (await profile().open()).guess("ea")).store);
  const tab = await (await profile().open()).do("giveUp");
  await take(tab, file);
  assert.equal((await tab.do("catchUp")).letters, "ea");
  await (await (await tab.do("giveUp")).do("again")).do("giveUp");
  assert.deepEqual((await take(tab, file)).added, {});
});

test("a stored look sets only what a player can choose", async () => {
  const data = { controls: "none", stealth: "", texts: '{"title":"x"}', theme: "dark" };
  const { look } = await profile({ "hangman/look/all": { version: 1, data } }).open();
  assert.deepEqual(look.settings, { theme: "dark" });
});

test("a list or a streak asks the browser to keep it, and only a list tells of a refusal, once", async (t) => {
  const makers = [(tab) => tab.store.write("list", "a", listOf("ox\n")), (tab) => tab.win()];
  for (const granted of [true, false]) {
    for (const make of makers) {
      const persist = t.mock.fn(async () => granted);
      const tab = await profile({}, { storage: { persist } }).open(DAY);
      assert.equal(persist.mock.callCount(), 0);
      await make(tab);
      assert.equal(persist.mock.callCount(), 1);
      await tab.reload();
      const told = granted || make === makers[1] ? [] : ["fragile"];
      assert.deepEqual(tab.told, told);
      for (const id of ["b", "c"]) tab.store.write("list", id, listOf("ox\n"));
      await tab.reload();
      assert.deepEqual(tab.told, granted ? [] : ["fragile"]);
    }
  }
});

test("a thousand entries from another tab are one change", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [browser, changed] = [new EventTarget(), t.mock.fn()];
  const store = new Store(() => {}, browser);
  store.use("hangman");
  store.watch(changed, new AbortController().signal);
  for (let count = 0; count < 1000; count++) {
    browser.dispatchEvent(Object.assign(new Event("storage"), { key: `hangman/result/${count}` }));
    t.mock.timers.tick(5);
  }
  t.mock.timers.runAll();
  assert.equal(changed.mock.callCount(), 1);
});
