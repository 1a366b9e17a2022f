// The meanings of the shipped words, and a category's word in another language.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { meaningOf, translationOf } from "../../www/features/meaning/model/look-up.js";
import { FILES } from "../../www/words/meanings/files.js";
import { profile } from "./support/browser.mjs";

const linesOf = (url) => readFileSync(url, "utf8").trim().split("\n");
const shipped = (path) => linesOf(new URL(`../../www/${path}`, import.meta.url));

test("every usual word has one short meaning, in the small file that the index names", () => {
  const meanings = new Map();
  for (const [index, [first, address]] of FILES.entries()) {
    assert.ok(statSync(address()).size <= 15_000);
    for (const [key, part, text] of linesOf(address()).map((line) => line.split("\t"))) {
      const [word] = key.split("@");
      assert.ok(word >= first && !(word >= FILES[index + 1]?.[0]), key);
      assert.match(part, /^(noun|verb|adj|adv|other)$/);
      assert.ok(text.length <= 80 && text.toLowerCase() !== word, key);
      meanings.set(key, text);
    }
  }
  const words = ["words/easy.txt", "words/standard.txt", "daily/words-1.txt"].flatMap(shipped);
  const pictured = shipped("words/categories.txt")
    .slice(1)
    .map((line) => line.toLowerCase().split("\t"));
  assert.deepEqual(
    [
      ...words.filter((word) => !meanings.has(word)),
      ...pictured.filter(
        ([word, , kind]) => !meanings.has(word) && !meanings.has(`${word}@${kind}`),
      ),
    ],
    [],
  );
});

test("no file of meanings is left over from a longer index", () => {
  const folder = new URL(".", FILES[0][1]());
  const named = FILES.map(([, address]) => address().href.slice(folder.href.length));
  assert.deepEqual(readdirSync(folder).sort(), [...named, "files.js"].sort());
});

test("a word has the sense that people mean, and in a category that of its picture", async (t) => {
  const fetched = t.mock.method(globalThis, "fetch");
  assert.match((await meaningOf("cherry")).text, /fruit/);
  assert.equal(fetched.mock.callCount(), 1);
  assert.doesNotMatch((await meaningOf("queen")).text, /bee|insect/);
  assert.match((await meaningOf("china", "countries")).text, /Asia/);
  assert.doesNotMatch((await meaningOf("china")).text, /Asia/);
  for (const unknown of ["aaa", "cherries", "zzz"])
    assert.equal(await meaningOf(unknown), undefined);
});

test("a learner's word is found in their own language by its picture", async () => {
  const tab = await profile().open({ language: "es", category: "animals", board: "p*rro" });
  const { play } = (await tab.win()).session;
  assert.equal(await translationOf(play, "animals", "de"), "Hund");
  assert.equal(await translationOf(play, "animals", "en"), "dog");
});

test("only our own words count as shipped", async () => {
  const isShipped = async (attributes) => (await profile().open(attributes)).session.play.shipped;
  const friend = Buffer.from(JSON.stringify({ word: "cherry", id: "1" })).toString("base64url");
  const games = [{}, { puzzle: "1" }, { words: "cherry" }, { friend }];
  assert.deepEqual(await Promise.all(games.map(isShipped)), [true, true, false, false]);
});
