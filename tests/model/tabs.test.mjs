// Several tabs on one profile lose nothing of each other's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { profile, randomOf } from "./support/browser.mjs";

const DAY = { daily: "2026-12-02" };

test("a tab that comes back shows what another tab went on with", async () => {
  for (const comeBack of [(tab) => tab.reload(), (tab) => tab.do("catchUp")]) {
    const player = profile();
    const first = await (await player.open()).guess("e");
    await (await player.open()).guess("aio");
    assert.equal((await comeBack(first)).letters, "eaio");
    assert.equal((await player.open()).letters, "eaio");
  }
});

test("a move in a stale tab is made on the latest state, and an undo is a later state", async () => {
  const player = profile();
  const [first, second] = [await (await player.open()).guess("e"), await player.open()];
  await second.guess("a");
  assert.equal((await first.guess("i")).letters, "eai");
  await (await second.do("undo")).do("undo");
  assert.equal((await first.reload()).letters, "e");
});

test("an old tab erases no game: not by a reload, a puzzle or playing again", async () => {
  const steps = [
    (tab) => tab.reload(),
    async (tab) => (await tab.do("choose", DAY)).guess("q"),
    (tab) => tab.do("again"),
  ];
  for (const step of steps) {
    const player = profile();
    const old = await (await player.open()).do("giveUp");
    await (await player.open()).guess("ea");
    await step(old);
    assert.equal((await player.open()).letters, "ea");
  }
});

test("a game begun in another tab does not take this tab's away", async () => {
  const player = profile();
  const first = await (await player.open()).guess("e");
  const second = await (await player.open()).do("choose", { level: "child" });
  await (await first.do("catchUp")).guess("a");
  assert.equal((await first.reload()).letters, "ea");
  // While the later game is untouched, the one that was played last opens.
  assert.equal((await player.open()).letters, "ea");
  await second.guess("z");
  await first.guess("i");
  assert.deepEqual([(await player.open()).letters, (await first.reload()).letters], ["z", "eai"]);
});

test("a puzzle's link leads back to the usual game, and games begun after a link are kept", async () => {
  const player = profile();
  await (await player.open()).guess("ea");
  const linked = await (await player.follow(DAY)).do("leave");
  assert.deepEqual([linked.letters, linked.attributes], ["ea", {}]);
  for (const link of [DAY, { seed: "7" }, { words: "otter" }]) {
    await (await (await player.follow(link)).do("choose", { level: "classic" })).guess("z");
    const next = await player.open();
    assert.deepEqual([next.letters, next.view.lives], ["z", 6]);
    await (await next.do("giveUp")).do("choose", {});
  }
  assert.equal((await player.follow({ words: "otter" })).view.pattern, "*****");
});

test("a game has one ending and one result, however many tabs end it", async () => {
  for (const settings of [DAY, {}]) {
    const player = profile();
    const [first, second] = [await player.open(settings), await player.open(settings)];
    await first.do("giveUp");
    await second.guess("e");
    assert.deepEqual([second.view.status, second.letters], ["lost", ""]);
    assert.deepEqual(
      Object.values(player.stored("result")).map(({ won }) => won),
      [false],
    );
  }
});

test("a win by a whole word is not undone by a tab with more guesses to make", async () => {
  const player = profile();
  const [first, second] = [
    await player.open({ words: "otter" }),
    await player.open({ words: "otter" }),
  ];
  await first.session.guess("otter");
  await second.guess("zqx");
  assert.deepEqual([(await first.reload()).view.status, second.view.misses], ["won", 0]);
});

test("deleting the list in play leads to the usual game, with a word of why", async () => {
  const list = {
    name: "A",
    text: "ox\n",
    language: null,
    plainLetters: false,
    typed: null,
    settings: {},
  };
  for (const step of [(tab) => tab.do("again"), (tab) => tab.reload()]) {
    const tab = await profile({ "hangman/list/a": { version: 1, data: list } }).open();
    await (await tab.do("choose", { list: "kept:a" })).guess("z");
    tab.store.write("list", "a", undefined);
    assert.match((await step(tab)).view.pattern, /^\*{6,9}$/);
    assert.deepEqual(tab.told, ["list-gone"]);
  }
});

test("tabs that guess, undo, reload, close and open the puzzle in any order lose no move", async () => {
  let checked = 0;
  for (let seed = 0; seed < 60; seed++) {
    const [below, player] = [randomOf(seed), profile()];
    const tabs = [await player.open()];
    /** What the player last did in each game, and how each first ended. */
    const [latest, endings] = [new Map(), new Map()];
    const stateOf = (tab) => `${tab.letters} ${tab.view.status}`;
    const idOf = (tab) => tab.session.play.save.id;
    /** The usual game that was started last. */
    let newest = idOf(tabs[0]);
    const log = [];

    for (let turn = 0; turn < 50; turn++) {
      const index = below(tabs.length);
      let tab = tabs[index];
      const letter = "eaiostzq"[below(8)];
      const moves = {
        guess: () => tab.guess(letter),
        "guess again": () => tab.guess(letter),
        undo: () => tab.do("undo"),
        "give up": () => tab.do("giveUp"),
      };
      const returns = {
        reload: () => tab.reload(),
        "come into view": () => tab.do("catchUp"),
        open: async () => tabs.push((tab = await player.open())),
        "close, and open": async () => (tab = tabs[index] = await player.open()),
        "open the puzzle": () => tab.do("choose", DAY),
        "follow its link": async () => tabs.push((tab = await player.follow(DAY))),
        "go on": () =>
          tab.do(tab.session.tab.detour ? "leave" : tab.view.word ? "again" : "catchUp"),
      };
      const [name, action] = Object.entries({ ...moves, ...returns })[below(11)];
      const where = `seed ${seed}: ${log.push(`${index} ${name}`) && log.join(", ")}`;
      const [was, wasPuzzle] = [latest.get(idOf(tab)), !!tab.session.tab.detour];
      const refused = name === "undo" && wasPuzzle;
      await action();

      const [id, state] = [idOf(tab), stateOf(tab)];
      if (name in moves) {
        if (refused) continue;
        const before = (was ?? " playing").split(" ")[0];
        const kept = name === "undo" ? before.slice(0, -1) : before;
        assert.ok(state.startsWith(kept), `${where}: "${state}" after "${was}"`);
        if (wasPuzzle && endings.has(id)) assert.equal(state, was, where);
      } else if (latest.has(id)) {
        assert.equal(state, latest.get(id), where);
        checked++;
      } else if (!tab.session.tab.detour && id !== newest) {
        // A new game is dealt only when the last one is over.
        assert.doesNotMatch(latest.get(newest) ?? "playing", /playing/, where);
        newest = id;
      }
      latest.set(id, state);
      if (tab.view.word && !endings.has(id)) endings.set(id, tab.view.status === "won");
    }
    const results = Object.entries(player.stored("result")).map(([id, { won }]) => [id, won]);
    assert.deepEqual(new Map(results), endings, `seed ${seed}`);
    for (const tab of tabs) tab.session.close();
  }
  assert.ok(checked > 1000);
});
