// Starts the page from a stored copy, online or not, and brings that copy up to date behind it.
//
// A tab is pinned to one copy for life, so releases never mix. A copy is stored whole or not at
// all. Its files are found by following what index.html names, so there is no list that a build
// could leave stale. docs/distribution.md has the table of cases.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
/** Starts the names of this site's caches. One origin may hold the game in several folders. */
const PREFIX = `hangman ${HOME} `;
/** The cache of notes, which outlast the worker: the browser stops one that is idle. */
const NOTES = `${PREFIX}pins`;
/** The id of the note on the copy that an opening tab gets. */
const NEWEST = "newest";
/** The id of the note on whether the server has to be asked first. */
const SERVER = "server";
/** The id of the note on the languages that have been used. */
const USED = "used";

const DAY_MS = 86_400_000;
const DOWNLOAD_MS = 120_000;
/** How long an update waits for the game to start, and so to show which language it is in. */
const GREETING_MS = 2_000;
/** A tab that is still opening, or waits in the back-forward cache, is not listed as a client. */
const UNLISTED_MS = 3_600_000;

/** scripts/serve sends this header, so that an edit shows at the next reload. */
const EDITING = "Hangman-Editing";
/** The build puts a hash of the content in a name, so such a file never changes. */
const HASHED = /-([A-Z\d]{8}|[a-f\d]{10})\.\w+$/;
/** An ending does without its word's meaning, and all of them would double the copy. */
const MEANINGS = /\/words\/meanings\/[^/]+\.txt$/;
/** How each type of file names others. @type {Record<string, RegExp>} */
const REFERENCES = {
  html: /<(?:link|script|img)\b[^>]*?\b(?:href|src)="([^"]+)"/g,
  webmanifest: /"src":\s*"([^"]+)"/g,
  js: /\b(?:from|import)[\s(]*["'](\.\.?\/[^"']+)["']|new URL\(\s*["']([^"']+)["'],\s*import\.meta\.url/g,
};

/**
 * @typedef {object} Note
 * @property {string} id A tab's, or one of the three above.
 * @property {number} time When it was written.
 * @property {string} [copy] The name of a cache.
 * @property {string[]} [languages]
 * @property {number} [askFrom] From this time on, the copy is only for when the server is away.
 */

let greet = () => {};

/** Waits for a page's next message, which comes when its game has started. */
const greeting = () =>
  new Promise((resolve) => {
    greet = () => resolve(null);
    setTimeout(resolve, GREETING_MS);
  });

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(greeting().then(() => inTurn(completeCopy)));
});

worker.addEventListener("activate", (event) => event.waitUntil(adoptTabs()));

// The page sends the addresses that it has loaded, and again whenever a copy may now succeed.
worker.addEventListener("message", (event) => {
  event.waitUntil(inTurn(() => noteLanguages(event.data).then(completeCopy)));
  greet();
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  if (request.mode !== "navigate") event.respondWith(answer(request, event.clientId));
  else if (fileOf(request.url) === PAGE) {
    const page = openTab(event).catch(() => fetch(request));
    event.respondWith(page);
    const started = greeting();
    event.waitUntil(inTurn(() => started.then(update)));
  }
});

/** @param {string} url */
const fileOf = (url) => url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");

/**
 * @param {string} url
 * @param {string | undefined} cacheName
 */
const kept = async (url, cacheName) =>
  cacheName ? caches.match(fileOf(url), { cacheName }).catch(() => undefined) : undefined;

/** @param {FetchEvent} event */
async function openTab({ request, resultingClientId }) {
  const [{ copy }, { askFrom = Infinity }] = await Promise.all([read(NEWEST), read(SERVER)]);
  const served =
    askFrom <= Date.now() && (await fetch(request, { cache: "no-cache" }).catch(() => null));
  const page = !served && (await kept(PAGE, copy));
  await write(resultingClientId, { copy: page ? copy : undefined });
  return served || page || fetch(request);
}

/** The copy of each tab, as its note has it. @type {Map<string, string | undefined>} */
const pins = new Map();

/**
 * @param {Request} request
 * @param {string} tab
 */
async function answer(request, tab) {
  if (!pins.has(tab)) pins.set(tab, (await read(tab)).copy);
  const pinned = await kept(request.url, pins.get(tab));
  if (pinned) return pinned;
  // The newest copy may have a language that the tab's own lacks.
  const newest = await kept(request.url, (await read(NEWEST)).copy);
  if (!newest) return fetch(request);
  return HASHED.test(request.url) ? newest : fetch(request).catch(() => newest);
}

/** Takes on the tabs that were opened before there was a worker. */
async function adoptTabs() {
  const { copy } = await read(NEWEST);
  for (const { id, url } of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (fileOf(url) === PAGE && !(await read(id)).time) await write(id, { copy });
  }
  await worker.clients.claim();
}

/** The language whose words or texts a file holds. Every copy has the English texts. @param {string} url */
function languageOf(url) {
  const path = url.slice(HOME.length);
  const tag = path.match(/^(?:words|daily|locales)\/([a-z]{2,3})\//)?.[1];
  if (tag) return tag === "en" ? undefined : tag;
  return /^(words|daily)\/[^/]+\.txt$/.test(path) ? "en" : undefined;
}

/** @param {string[]} urls */
async function noteLanguages(urls) {
  const { languages: before = [] } = await read(USED);
  const more = urls.flatMap((url) => (url.startsWith(HOME) && languageOf(url)) || []);
  const languages = [...new Set([...before, ...more])].sort();
  if (languages.length > before.length) await write(USED, { languages });
}

const usedLanguages = async () => (await read(USED)).languages ?? ["en"];

/** Updates if there is no copy yet, or it lacks a language. */
async function completeCopy() {
  const { copy, languages } = await read(NEWEST);
  if (`${languages}` !== `${await usedLanguages()}` || !(await kept(PAGE, copy))) await update();
}

/** Stores the server's release as the newest copy. Rejects if the server has no whole release. */
async function update() {
  const page = await checkServer();
  const [{ copy: newest }, languages] = [await read(NEWEST), await usedLanguages()];
  const { name, files } = await crawl(page, languages, (url) => kept(url, newest));
  if (name !== newest || !(await kept(PAGE, name))) {
    // A release that lands during a crawl leaves a mixture, which a second crawl does not repeat.
    const again = await crawl(await checkServer(), languages, async (url) => files.get(url));
    if (again.name !== name) throw new Error("The release is changing.");
    const copy = await caches.open(name);
    await Promise.all([...files].map(([url, response]) => copy.put(url, response)));
  }
  await write(NEWEST, { copy: name, languages });
  await sweep();
}

/**
 * The game's page, as the server has it. Another page in its place may be a notice of maintenance
 * or a new site. The copy outlasts the first, and gives way to the second.
 */
async function checkServer() {
  const [page, script] = await Promise.all([download(PAGE), download(worker.location.href)]);
  const isGame = page.ok && /<evil-hangman[^]*<\/html>/.test(await page.clone().text());
  const hasLeft = script.status === 404 || script.status === 410;
  if (isGame && !hasLeft) {
    await write(SERVER, { askFrom: page.headers.has(EDITING) ? 0 : undefined });
    return page;
  }
  if (page.ok || hasLeft) {
    const { askFrom: before } = await read(SERVER);
    const askFrom = Math.min(before || Infinity, Date.now() + (hasLeft ? 0 : DAY_MS));
    await write(SERVER, { askFrom });
    if (hasLeft && (isGame || Date.now() - askFrom > 7 * DAY_MS))
      await worker.registration.unregister();
  }
  throw new Error("The server does not have the game.");
}

/**
 * Every file that the page can ask for in these languages, under a name made from their contents.
 * @param {Response} page
 * @param {string[]} languages
 * @param {(url: string) => Promise<Response | undefined>} atHand Spares the download of a hashed file.
 */
async function crawl(page, languages, atHand) {
  /** @type {Map<string, Response>} */
  const files = new Map();
  /** @type {Map<string, string>} */
  const digests = new Map();

  /** @param {string} url */
  async function visit(url) {
    const language = languageOf(url);
    if (!url.startsWith(HOME) || digests.has(url) || MEANINGS.test(url)) return;
    if (language && !languages.includes(language)) return;
    digests.set(url, "");
    const response = url === PAGE ? page : await wholeFile(url, atHand);
    const bytes = await response.clone().arrayBuffer();
    files.set(url, response);
    digests.set(url, await digest(bytes));
    await Promise.all(namedIn(url, bytes).map(visit));
  }

  await visit(PAGE);
  return { name: PREFIX + (await digest([...digests].sort().join())), files };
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
 * @param {string} url
 * @param {(url: string) => Promise<Response | undefined>} atHand
 */
async function wholeFile(url, atHand) {
  const sources = [
    () => (HASHED.test(url) ? atHand(url) : undefined),
    () => download(url),
    // The browser's own cache may hold a file that was cut short.
    () => download(url, "reload"),
  ];
  for (const source of sources) {
    const response = await source();
    if (response && (await isWhole(url, response.clone()))) return response;
  }
  throw new Error(`${url} is missing or damaged.`);
}

/**
 * @param {string} url
 * @param {Response} response
 */
async function isWhole(url, response) {
  // Many servers answer for a missing file with their front page.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) return false;
  const hash = url.match(HASHED)?.[1];
  // Scripts and styles end in their checksum, and other files are named by it: scripts/dist/hash.mjs.
  if (hash && /\.(js|css)$/.test(url)) {
    const [, text, checksum] = (await response.text()).match(/^([^]*)\/\*(\w{8})\*\/$/) ?? [];
    return !!checksum && (await digest(text)).startsWith(checksum);
  }
  const bytes = await response.arrayBuffer();
  if (hash) return (await digest(bytes)).startsWith(hash);
  return url.endsWith(".wasm") ? WebAssembly.validate(bytes) : bytes.byteLength > 0;
}

/**
 * The server's present answer for a file, read to its end.
 * @param {string} url
 * @param {RequestCache} [cache]
 */
async function download(url, cache = "no-cache") {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(DOWNLOAD_MS) });
  const headers = new Headers(response.headers);
  // Otherwise the browser's memory could answer a later tab without asking this worker.
  headers.set("Cache-Control", "no-cache");
  headers.delete("Vary");
  // A new response, as a page cannot open from one that was redirected.
  return new Response(await response.arrayBuffer(), { status: response.status, headers });
}

/** SHA-256, in hexadecimal capitals. @param {string | ArrayBuffer} content */
async function digest(content) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0").toUpperCase()).join("");
}

/** @param {string} id */
const keyOf = (id) => `${HOME}?tab=${id}`;

/**
 * @param {string} id
 * @param {Partial<Note>} note
 */
async function write(id, note) {
  const notes = await caches.open(NOTES);
  await notes.put(keyOf(id), new Response(JSON.stringify({ ...note, id, time: Date.now() })));
}

/**
 * @param {string} id
 * @returns {Promise<Partial<Note>>}
 */
async function read(id) {
  const note = await caches.match(keyOf(id), { cacheName: NOTES }).catch(() => undefined);
  return note?.json() ?? {};
}

/** Deletes the notes of closed tabs, and the copies that no note names. */
async function sweep() {
  const notes = await caches.open(NOTES);
  const lasting = [NEWEST, SERVER, USED, ...(await worker.clients.matchAll()).map(({ id }) => id)];
  /** @type {Set<string | undefined>} */
  const needed = new Set([NOTES]);
  for (const response of await notes.matchAll()) {
    const { id, copy, time } = /** @type {Note} */ (await response.json());
    if (lasting.includes(id) || Date.now() - time < UNLISTED_MS) needed.add(copy);
    else await notes.delete(keyOf(id));
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !needed.has(name)) await caches.delete(name);
  }
}

let turn = Promise.resolve();

/**
 * Updates run one at a time. One that fails changes nothing, and the next visit or message tries again.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  return (turn = turn.then(work).catch(() => {}));
}
