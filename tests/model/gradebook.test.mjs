// What a package tells a learning platform, against the runtime scorm-again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Scorm12API } from "scorm-again";
import { Gradebook, recordedBy } from "../../www/features/gradebook/model/mode.js";
import { MOST_WORDS } from "../../www/features/gradebook/model/package.js";
import { Platform } from "../../www/features/gradebook/model/platform.js";
import { suspend } from "../../www/features/gradebook/model/suspend.js";
import { Features } from "../../www/model/features.js";
import { profile } from "./support/browser.mjs";
import { linkTo, madeWords, marksOf, playWords, progressOf, wordOf } from "./support/school.mjs";

const FRUIT = ["plum", "pear", "lime", "fig"];

/** A visit to a package on a new device. The platform has what an earlier visit left. */
async function visit(words, earlier, more) {
  const api = new Scorm12API({ logLevel: 5 });
  if (earlier) {
    const { suspend_data, core } = earlier.api.renderCMIToJSONObject().cmi;
    const { lesson_status, score } = core;
    api.loadFromJSON({ suspend_data, core: { lesson_status, score } }, "cmi");
  }
  const gradebook = new Gradebook(new Platform(api));
  const mode = { applies: () => true, load: async () => ({ mode: recordedBy(gradebook) }) };
  const device = Object.assign(profile(), { features: new Features([{ name: "package", mode }]) });
  const tab = await device.open(linkTo("a", words, more));
  const mark = () => `${api.cmi.core.score.raw} ${api.cmi.core.lesson_status}`;
  return { api, gradebook, tab, mark };
}

test("the score counts first tries of all the list's words, and nothing later changes it", async () => {
  const { api, gradebook, tab, mark } = await visit(FRUIT);
  assert.equal(mark(), "0 incomplete");
  const [first] = await playWords(tab, 1);
  assert.equal(mark(), "25 incomplete");
  await playWords(tab, 3, (word) => word !== FRUIT.find((own) => own !== first));
  assert.equal(mark(), "75 completed");
  progressOf(tab).retry();
  await playWords(tab, 5);
  assert.deepEqual([mark(), gradebook.platform.isRecording], ["75 completed", true]);
  const { interactions } = api.renderCMIToJSONObject().cmi;
  assert.deepEqual(
    Object.values(interactions)
      .map(({ result }) => result)
      .sort(),
    [...["correct", "correct", "correct", "wrong"]],
  );
});

test("another device goes on from the same word with its misses, at any point", async () => {
  const words = madeWords(23);
  let now = await visit(words);
  const seen = [];
  for (let count = 1; count <= words.length; count++) {
    if (now.tab.view.status !== "playing") await now.tab.do("again");
    const word = wordOf(await now.tab.guess("zq"));
    now = await visit(words, now);
    assert.deepEqual([wordOf(now.tab), now.tab.letters], [word, "zq"]);
    seen.push(...(await playWords(now.tab, 1, () => count % 2 === 1)));
    now = await visit(words, now);
    assert.equal(progressOf(now.tab).marked[0].marks.length, count);
  }
  assert.deepEqual([seen.sort(), now.mark()], [words, "52 completed"]);
  await playWords(now.tab, 3);
  assert.equal((await visit(words, now)).mark(), "52 completed");
});

test("the progress of another list, or damaged progress, starts the list afresh", async () => {
  const earlier = await visit(FRUIT);
  await playWords(earlier.tab, 2);
  assert.deepEqual(marksOf((await visit([...FRUIT, "cow"], earlier)).tab), []);
  earlier.api.cmi.suspend_data = earlier.api.cmi.suspend_data.slice(0, -9);
  assert.deepEqual(marksOf((await visit(FRUIT, earlier)).tab), []);
});

test("a mended clue keeps the progress, and no other package changes a final mark", async () => {
  const earlier = await visit(FRUIT);
  await playWords(earlier.tab, 2);
  const words = linkTo("a", FRUIT).words.replace("mulp", "purple");
  assert.equal((await visit(FRUIT, earlier, { words })).mark(), "50 incomplete");
  await playWords(earlier.tab, 2, () => false);
  const longer = await visit([...FRUIT, "cow"], earlier);
  await playWords(longer.tab, 5);
  assert.deepEqual([longer.mark(), longer.gradebook.finalScore], ["50 completed", 50]);
});

test("the longest list's progress fits in 4,096 characters", () => {
  const words = madeWords(MOST_WORDS);
  const last = words.slice(-20);
  const state = {
    attempt: { marks: words.map((word) => [word, 1, 64]) },
    progress: { played: last.map((word) => ({ word, status: "lost", misses: 64 })), again: last },
    open: { word: last[0], guesses: Array(64).fill("ё"), lives: 64, helps: [], gaveUp: false },
  };
  const entries = words.map((word) => ({ word, spelling: word }));
  assert.match(suspend(state, entries), /^[ -~]{1,4096}$/);
});
