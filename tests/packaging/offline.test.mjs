// The installed page: offline, across releases, and when the server misbehaves.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/lib/chromium.mjs";
import { EDITING, serve } from "../../scripts/lib/static-server.mjs";
import { useEverything, viewAfter } from "../browser/support/play.mjs";
import { useSite } from "../browser/support/site.mjs";
import { pickSample } from "../browser/support/workbook.mjs";
import { sees } from "../browser/support/game.mjs";
import { built, filesIn, marked, marksOf, replace, visitOnce, whole } from "./support/offline.mjs";
import { copyOf, folder } from "./support/scratch.mjs";
import { until } from "./support/webdriver.mjs";

const site = useSite();
const NOTICE = "<!doctype html><title>Another</title><p>Back soon.</html>";

for (const [name, release] of [
  ["www", async (name) => marked(name)],
  ["dist/embed", built],
]) {
  describe(name, () => {
    test("after one visit, all of it works with the server stopped", async (t) => {
      const { server, first, open } = await visitOnce(site, t, copyOf(name));
      await server.close();
      await first.close();
      const page = await open("?from=home-screen");
      await useEverything(page);
      await sees(await pickSample(page, "sheets.xlsx"), "5 words read");
      const linked = await open("index.html#words=ibis");
      assert.equal((await viewAfter(linked)).pattern, "****");
      assert.deepEqual([first.errors, page.errors, linked.errors], [[], [], []]);
    });

    test("a new release comes in behind one load and shows at the next; open tabs keep theirs", async (t) => {
      const root = await release("one");
      const { server, profile, first, open, visit } = await visitOnce(site, t, root);
      replace(root, await release("two"));
      const [second, third] = [await visit(), await visit()];
      assert.deepEqual(await marksOf(third), whole("two"));

      // The browser stops an idle worker, which then has only what it stored.
      const tools = await profile.newCDPSession(first);
      await tools.send("ServiceWorker.enable");
      await tools.send("ServiceWorker.stopAllWorkers");
      await tools.send("Network.clearBrowserCache");
      assert.deepEqual(await marksOf(first), whole("one"));
      assert.deepEqual(await marksOf(second), whole("one"));
      await server.close();
      assert.deepEqual(await marksOf(await open()), whole("two"));
    });

    test("a return waits for no answer from the server", async (t) => {
      const { server, open } = await visitOnce(site, t, await release("one"));
      await server.close();
      let abandoned = 0;
      const silent = createServer((_, response) => response.on("close", () => abandoned++));
      silent.listen(new URL(server.url).port, "127.0.0.1");
      t.after(() => silent.close().closeAllConnections());
      assert.deepEqual(await marksOf(await open()), whole("one"));
      assert.equal(abandoned, 0);
    });
  });
}

const DAMAGES = {
  "WebAssembly that is missing": [/\.wasm$/, () => null],
  "WebAssembly that is cut short": [/\.wasm$/, (bytes) => bytes.subarray(0, 9000)],
  "an empty script": [/index-.*\.js$/, () => ""],
  "a dialog that is cut short": [/settings-panel-.*\.js$/, (bytes) => bytes.subarray(0, 900)],
  "a page that is cut short": [/index\.html$/, (bytes) => bytes.subarray(0, -20)],
};
for (const [name, [pattern, damage]] of Object.entries(DAMAGES)) {
  test(`an upload with ${name} is not kept, and the finished one is`, async (t) => {
    const [root, next, files] = [await built("one"), await built("two"), {}];
    const { visit } = await visitOnce(site, t, root, { files });
    cpSync(next, root, { recursive: true });
    for (const file of filesIn(next, pattern)) files[file] = damage(readFileSync(join(next, file)));
    await visit();
    assert.deepEqual(await marksOf(await visit()), whole("one"));
    for (const file of Object.keys(files)) delete files[file];
    await visit();
    assert.deepEqual(await marksOf(await visit()), whole("two"));
  });
}

test("the worker of version 0.1 stores all of a new folder, and hands over", async (t) => {
  const root = await built("one");
  const released = readFileSync(new URL("./support/worker-0.1.js.txt", import.meta.url));
  const files = { "service-worker.js": released };
  const { server, open, visit } = await visitOnce(site, t, root, { files });
  const stored = await (
    await visit()
  ).evaluate(async () => {
    const copies = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(copies.map((copy) => copy.keys()))).flat().map(({ url }) => url);
  });
  const needed = filesIn(root, /^modules.(?!embed).*\.js$|\.wasm$|^words.[^/]*\.txt$/);
  assert.deepEqual(
    needed.filter((path) => !stored.includes(server.url + path)),
    [],
  );

  delete files["service-worker.js"];
  replace(root, await built("two"));
  const page = await open();
  await page.evaluate(async () => {
    const changed = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await server.close();
  assert.deepEqual(await marksOf(await open()), whole("two"));
});

test("a first visit that gets an empty script says so", async (t) => {
  const root = copyOf("dist/embed");
  const files = Object.fromEntries(filesIn(root, /game-.*\.js$/).map((name) => [name, ""]));
  const server = await serve({ root, files });
  t.after(server.close);
  // The script that imports from the empty one throws, which a profile of `site` would not let pass.
  const page = await site.browser.newPage();
  t.after(() => page.close());
  await page.goto(server.url);
  await page.getByText("scripts did not load").waitFor();
});

test("a copy that failed is tried again in the same visit", async (t) => {
  const root = copyOf("dist/embed");
  const [large] = filesIn(root, /large-/);
  const files = { [large]: "cut\n" };
  const { server, first, open, settled } = await visitOnce(site, t, root, { files });
  delete files[large];
  const isKept = () => first.evaluate(() => caches.match("index.html").then(Boolean));
  assert.equal(await isKept(), false);
  await first.locator("evil-hangman").evaluate((game) => game.newGame());
  await until("the copy", isKept);
  await settled();
  await server.close();
  assert.equal((await viewAfter(await open("#list=large&length=4"))).pattern, "****");
});

test("under scripts/serve an edit or a missing file shows at once, and the copy still works", async (t) => {
  const root = marked("one");
  const headers = { ...EDITING, "Cache-Control": "no-cache" };
  const { server, open, visit } = await visitOnce(site, t, root, { headers });
  replace(root, marked("two"));
  assert.deepEqual(await marksOf(await visit()), whole("two"));
  appendFileSync(join(root, "page/main.js"), 'import "./misspelt.js";');
  await (await visit()).getByText("scripts did not load").waitFor();
  await server.close();
  assert.deepEqual(await marksOf(await open()), whole("two"));
});

test("a notice of maintenance does not end offline play, and shows only if it lasts a day", async (t) => {
  const root = await built("one");
  const { server, open, visit, later } = await visitOnce(site, t, root);
  await server.close();
  const notice = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(NOTICE),
  ).listen(new URL(server.url).port, "127.0.0.1");
  const stop = () => notice.close().closeAllConnections();
  t.after(stop);
  await visit();
  assert.deepEqual(await marksOf(await visit()), whole("one"));
  await later(2);
  assert.equal(await (await visit()).title(), "Another");
  stop();
  assert.deepEqual(await marksOf(await open()), whole("one"));
});

const registrations = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

test("another site that takes the address shows at the next load, and has it alone after a week", async (t) => {
  const root = copyOf("dist/embed");
  const { visit, later } = await visitOnce(site, t, root);
  replace(root, folder({ "index.html": NOTICE }));
  await visit();
  const page = await visit();
  assert.deepEqual([await page.title(), await registrations(page)], ["Another", 1]);
  await later(8);
  assert.equal(await registrations(await visit()), 0);
});

test("a site that deletes the worker is rid of it", async (t) => {
  const root = copyOf("dist/embed");
  const { visit } = await visitOnce(site, t, root);
  rmSync(join(root, "service-worker.js"));
  await visit();
  const page = await visit();
  await viewAfter(page);
  assert.equal(await page.evaluate(() => navigator.serviceWorker.controller), null);
});

test("an old copy is deleted once its tabs have closed, and other caches are not", async (t) => {
  const root = await built("one");
  const { first, visit, later } = await visitOnce(site, t, root);
  await first.evaluate(() => caches.open("a neighbour's"));
  const before = await first.evaluate(() => caches.keys());
  await first.close();
  replace(root, await built("two"));
  await (await visit()).close();
  await later(1);
  const after = await (await visit()).evaluate(() => caches.keys());
  assert.equal(after.length, before.length);
  assert.equal(after.filter((name) => !before.includes(name)).length, 1);
  assert.ok(after.includes("a neighbour's"));
});

test("the worker is not fetched before the game has started", async (t) => {
  const server = await serve({ root: copyOf("dist/embed") });
  t.after(server.close);
  const page = await (await site.profile(t, { serviceWorkers: "allow" })).newPage();
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(server.url);
  await page.getByText("The game cannot start").waitFor();
  assert.ok(!server.requests.includes("/service-worker.js"));
});

test("Chromium finds the page installable, as Hangman", async (t) => {
  // A private profile installs nothing.
  const profile = await chromium.launchPersistentContext(folder(), {
    executablePath: findChromium(),
  });
  t.after(() => profile.close());
  const page = await profile.newPage();
  await page.goto(site.url);
  const tools = await profile.newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
  const { name, icons } = JSON.parse((await tools.send("Page.getAppManifest")).data);
  assert.equal(name, "Hangman");
  for (const { src, sizes } of icons.filter(({ src }) => src.endsWith(".png"))) {
    const png = readFileSync(new URL(`../../www/${src}`, import.meta.url));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
