// The catalogue, and the modules and files that follow from it.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { catalogueModules } from "../../scripts/words/catalogue.mjs";
import { frontCode } from "../../scripts/words/front-code.mjs";
import { LANGUAGES } from "../../www/words/catalogue.js";

const read = (url) => readFileSync(url, "utf8");

test("the page's modules are those of the catalogue", () => {
  for (const [path, text] of catalogueModules())
    assert.equal(read(new URL(`../../www/${path}`, import.meta.url)), text, "scripts/make-words");
});

for (const [tag, { lists, usual, alphabet, keyboard }] of Object.entries(LANGUAGES)) {
  test(`${tag} has its usual words, its credits, and each letter once on its keyboard`, () => {
    const words = read(lists.standard()).split("\n");
    assert.equal(
      read(usual()),
      frontCode(words.filter(({ length }) => length >= 6 && length <= 9)),
    );
    assert.ok(existsSync(new URL("CREDITS.md", usual())));
    assert.deepEqual([...keyboard.replaceAll(" ", "")].sort(), [...alphabet].sort());
  });
}
