// Times a first visit to dist/embed/ on slow 4G, until the game can be played, against its floor:
// two round trips and the bytes. Then times a return to the stored copy on a slower line.
// Usage: node benches/first-load.mjs [RUNS] [FOLDER]
// FOLDER is another build to time in the same run, such as the last release's dist/embed/.

import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../scripts/lib/chromium.mjs";
import { serve } from "../scripts/lib/static-server.mjs";
import { PUPIL_LINK } from "../tests/packaging/support/pupil-link.mjs";

/** @import { BrowserContext, Page } from "playwright-core" */

const RUNS = Number(process.argv[2] ?? 5);
const FOLDERS = ["dist/embed", ...process.argv.slice(3)];
const [ROUND_TRIP_MS, BYTES_A_MS] = [150, 200];
const RETURN_MS = 400;

/** Serves a folder, and on another origin two pages that embed its element. @param {string} folder */
async function publish(folder) {
  const headers = { "Access-Control-Allow-Origin": "*", "Timing-Allow-Origin": "*" };
  const site = await serve({ root: folder, gzip: true, headers });
  const start = `<!doctype html><link rel="icon" href="data:,">`;
  const element = `<script type="module" src="${site.url}evil-hangman.js"></script><evil-hangman></evil-hangman>`;
  // An earlier release has no such script, and its snippet names none.
  const headStart = existsSync(`${folder}/head-start.js`)
    ? `<script async crossorigin src="${site.url}head-start.js"></script>`
    : "";
  const host = await serve({
    files: { "index.html": start + headStart + element, "bare.html": start + element },
  });
  return { folder, site, host };
}

/** @typedef {{ link?: string, locale?: string, embedded?: boolean }} Scene */
/** @type {Record<string, Scene>} */
const SCENES = {
  "The page": {},
  "The page in Russian": { locale: "ru" },
  "A shared link": { link: "#level=hard&seed=7" },
  "A pupil's link": { link: PUPIL_LINK },
  "The daily puzzle": { link: "#daily=2026-12-01" },
  "The element": { embedded: true },
  "The element without `head-start.js`": { embedded: true, link: "bare.html" },
};

/** @param {BrowserContext} profile */
async function timedPage(profile) {
  const page = await profile.newPage();
  await page.addInitScript(() => {
    const started = new Promise((resolve) =>
      addEventListener("hangman-start", () => resolve(performance.now()), { capture: true }),
    );
    Object.assign(globalThis, { started });
  });
  return page;
}

/** Milliseconds from the page's request to its first game. @type {(page: Page) => Promise<number>} */
const startOf = (page) => page.evaluate(() => Reflect.get(globalThis, "started"));

/**
 * @param {Awaited<ReturnType<typeof publish>>} build
 * @param {Scene} scene
 * @param {number} slowdown Of the processor.
 */
async function firstVisit({ site, host }, { link = "", locale = "en", embedded }, slowdown) {
  const profile = await browser.newContext({ locale, viewport: { width: 360, height: 640 } });
  const page = await timedPage(profile);
  const tools = await profile.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_MS * 1000,
    uploadThroughput: BYTES_A_MS * 500,
  });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto((embedded ? host : site).url + link, { waitUntil: "commit" });
  const end = await startOf(page);
  const files = await page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) =>
      performance.getEntriesByType(type).map((entry) => entry.toJSON()),
    ),
  );
  await profile.close();
  // A host's own page is no part of the game's load.
  const ours = files.filter(({ name, startTime }) => name.startsWith(site.url) && startTime < end);
  const bytes = ours.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  const time = end - Math.min(...ours.map(({ startTime }) => startTime));
  if (process.env.WATERFALL) console.table(ours, ["name", "startTime", "responseEnd"]);
  return { time, bytes, files: ours.length };
}

/** @param {string} folder */
async function returnTo(folder) {
  let delay = 0;
  const server = await serve({ root: folder, hold: () => sleep(delay) });
  const profile = await browser.newContext();
  const first = await profile.newPage();
  await first.goto(server.url);
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  delay = RETURN_MS;
  const [best] = await quickest([folder], async () => {
    const page = await timedPage(profile);
    await page.goto(server.url, { waitUntil: "commit" });
    return { time: await startOf(page).finally(() => page.close()) };
  });
  await Promise.all([profile.close(), server.close()]);
  return best.time;
}

/**
 * The quickest run of each subject, as other work on the machine only ever adds time. The subjects
 * take turns, so that a busy spell slows them alike.
 * @template S
 * @template {{ time: number }} T
 * @param {S[]} subjects
 * @param {(subject: S) => Promise<T>} run
 */
async function quickest(subjects, run) {
  /** @type {T[]} */
  const best = [];
  for (let turn = 0; turn < RUNS; turn++) {
    for (const [index, subject] of subjects.entries()) {
      const result = await run(subject);
      if (!turn || result.time < best[index].time) best[index] = result;
    }
  }
  return best;
}

/** @param {number} ms */
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

const builds = await Promise.all(FOLDERS.map(publish));
const browser = await launch();
try {
  console.log(
    "| First visit | Files | Size | Floor | Time | Over floor | Processor ÷ 4 | Over floor |",
  );
  console.log("|---|--:|--:|--:|--:|--:|--:|--:|");
  for (const [name, scene] of Object.entries(SCENES)) {
    const usual = await quickest(builds, (build) => firstVisit(build, scene, 1));
    const slow = await quickest(builds, (build) => firstVisit(build, scene, 4));
    for (const [index, { files, bytes }] of usual.entries()) {
      const floor = 2 * ROUND_TRIP_MS + bytes / BYTES_A_MS;
      const times = [usual[index], slow[index]].flatMap(({ time }) => [
        seconds(time),
        (time / floor).toFixed(2),
      ]);
      const title = index ? `… from ${builds[index].folder}` : name;
      const size = `${Math.round(bytes / 1000)} KB`;
      console.log(`| ${[title, files, size, seconds(floor), ...times].join(" | ")} |`);
    }
  }
  for (const folder of [...FOLDERS, "www"])
    console.log(
      `A return to ${folder}, at ${RETURN_MS} ms a request: ${seconds(await returnTo(folder))}`,
    );
} finally {
  await Promise.all(
    [browser, ...builds.flatMap(({ site, host }) => [site, host])].map((one) => one.close()),
  );
}
