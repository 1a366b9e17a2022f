// A school year: 36 lists of 20 words, for two classes of 30, some of whom share a device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Assignment } from "../../www/features/lists/model/assignments.js";
import { collect } from "../../www/features/results/model/pupils.js";
import { sheets } from "../../www/features/results/model/sheets.js";
import { termOf } from "../../www/features/results/model/term.js";
import { withMarks } from "../../www/features/round/model/attempts.js";
import { profile, randomOf } from "./support/browser.mjs";
import { linkTo, madeWords, playWords, progressOf, saveList, send } from "./support/school.mjs";

const [WEEKS, WORDS, PUPILS] = [36, 20, 30];
const WEEK_MS = 7 * 24 * 3600 * 1000;
/** Safari has room for the fewest characters: 5 MB, at two bytes each. */
const ROOM = 2_500_000;

/** The first ten share five tablets. The last two have one name, and so have pupils of the other class. */
function classOf(name) {
  const tablets = Array.from({ length: 5 }, () => profile());
  const pupils = Array.from({ length: PUPILS }, (_, at) => ({
    name: `Pupil ${Math.min(at, PUPILS - 2)}`,
    device: at < 10 ? tablets[at % 5] : profile(),
    missed: [],
  }));
  return { name, pupils };
}

/** These play every word: the two at the first tablet, and a namesake. */
const PLAYERS = [0, 5, PUPILS - 1];

/** Gives a pupil the marks without the games, of which the year has 43,200. */
function mark(tab, words, wins) {
  const progress = progressOf(tab);
  const ended = (word) => ({ spelling: word, status: wins(word) ? "won" : "lost", misses: 0 });
  const attempt = withMarks(progress.state.attempt, words.map(ended), Date.now());
  progress.state = { ...progress.state, attempt };
}

test("every mark of a year is in its place, and the year fits in the browser", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date("2026-09-01T12:00") });
  const [teacher, random] = [await profile().open(), randomOf(1)];
  const classes = [classOf("5a"), classOf("5b")];
  for (let week = 0; week < WEEKS; week++) {
    t.mock.timers.tick(WEEK_MS);
    // Most of last week's words come again, under the same name.
    const words = madeWords(WORDS, week * 8);
    const { id } = await saveList(teacher, linkTo("", words).words, { name: "Spelling" });
    for (const { name: forClass, pupils } of classes) {
      const assignment = Assignment.begin(teacher.store, id);
      assignment.switchToClass(forClass);
      const link = linkTo(assignment.id, words, { "for-class": forClass });
      const links = [];
      for (const [at, { name, device, missed }] of pupils.entries()) {
        const tab = await device.follow(link);
        if (progressOf(tab).marked.length) {
          progressOf(tab).restart(true);
          await tab.do("again");
        }
        missed.push(words.filter(() => random(4) === 0));
        const wins = (word) => !missed[week].includes(word);
        if (PLAYERS.includes(at)) await playWords(tab, WORDS, wins);
        else mark(tab, words, wins);
        links.push(...(await send(tab, name)));
        tab.session.close();
      }
      assert.equal((await collect(teacher.store, links.join("\n"))).added, PUPILS);
    }
  }

  const { columns, rows } = termOf(sheets((await teacher.reload()).store));
  assert.equal(columns.length, WEEKS * classes.length);
  const missedIn = ({ marks }) => {
    assert.equal(marks.size, WORDS);
    return [...marks.values()].flatMap(({ word, won }) => (won ? [] : word)).sort();
  };
  const found = rows.map(({ forClass, name, cells }) =>
    JSON.stringify([forClass, name, [...cells.values()].map(missedIn)]),
  );
  const played = classes.flatMap(({ name: forClass, pupils }) =>
    pupils.map(({ name, missed }) => JSON.stringify([forClass, name, missed])),
  );
  assert.deepEqual(found.sort(), played.sort());

  const sizeOf = ({ localStorage }) => Object.entries(localStorage).flat().join("").length;
  const [desk, tablet] = [sizeOf(teacher.profile), sizeOf(classes[0].pupils[0].device)];
  t.diagnostic(`Characters stored: ${desk} by the teacher, and ${tablet} on a shared tablet`);
  assert.ok(Math.max(desk, tablet) < ROOM * 0.75);
});
