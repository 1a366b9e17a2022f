// The npm package, installed into new projects.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROWS } from "../../www/model/settings.js";
import { EvilHangman } from "../../www/evil-hangman.js";
import { LANGUAGES } from "../../www/words/catalogue.js";
import { errorsOf, playToEnd, useEverything } from "../browser/support/play.mjs";
import { ROOT, useSite } from "../browser/support/site.mjs";
import { freshRepository, run, sharedTarget } from "./support/scratch.mjs";
import { buildAndServe, develop, viteProject } from "./support/vite.mjs";

const site = useSite();
const env = sharedTarget("wasm");
const npm = (cwd, ...args) =>
  run(cwd, ["npm", ...args, "--prefer-offline", "--no-audit", "--no-fund"], { env });

async function projectWith(source) {
  const project = viteProject('<evil-hangman controls="all"></evil-hangman><output></output>', {
    "main.js": `import "evil-hangman";
      import { Game, shippedList } from "evil-hangman/engine";
      const game = new Game(await shippedList("easy"), { length: 4 });
      document.querySelector("output").textContent = game.view().pattern;`,
  });
  await npm(project, "install", source);
  return project;
}

async function playAt(t, url, play) {
  const page = await (await site.profile(t)).newPage();
  const errors = errorsOf(page);
  await page.goto(url);
  await page.locator("body > output", { hasText: "****" }).waitFor();
  await play(page);
  assert.deepEqual(errors, []);
}

test("an install in a checkout builds nothing", async () => {
  const checkout = await freshRepository();
  await npm(checkout, "ci", "--omit=dev");
  assert.ok(!existsSync(join(checkout, "www/pkg")));
});

test("from a git URL, it builds itself and plays in a Vite project", async (t) => {
  const project = await projectWith(`git+${pathToFileURL(await freshRepository())}`);
  await playAt(t, await buildAndServe(t, project), playToEnd);
});

describe("from npm pack", () => {
  let project;
  before(async () => {
    const checkout = await freshRepository();
    const [{ filename }] = JSON.parse(await npm(checkout, "pack", "--json"));
    project = await projectWith(join(checkout, filename));
  });

  const node = async (script) =>
    JSON.parse(await run(project, [process.execPath, "--input-type=module", "--eval", script]));

  function typeCheck(source) {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: "nodenext",
      target: "es2022",
      jsx: "preserve",
    };
    writeFileSync(join(project, "use.tsx"), source);
    writeFileSync(
      join(project, "tsconfig.json"),
      JSON.stringify({ compilerOptions, files: ["use.tsx"] }),
    );
    return run(project, [join(ROOT, "node_modules/.bin/tsc")]);
  }

  test("all of it works in Vite's build", async (t) => {
    await playAt(t, await buildAndServe(t, project), useEverything);
  });

  test("all of it works under Vite's development server", async (t) => {
    await playAt(t, await develop(t, project), useEverything);
  });

  test("a server can import the element", async () => {
    const script = `import { EvilHangman } from "evil-hangman";
      console.log(JSON.stringify(typeof EvilHangman));`;
    assert.equal(await node(script), "function");
  });

  test("Game plays in Node", async () => {
    const view = await node(`import init, { Game, WordList } from "evil-hangman/engine";
      await init();
      await init();
      const game = new Game(new WordList("heron, otter"), { opponent: "greedy" });
      game.guess("otter");
      console.log(JSON.stringify(game.guess("heron")));`);
    assert.deepEqual([view.status, view.word, view.misses], ["won", "heron", 1]);
  });

  test("Node reads each shipped list, and is told their names", async () => {
    const names = Object.keys(LANGUAGES.en.lists);
    const { counts, refusal } = await node(`import { shippedList } from "evil-hangman/engine";
      const lists = await Promise.all(${JSON.stringify(names)}.map((name) => shippedList(name)));
      const refusal = await shippedList("huge").catch((error) => error.message);
      console.log(JSON.stringify({ counts: lists.map((list) => list.info().count), refusal }));`);
    const lines = (name) => readFileSync(`${ROOT}www/words/${name}.txt`, "utf8").trim().split("\n");
    assert.deepEqual(
      counts,
      names.map((name) => lines(name).length),
    );
    assert.ok(refusal.includes(names.join(", ")));
  });

  test("Node reads a shipped list in another language, by that language's habits", async () => {
    const [spanish, german, refusal] =
      await node(`import { shippedList } from "evil-hangman/engine";
      const lists = [shippedList("easy", { language: "es-MX" }), shippedList("standard", "de")];
      const infos = (await Promise.all(lists)).map((list) => list.info());
      const refusal = await shippedList("easy", { language: "sv" }).catch(({ message }) => message);
      console.log(JSON.stringify([...infos, refusal]));`);
    assert.deepEqual([spanish.language, spanish.alphabet.join("")], ["es", LANGUAGES.es.alphabet]);
    assert.equal(german.alphabet.join(""), LANGUAGES.de.alphabet);
    assert.match(refusal, /no language called "sv". Choose one of: en, es/);
  });

  test("the types have each attribute and member of the element, and no other", async () => {
    const union = (names) => names.map((name) => JSON.stringify(name)).join(" | ");
    const KINDS = {
      number: "number | null",
      flag: "boolean",
      json: "Record<string, string> | null",
    };
    const checks = ROWS.map(({ name, type: kind }) => {
      const property = `EvilHangman["${name}"]`;
      // A text may be narrowed to the values that the engine takes.
      const [actual, expected] =
        kind === "text" || kind === "words"
          ? [`(${property} | string)`, "string | null"]
          : [property, KINDS[kind] ?? `${union(kind)} | null`];
      return `const ${name}Is: Same<${actual}, ${expected}> = true;`;
    });
    const members = Object.getOwnPropertyNames(EvilHangman.prototype).filter(
      (name) => !/^constructor$|Callback$/.test(name),
    );
    await typeCheck(`import type { EvilHangman } from "evil-hangman";
      import type { ShippedLanguage, ShippedList } from "evil-hangman/engine";
      type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;
      type Own = Exclude<keyof EvilHangman, keyof HTMLElement>;
      type Actual = ${union(members)};
      declare function none<_ extends never>(): void;
      none<Exclude<Own, Actual>>();
      none<Exclude<Actual, keyof EvilHangman>>();
      const lists: Same<ShippedList, ${union(Object.keys(LANGUAGES.en.lists))}> = true;
      const languages: Same<ShippedLanguage, ${union(Object.keys(LANGUAGES))}> = true;
      ${checks.join("\n")}`);
  });

  test("JSX can write the element, and not with a wrong value", () =>
    typeCheck(`import "evil-hangman";
      <evil-hangman min-length="5" lives={3} words={["otter"]} stealth theme="dark"
        onhangman-end={({ detail }) => detail.misses.toFixed()} />;
      // @ts-expect-error
      <evil-hangman theme="pink" />;`));

  test("the types follow a host's code, and refuse its mistakes", async () => {
    await typeCheck(`import type { HangmanMessage } from "evil-hangman";
      import init, { Game, shippedList, type View } from "evil-hangman/engine";
      const game = document.createElement("evil-hangman");
      game.words = ["otter", "heron"];
      const view: View = await game.guess("e");
      game.addEventListener("hangman-end", ({ detail }) => detail.misses.toFixed());
      // @ts-expect-error
      document.addEventListener("hangman-error", ({ detail }) => detail.misses);
      // @ts-expect-error
      game.opponent = "nice";
      const told = (sent: HangmanMessage) => sent.type === "hangman-end" && sent.detail.word;
      const loaded: void = await init();
      const words = await shippedList("easy");
      const pattern: string = new Game(words, { length: 4 }).guess("e").pattern;
      // @ts-expect-error
      new Game(words, { lenght: 4 });`);
    for (const file of ["npm/element.d.ts", "npm/engine.d.ts", "www/pkg/evil_hangman.d.ts"]) {
      const types = readFileSync(join(project, "node_modules/evil-hangman", file), "utf8");
      // `InitOutput` is wasm-bindgen's account of the raw exports, which the package never returns.
      const ours = types.replace(/\/\*[^]*?\*\/|export interface InitOutput {[^}]*}/g, "");
      assert.doesNotMatch(ours, /\bany\b/, file);
    }
  });
});
