// The table of settings, and the form that chooses a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GameForm } from "../../www/features/settings/model/form.js";
import { fragmentOf, readLink } from "../../www/model/links.js";
import { ROWS, parse, write } from "../../www/model/settings.js";
import { profile, randomOf } from "./support/browser.mjs";

test("every setting reads back from its text, and through a link if one carries it", async () => {
  const samples = { text: "a&b=ü", number: 7, flag: true, words: ["ox", "yak"], json: { a: "b" } };
  for (const { name, type, link } of ROWS) {
    const settings = { [name]: Array.isArray(type) ? type.at(-1) : samples[type] };
    assert.deepEqual(parse(write(settings)), settings);
    const read = await readLink(await fragmentOf(settings)).then(parse, ({ code }) => code);
    assert.deepEqual(read, link && link !== "frame" ? settings : "bad-link", name);
  }
});

test("a bad value is left out, and quoted in part", () => {
  const [faults, long] = [[], "x".repeat(5000)];
  const settings = parse({ length: long, theme: long, texts: long, lives: " 3" }, (fault) =>
    faults.push(fault),
  );
  assert.deepEqual(settings, { lives: 3 });
  assert.deepEqual(
    faults.map(({ params }) => params.value.length < 50),
    [true, true, true],
  );
});

async function formOf(tab) {
  let wake;
  const form = await GameForm.open(tab.session);
  form.watch(() => wake?.(), new AbortController().signal);
  form.loaded = async () => {
    while (!form.info) await new Promise((resolve) => (wake = resolve));
  };
  return form;
}

test("the form keeps the length and the lives, and says when a list cannot", async () => {
  const form = await formOf(await profile().open());
  form.change({ length: 12, lives: 3 });
  assert.equal(form.plan.level, "normal");
  form.change({ level: "hard" });
  form.chooseList("large");
  assert.deepEqual(
    [form.settings, form.lengths],
    [{ level: "hard", length: 12, lives: 3, list: "large" }, [12]],
  );
  form.chooseList("easy");
  await form.loaded();
  assert.deepEqual([form.settings.length, form.dropped, form.settings.lives], [undefined, 12, 3]);
});

test("whatever is changed in any order, the form's plan is the game that starts", async () => {
  const below = randomOf(1);
  const pick = (...choices) => choices[below(choices.length)];
  const tab = await profile().open();
  for (let round = 0; round < 40; round++) {
    const form = await formOf(tab);
    for (let step = 0; step < 3; step++) {
      pick(
        () => form.change({ level: pick(...form.levels).name }),
        () => form.change({ opponent: pick("greedy", "honest", undefined) }),
        () => form.change({ length: pick(7, 8, undefined) }),
        () => form.change({ lives: pick(3, undefined) }),
        () => form.chooseList(pick("easy", "standard")),
        () => form.reset(),
      )();
    }
    // Before the list has loaded, as on a slow line.
    const { plan, settings } = form;
    const { level, view, save } = (await tab.do("choose", settings)).session.play;
    const { length } = view.pattern;
    assert.deepEqual(
      [level, save.record.opponent, view.lives],
      [plan.level, plan.opponent, plan.lives ?? view.lives],
    );
    assert.ok(length >= plan.minLength && length <= plan.maxLength);
  }
});
