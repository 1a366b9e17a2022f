// The installed page: offline, and across releases.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import { chromium } from "playwright-core";
import { makeFolder } from "../../scripts/dist/folder.mjs";
import { findChromium } from "../../scripts/lib/chromium.mjs";
import { serve } from "../../scripts/lib/static-server.mjs";
import { errorsOf, openDialog, useEverything, viewAfter } from "../browser/support/play.mjs";
import { POLICY, useSite } from "../browser/support/site.mjs";
import { copyOf, folder } from "./support/scratch.mjs";

const site = useSite();
/** As GitHub Pages does, it lets the browser keep each file for ten minutes without asking. */
const headers = { "Content-Security-Policy": POLICY, "Cache-Control": "max-age=600" };

/** A copy of www/ whose first script, dialog and WebAssembly each bear a release's name. */
function marked(release) {
  const www = copyOf("www");
  const mark = (part) => `globalThis.marks = { ...globalThis.marks, ${part}: "${release}" };`;
  appendFileSync(join(www, "element/element.js"), mark("script"));
  appendFileSync(join(www, "panels/settings.js"), mark("dialog"));
  // A custom section, named for the release.
  const section = [0, release.length + 1, release.length, ...Buffer.from(release)];
  appendFileSync(join(www, "pkg/evil_hangman_bg.wasm"), Uint8Array.from(section));
  return www;
}

/** The releases that a tab's parts come from. */
async function marksOf(page) {
  await viewAfter(page);
  await openDialog(page, ".settings", "Settings");
  await page.keyboard.press("Escape");
  return page.evaluate(() => globalThis.marks);
}
const whole = (release) => ({ script: release, dialog: release, wasm: release });

function noteWasmRelease() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    const has = (name) => WebAssembly.Module.customSections(made.module, name).length;
    globalThis.marks = { ...globalThis.marks, wasm: ["one", "two"].find(has) };
    return made;
  };
}

/** Serves a folder, and visits it once. */
async function visitOnce(t, root, base = "/games/hangman/") {
  const server = await serve({ root, base, headers });
  t.after(server.close);
  const profile = await site.profile(t, { serviceWorkers: "allow" });
  await profile.addInitScript(noteWasmRelease);
  const open = async (path = "") => {
    const page = await profile.newPage();
    const errors = errorsOf(page);
    await page.goto(server.url + path);
    return Object.assign(page, { errors });
  };
  const first = await open();
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  return { server, profile, first, open };
}

function replace(root, release) {
  for (const name of readdirSync(root)) rmSync(join(root, name), { recursive: true });
  cpSync(release, root, { recursive: true });
}

async function built(www) {
  const out = folder();
  await makeFolder(www, out);
  return out;
}

for (const [name, release] of [
  ["www", async (name) => marked(name)],
  ["dist/embed", (name) => built(marked(name))],
]) {
  describe(name, () => {
    test("after one visit, all of it works with the server stopped", async (t) => {
      const { server, first, open } = await visitOnce(t, copyOf(name));
      await server.close();
      await first.close();
      const page = await open("?from=home-screen");
      assert.ok((await useEverything(page)).includes("Embed"));
      const linked = await open("index.html#length=4");
      assert.equal((await viewAfter(linked)).pattern, "****");
      assert.deepEqual([first.errors, page.errors, linked.errors], [[], [], []]);
    });

    test("a new release shows at the next load, and open tabs keep theirs", async (t) => {
      const root = await release("one");
      const { server, profile, first, open } = await visitOnce(t, root);
      const [second, reloaded] = [await open(), await open()];
      assert.deepEqual(await marksOf(reloaded), whole("one"));
      replace(root, await release("two"));
      await reloaded.reload();
      assert.deepEqual(await marksOf(reloaded), whole("two"));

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
  });
}

test("a release that is half uploaded leaves the old one in place", async (t) => {
  const root = await built(marked("one"));
  const { open } = await visitOnce(t, root);
  const next = await built(marked("two"));
  cpSync(next, root, { recursive: true, filter: (path) => !path.endsWith(".wasm") });
  assert.deepEqual(await marksOf(await open()), whole("one"));
  cpSync(next, root, { recursive: true });
  assert.deepEqual(await marksOf(await open()), whole("two"));
});

test("a developer sees a missing file, and keeps the copy that worked", async (t) => {
  const root = marked("one");
  const { server, open } = await visitOnce(t, root, "/");
  appendFileSync(join(root, "page/main.js"), 'import "./misspelt.js";');
  await (await open()).getByText("scripts did not load").waitFor();
  await server.close();
  assert.deepEqual(await marksOf(await open()), whole("one"));
});

test("a server that never answers is as good as none", async (t) => {
  const { server, open } = await visitOnce(t, marked("one"));
  await server.close();
  const silent = createServer(() => {}).listen(new URL(server.url).port, "127.0.0.1");
  t.after(() => silent.close().closeAllConnections());
  assert.deepEqual(await marksOf(await open()), whole("one"));
});

test("another site that takes the address gets it", async (t) => {
  const root = copyOf("www");
  const { open } = await visitOnce(t, root, "/");
  replace(root, folder({ "index.html": "<title>Another</title>" }));
  const page = await open();
  // Until then the browser's own cache has the page.
  await page.reload();
  assert.equal(await page.title(), "Another");
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
});

test("an old copy is deleted once its tabs have closed, and other caches are not", async (t) => {
  const root = marked("one");
  const { profile, first, open } = await visitOnce(t, root);
  await first.evaluate(() => caches.open("a neighbour's"));
  const before = await first.evaluate(() => caches.keys());
  await first.close();
  await profile.serviceWorkers()[0].evaluate(() => {
    const tomorrow = Date.now() + 86_400_000;
    Date.now = () => tomorrow;
  });
  replace(root, marked("two"));
  const page = await open();
  const after = await page.evaluate(async (count) => {
    while ((await caches.keys()).length > count) await new Promise(requestAnimationFrame);
    return caches.keys();
  }, before.length);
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
