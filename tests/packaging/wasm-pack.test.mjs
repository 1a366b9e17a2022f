// What a newcomer gets from a plain `wasm-pack build`, with none of the project's scripts.

import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { serve } from "../../scripts/lib/static-server.mjs";
import { playToEnd } from "../browser/support/play.mjs";
import { POLICY, useSite } from "../browser/support/site.mjs";
import { playWorkbook, shareWorkbook } from "../browser/support/workbook.mjs";
import { freshRepository, run, sharedTarget } from "./support/scratch.mjs";
import { buildAndServe, viteProject } from "./support/vite.mjs";

const site = useSite();
let checkout;
before(async () => {
  checkout = await freshRepository();
  await run(checkout, ["wasm-pack", "build"], { env: sharedTarget("wasm") });
});

test("a bundler imports pkg/", async (t) => {
  const project = viteProject("<output></output>", {
    "main.js": `import { Game, WordList } from "evil-hangman";
      const game = new Game(new WordList("heron"));
      for (const letter of "heron") game.guess(letter);
      document.querySelector("output").textContent = game.view().status;`,
  });
  cpSync(join(checkout, "pkg"), join(project, "node_modules/evil-hangman"), { recursive: true });
  const page = await site.open(t, await buildAndServe(t, project));
  assert.equal(await page.locator("output:not(:empty)").textContent(), "won");
});

test("with the repository's root served, /www/ plays from pkg/, again after a reload, and takes a workbook", async (t) => {
  assert.ok(!existsSync(join(checkout, "www/pkg")));
  const server = await serve({ root: checkout, headers: { "Content-Security-Policy": POLICY } });
  t.after(server.close);
  const page = await site.open(t, `${server.url}www/`, { serviceWorkers: "allow" });
  const { word } = await playToEnd(page);
  assert.ok(server.requests.includes("/pkg/evil_hangman_bg.wasm"));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  assert.equal((await playToEnd(page)).word, word);
  await playWorkbook(await site.open(t, await shareWorkbook(page)));
});
