// Plays the page offline, and keeps releases apart.
//
// Each time the page opens, the worker brings its copy of the site up to date, and pins the tab to
// that copy for life. A copy is stored whole or not at all. Its files are found by following what
// index.html names, so there is no list that a build could leave stale.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
/** Starts the names of this site's caches. One origin may hold the game in several folders. */
const PREFIX = `hangman ${HOME} `;
const PINS = `${PREFIX}pins`;
/** The pin that names the copy to use when the server cannot be reached. */
const NEWEST = "newest";

/** How long an opening page waits for the server's first answer, and for a whole release. */
const ANSWER_MS = 3_000;
const RELEASE_MS = 10_000;
/** A tab that is still opening, or waits in the back-forward cache, is not listed as a client. */
const UNLISTED_MS = 3_600_000;

/** scripts/build puts a hash of the content in a name, so such a file never changes. */
const HASHED = /-[A-Z\d]{8}\.\w+$/;
/** How each type of file names others. @type {Record<string, RegExp>} */
const REFERENCES = {
  html: /<(?:link|script|img)\b[^>]*?\b(?:href|src)="([^"]+)"/g,
  webmanifest: /"src":\s*"([^"]+)"/g,
  js: /\b(?:from|import)[\s(]*["'](\.\.?\/[^"']+)["']|new URL\(\s*["']([^"']+)["'],\s*import\.meta\.url/g,
};

/** The server did not give a whole release, so the newest copy has to do. */
class Unavailable extends Error {}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  // If this fails, the next visit tries again.
  event.waitUntil(update().catch(() => {}));
});

worker.addEventListener("activate", (event) => event.waitUntil(adoptTabs()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  if (request.mode !== "navigate") event.respondWith(answer(request, copyOf(event.clientId)));
  else if (fileOf(request.url) === PAGE) event.respondWith(answer(request, chooseCopy(event)));
});

/** @param {string} url */
const fileOf = (url) => url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");

/**
 * @param {Request} request
 * @param {Promise<string | undefined>} copy Without one, the server answers.
 */
async function answer(request, copy) {
  const cacheName = await copy.catch(() => undefined);
  const kept = cacheName && (await caches.match(fileOf(request.url), { cacheName }));
  return kept || fetch(request);
}

/** Pins an opening tab: to the server's release if it comes in time. @param {FetchEvent} event */
async function chooseCopy(event) {
  const updated = checkServer().then(update);
  event.waitUntil(updated.then(sweep, () => {}));
  const late = new Promise((_, reject) => setTimeout(reject, RELEASE_MS, new Unavailable()));
  /** @type {string | undefined} */
  const copy = await Promise.race([updated, late]).catch((error) =>
    // A site that lacks a file, or that does not fit in storage, is shown as the server has it.
    error instanceof Unavailable ? copyOf(NEWEST) : undefined,
  );
  await pin(event.resultingClientId, copy);
  return copy;
}

/** Takes on the tabs that were opened before there was a worker. */
async function adoptTabs() {
  for (const { id, url } of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (fileOf(url) === PAGE && !(await readPin(id))) await pin(id, await copyOf(NEWEST));
  }
  await worker.clients.claim();
}

/** Rejects if the server is silent, or if something else has taken the game's place on it. */
async function checkServer() {
  const signal = AbortSignal.timeout(ANSWER_MS);
  if (await download(worker.location.href, signal)) return;
  await worker.registration.unregister();
  throw new Error("The game has left this address.");
}

/** Stores the server's release as the newest copy, and returns the copy's name. */
async function update() {
  const newest = await copyOf(NEWEST);
  const { name, files } = await crawl(newest);
  if (name === newest && (await caches.has(name))) return name;
  // A release that lands during a crawl leaves a mixture, which a second crawl does not repeat.
  if (name !== (await crawl()).name) throw new Unavailable();
  await inTurn(async () => {
    const copy = await caches.open(name);
    await Promise.all([...files].map(([url, response]) => copy.put(url, response)));
    await pin(NEWEST, name);
  });
  return name;
}

/**
 * Every file that the page can ask for, under a name made from their contents.
 * @param {string} [cacheName] A copy to take hashed files from.
 */
async function crawl(cacheName) {
  /** @type {Map<string, Response>} */
  const files = new Map();
  /** @type {Map<string, string>} */
  const digests = new Map();

  /** @param {string} url */
  async function visit(url) {
    if (!url.startsWith(HOME) || digests.has(url)) return;
    digests.set(url, "");
    const hashed = HASHED.test(url);
    const kept = hashed && cacheName && (await caches.match(url, { cacheName }));
    const response = kept || (await download(url));
    // A hashed file is missing only while a release is being uploaded.
    if (!response) throw hashed ? new Unavailable() : new Error(`${url} is missing.`);
    const bytes = await response.clone().arrayBuffer();
    files.set(url, response);
    digests.set(url, await digest(bytes));
    await Promise.all(namedIn(url, bytes).map(visit));
  }

  await visit(PAGE);
  const summary = new TextEncoder().encode([...digests].sort().join());
  return { name: PREFIX + (await digest(summary)), files };
}

/**
 * @param {string} url
 * @param {ArrayBuffer} bytes
 */
function namedIn(url, bytes) {
  const pattern = REFERENCES[url.slice(url.lastIndexOf(".") + 1)];
  if (!pattern) return [];
  // Documentation comments import types, which the page never asks for.
  const text = new TextDecoder().decode(bytes).replace(/\/\*\*\s[^]*?\*\//g, "");
  return [...text.matchAll(pattern)].map((found) => new URL(found[1] ?? found[2], url).href);
}

/**
 * The server's present version of a file, read to its end; `null` if it has none.
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
async function download(url, signal) {
  try {
    const response = await fetch(url, { cache: "no-cache", signal });
    const { status } = response;
    const headers = new Headers(response.headers);
    // Otherwise the browser's memory could answer a later tab without asking this worker.
    headers.set("Cache-Control", "no-cache");
    headers.delete("Vary");
    // Many servers answer for a missing file with their front page.
    const isFrontPage = url !== PAGE && headers.get("Content-Type")?.startsWith("text/html");
    if (status === 404 || (status === 200 && isFrontPage)) return null;
    // A new response, as a page cannot open from one that was redirected.
    if (status === 200) return new Response(await response.arrayBuffer(), { headers });
  } catch (cause) {
    throw new Unavailable(url, { cause });
  }
  throw new Unavailable(url);
}

/** @param {BufferSource} bytes */
async function digest(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/** Pins are stored, as the browser stops an idle worker. @param {string} id */
const pinKey = (id) => `${HOME}?tab=${id}`;

/**
 * @param {string} id
 * @param {string | undefined} copy
 */
async function pin(id, copy) {
  const pins = await caches.open(PINS);
  await pins.put(pinKey(id), new Response(JSON.stringify({ id, copy, time: Date.now() })));
}

/** @typedef {{ id: string, copy?: string, time: number }} Pin */

/**
 * @param {string} id
 * @returns {Promise<Pin | undefined>}
 */
const readPin = async (id) => (await caches.match(pinKey(id), { cacheName: PINS }))?.json();

/** @param {string} id */
const copyOf = async (id) => (await readPin(id))?.copy;

/** Deletes the pins of closed tabs, and the copies that no pin names. */
function sweep() {
  return inTurn(async () => {
    const pins = await caches.open(PINS);
    const open = [NEWEST, ...(await worker.clients.matchAll()).map(({ id }) => id)];
    /** @type {Set<string | undefined>} */
    const needed = new Set([PINS]);
    for (const response of await pins.matchAll()) {
      const { id, copy, time } = /** @type {Pin} */ (await response.json());
      if (open.includes(id) || Date.now() - time < UNLISTED_MS) needed.add(copy);
      else await pins.delete(pinKey(id));
    }
    for (const name of await caches.keys()) {
      if (name.startsWith(PREFIX) && !needed.has(name)) await caches.delete(name);
    }
  });
}

let turn = Promise.resolve();

/** Keeps a sweep from deleting a copy that is half stored. @param {() => Promise<void>} work */
function inTurn(work) {
  return (turn = turn.then(work, work));
}
