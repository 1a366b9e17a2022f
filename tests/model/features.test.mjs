// The table of features, and the texts that belong to each.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { english, translation } from "../../scripts/texts/check.mjs";
import { FEATURES, FEATURE_ROWS } from "../../www/features/index.js";
import { Texts } from "../../www/locales/texts.js";
import { Game, WordList, problems, secretList } from "../../www/pkg/evil_hangman.js";
import { profile } from "./support/browser.mjs";

const FOLDER = new URL("../../www/features/", import.meta.url);

test("every folder has its row, and whatever opens a panel has it", () => {
  const folders = readdirSync(FOLDER).filter((name) => name !== "index.js");
  assert.deepEqual(FEATURE_ROWS.map(({ name }) => name).sort(), folders.sort());
  for (const { controls = {}, buttons = [], endings = [], panels } of FEATURE_ROWS) {
    const opened = [
      ...Object.keys(controls).filter((name) => controls[name].menu),
      ...buttons.map(({ control }) => control),
      ...endings.map(({ panel }) => panel),
    ];
    assert.deepEqual(
      opened.filter((name) => !(name in panels)),
      [],
    );
  }
  assert.equal(FEATURES.ownerOf("send").name, "results");
});

test("a feature says no text of another that it does not use, as that may not have loaded", async () => {
  const owners = new Map();
  for (const { name, panelTexts } of FEATURE_ROWS)
    for (const key of Object.keys((await panelTexts?.())?.default ?? {})) owners.set(key, name);
  const strays = FEATURE_ROWS.flatMap(({ name, uses = [] }) => {
    const folder = new URL(`${name}/`, FOLDER);
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".js"));
    const source = files.map((file) => readFileSync(new URL(file, folder), "utf8")).join("");
    const foreign = [...owners].filter(([, owner]) => ![name, ...uses].includes(owner));
    return foreign.filter(([key]) => source.includes(`"${key}"`)).map(([key]) => `${name}: ${key}`);
  });
  assert.deepEqual(strays, []);
});

test("in a pseudo-locale, no code of the engine or the page is left in English", async () => {
  const keys = Object.keys(await english());
  const texts = new Texts();
  texts.use(undefined, "ru", Object.fromEntries(keys.map((key) => [key, "§"])));
  const ofEngine = problems().filter(({ code }) => code !== "invalid");
  const www = new URL("..", FOLDER);
  const ofPage = readdirSync(www, { recursive: true })
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => [
      ...readFileSync(new URL(file, www), "utf8").matchAll(
        /new Fault\("([\w-]+)"(?:, "([\w-]+)")?/g,
      ),
    ])
    .map(([, code, detail]) => ({ code, detail }));
  assert.ok(ofEngine.length > 80 && ofPage.length > 15);
  for (const { code, detail } of [...ofEngine, ...ofPage])
    assert.equal(texts.explain({ code, detail, message: "English" }), "§", `${code} ${detail}`);
});

test("a translated error quotes no English either", () => {
  const texts = new Texts();
  texts.use(undefined, "ru", translation("ru"));
  const list = new WordList("ель, клён, сосна");
  for (const fail of [
    () => new Game(list, { length: 40 }),
    () => new Game(list, { minLength: 20, maxLength: 30 }),
    () => new Game(list, { level: "нет" }),
    () => Game.resume(list, {}),
    () => secretList({ word: "123" }),
  ]) {
    assert.throws(fail, (error) => {
      assert.doesNotMatch(texts.explain(error).replace(error.params.choices, ""), /[a-z{]/);
      return true;
    });
  }
});

test("a move reads each saved entry once before its search and once after", async (t) => {
  const browser = profile();
  const tab = await browser.open({ seed: "1" });
  await tab.guess("e");
  const read = t.mock.method(tab.store, "read");
  await tab.guess("a");
  const entries = read.mock.calls.map(({ arguments: [kind, , area] }) => `${kind} ${area ?? ""}`);
  assert.deepEqual(
    entries,
    [1, 2].flatMap(() => ["game ", "earlier ", "game sessionStorage"]),
  );
});
