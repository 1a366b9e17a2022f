// Releases that can be told apart, and visits to them with the service worker on.

import { appendFileSync, cpSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeFolder } from "../../../scripts/dist/folder.mjs";
import { serve } from "../../../scripts/lib/static-server.mjs";
import { errorsOf, openDialog, viewAfter } from "../../browser/support/play.mjs";
import { POLICY, ROOT } from "../../browser/support/site.mjs";
import { folder } from "./scratch.mjs";

/** As GitHub Pages does, it lets the browser keep each file for ten minutes without asking. */
const HEADERS = { "Content-Security-Policy": POLICY, "Cache-Control": "max-age=600" };

export const filesIn = (root, pattern) =>
  readdirSync(root, { recursive: true }).filter((name) => pattern.test(name));

/** What the build of the folder reads. */
const SOURCES = ["www", "npm", "scripts/dist", "LICENSE"];

/** A copy of www/, in a checkout, whose first script, dialog and WebAssembly each bear a release's name. */
export function marked(release) {
  const checkout = folder();
  for (const path of SOURCES) cpSync(ROOT + path, join(checkout, path), { recursive: true });
  const www = join(checkout, "www");
  const mark = (part) => `globalThis.marks = { ...globalThis.marks, ${part}: "${release}" };`;
  appendFileSync(join(www, "evil-hangman.js"), mark("script"));
  appendFileSync(join(www, "features/settings/panel.js"), mark("dialog"));
  // A custom section, named for the release.
  const section = [0, release.length + 1, release.length, ...Buffer.from(release)];
  for (const name of filesIn(www, /\.wasm$/))
    appendFileSync(join(www, name), Uint8Array.from(section));
  return www;
}

const builds = new Map();

/** A copy of the folder that is built from `marked(release)`. */
export async function built(release) {
  if (!builds.has(release)) {
    builds.set(release, folder());
    await makeFolder(dirname(marked(release)), builds.get(release));
  }
  const copy = folder();
  cpSync(builds.get(release), copy, { recursive: true });
  return copy;
}

/** The releases that a tab's parts come from. */
export async function marksOf(page) {
  await viewAfter(page);
  await openDialog(page, ".settings", "Settings");
  await page.keyboard.press("Escape");
  return page.evaluate(() => globalThis.marks);
}

export const whole = (release) => ({ script: release, dialog: release, wasm: release });

function noteWasmRelease() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    const has = (name) => WebAssembly.Module.customSections(made.module, name).length;
    globalThis.marks = { ...globalThis.marks, wasm: ["one", "two"].find(has) };
    return made;
  };
}

/**
 * Serves a folder, and visits it once.
 * @returns Among others `settled`, which waits until the worker has finished its updates, and
 *   `later`, which moves its clock on by some days.
 */
export async function visitOnce(site, t, root, { headers, files, locale, path } = {}) {
  const base = "/games/hangman/";
  const server = await serve({ root, base, files, headers: { ...HEADERS, ...headers } });
  t.after(server.close);
  const profile = await site.profile(t, { serviceWorkers: "allow", ...(locale && { locale }) });
  await profile.addInitScript(noteWasmRelease);
  const open = async (path = "") => {
    const page = await profile.newPage();
    // Offline, an ending does without its word's meaning, and the browser logs the failed request.
    const errors = errorsOf(page, "/words/meanings/");
    await page.goto(server.url + path);
    return Object.assign(page, { errors });
  };
  const first = await open(path);
  // The worker takes over once it has a copy, which in www/ is some hundred files.
  await first.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  const worker = () => profile.serviceWorkers().at(-1);
  const settled = () => worker().evaluate(() => globalThis.inTurn(async () => {}));
  const later = (days) =>
    worker().evaluate((days) => {
      const then = Date.now() + days * 86_400_000;
      Date.now = () => then;
    }, days);
  await settled();
  /** Opens a tab, and waits for the update behind it. */
  const visit = async (path) => {
    const page = await open(path);
    await settled();
    return page;
  };
  return { server, profile, first, open, visit, settled, later };
}

export function replace(root, release) {
  for (const name of readdirSync(root)) rmSync(join(root, name), { recursive: true });
  cpSync(release, root, { recursive: true });
}
