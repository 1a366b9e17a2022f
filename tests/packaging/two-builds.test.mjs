// The player build, on the lists as the folder has them, plays the games of the default build.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assetOf } from "../../scripts/dist/assets.mjs";
import { TABLES } from "../../www/daily/tables.js";
import { expand } from "../../www/engine/front-code.js";
import { shippedSource } from "../../www/model/words.js";
import { CATEGORIES, LANGUAGES } from "../../www/words/catalogue.js";

async function engineIn(folder) {
  const script = new URL(`../../www/${folder}/evil_hangman.js`, import.meta.url);
  const engine = await import(script);
  engine.initSync({ module: readFileSync(new URL("evil_hangman_bg.wasm", script)) });
  return engine;
}
const [whole, player] = [await engineIn("pkg"), await engineIn("pkg/player")];

function played({ Game }, words) {
  const info = words.info();
  const games = ["honest", "dodger", "greedy", "kind"].map((opponent, seed) => {
    const game = new Game(words, { opponent, seed, lives: 12, clues: seed % 2 === 0 });
    for (const letter of info.alphabet.toReversed()) game.guess(letter);
    return [game.giveUp(), game.record(), game.reveal()];
  });
  return { info, games };
}

for (const [tag, { lists, usual, categories }] of Object.entries(LANGUAGES)) {
  test(tag, () => {
    const files = [...Object.values(lists), usual, TABLES[tag].words];
    const sources = [
      ...files.map((file) => shippedSource(tag, file())),
      ...Object.keys(CATEGORIES).map((name) => shippedSource(tag, categories(), name)),
    ];
    for (const { url, options } of sources) {
      const file = fileURLToPath(url);
      assert.deepEqual(
        played(player, player.WordList.startWritten(expand(assetOf(file)), options).finish()),
        played(whole, new whole.WordList(expand(readFileSync(file)), options)),
        `${file} ${options.category ?? ""}`,
      );
    }
  });
}

test("every sample file, converted by one build, is the same list in the other", () => {
  const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
  const readable = JSON.parse(sample("expected.json")).filter(({ words }) => words);
  assert.ok(readable.length > 90);
  for (const { file, options = {} } of readable) {
    const { reading, columns, ...wordOptions } = options;
    const [word, clue] = columns?.split(",").map(Number) ?? [];
    const all = { ...wordOptions, reading, columns: word && { word, clue } };
    const { text, report } = whole.WordList.convert(sample(file), all).finish();
    const imported = new whole.WordList(sample(file), all);
    const converted = player.WordList.startWritten(text, wordOptions).finish();
    assert.deepEqual(
      [played(player, converted), report],
      [played(whole, imported), imported.report()],
      file,
    );
    assert.ok(player.WordList.isWritten(imported.text()).finish(), file);
  }
});
