// Times a first visit to dist/embed/ on slow 4G, until the game can be played, against its floor:
// two round trips and the bytes. Then times a return to the stored copy on a slower line.
// Usage: node benches/first-load.mjs [RUNS] [CHECKOUT]

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { launch } from "../scripts/lib/chromium.mjs";
import { serve } from "../scripts/lib/static-server.mjs";

/** @import { BrowserContext, Page } from "playwright-core" */

const [RUNS, CHECKOUT] = [Number(process.argv[2] ?? 5), process.argv[3] ?? "."];
const [ROUND_TRIP_MS, BYTES_A_MS] = [150, 200];
const RETURN_MS = 400;

const headers = { "Access-Control-Allow-Origin": "*", "Timing-Allow-Origin": "*" };
const site = await serve({ root: join(CHECKOUT, "dist/embed"), gzip: true, headers });
const host = await serve({
  files: {
    "index.html": `<!doctype html><link rel="icon" href="data:,">
      <script type="module" src="${site.url}evil-hangman.js"></script><evil-hangman></evil-hangman>`,
  },
});
const list = deflateSync(JSON.stringify({ words: "otter\nheron\nbadger\n" })).toString("base64url");

/** @type {Record<string, { url: string, locale?: string }>} */
const SCENES = {
  "The page": { url: site.url },
  "The page in Russian": { url: site.url, locale: "ru" },
  "A shared link": { url: `${site.url}#level=hard&seed=7` },
  "A link with a list": { url: `${site.url}#z=${list}` },
  "The daily puzzle": { url: `${site.url}#daily=2026-12-01` },
  "The element": { url: host.url },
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
 * @param {{ url: string, locale?: string }} scene
 * @param {number} slowdown Of the processor.
 */
async function firstVisit({ url, locale = "en" }, slowdown) {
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
  await page.goto(url, { waitUntil: "commit" });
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
  const server = await serve({ root: join(CHECKOUT, folder), hold: () => sleep(delay) });
  const profile = await browser.newContext();
  const first = await profile.newPage();
  await first.goto(server.url);
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  delay = RETURN_MS;
  const best = await quickest(async () => {
    const page = await timedPage(profile);
    await page.goto(server.url, { waitUntil: "commit" });
    return { time: await startOf(page).finally(() => page.close()) };
  });
  await Promise.all([profile.close(), server.close()]);
  return best.time;
}

/**
 * Other work on the machine only ever adds time, so the quickest run counts.
 * @template {{ time: number }} T
 * @param {() => Promise<T>} run
 */
async function quickest(run) {
  const results = [];
  while (results.length < RUNS) results.push(await run());
  return results.sort((a, b) => a.time - b.time)[0];
}

/** @param {number} ms */
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

const browser = await launch();
try {
  console.log(
    "| First visit | Files | Size | Floor | Time | Over floor | Processor ÷ 4 | Over floor |",
  );
  console.log("|---|--:|--:|--:|--:|--:|--:|--:|");
  for (const [name, scene] of Object.entries(SCENES)) {
    const usual = await quickest(() => firstVisit(scene, 1));
    const slow = await quickest(() => firstVisit(scene, 4));
    const floor = 2 * ROUND_TRIP_MS + usual.bytes / BYTES_A_MS;
    const times = [usual, slow].flatMap(({ time }) => [seconds(time), (time / floor).toFixed(2)]);
    const size = `${Math.round(usual.bytes / 1000)} KB`;
    console.log(`| ${[name, usual.files, size, seconds(floor), ...times].join(" | ")} |`);
  }
  for (const folder of ["dist/embed", "www"])
    console.log(
      `A return to ${folder}, at ${RETURN_MS} ms a request: ${seconds(await returnTo(folder))}`,
    );
} finally {
  await Promise.all([browser.close(), site.close(), host.close()]);
}
