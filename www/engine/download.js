import { Fault } from "./fault.js";

const PATIENCE_MS = 30_000;
/** Reading stops just past this, the engine's own limit, which then refuses the file. */
export const MOST_BYTES = 2 ** 26;

/** Files that have been asked for, with the download that nobody has taken yet. @type {Map<string, Promise<Uint8Array> | null>} */
const asked = new Map();

/** Starts the download of a shipped file that will soon be wanted, unless it has been before. @param {URL} url */
export function expect(url) {
  if (asked.has(url.href)) return;
  const coming = fetchBytes(url);
  asked.set(url.href, coming);
  coming.catch(() => asked.set(url.href, null));
}

/**
 * Fetches a file, giving up if the server goes quiet.
 * @param {string | URL} url A `URL` for a shipped file.
 */
export function download(url) {
  const coming = asked.get(`${url}`) ?? fetchBytes(url);
  if (url instanceof URL) asked.set(url.href, null);
  return coming;
}

/** The page's offline copy has every shipped file but those of languages that were never used. @param {string | URL} url */
const isNotStored = (url) => url instanceof URL && hasOfflineCopy;

let hasOfflineCopy = false;
/** The page says this once its service worker is in charge. */
export const noteOfflineCopy = () => void (hasOfflineCopy = true);

/**
 * @param {string | URL} url
 * @returns {Promise<Uint8Array>}
 */
async function fetchBytes(url) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  /** @type {(cause: string, status?: number) => Fault} */
  const fault = (cause, status = 0) => new Fault("fetch-failed", cause, { url: `${url}`, status });
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok) throw fault("status", response.status);
    const reader = response.body?.getReader();
    const chunks = [];
    for (let size = 0, next; size <= MOST_BYTES && (next = (await reader?.read())?.value);) {
      size += next.length;
      chunks.push(next);
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), PATIENCE_MS);
    }
    reader?.cancel();
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    // Many servers answer for a missing file with their front page.
    if (/^\s*<(!doctype )?html/i.test(String.fromCharCode(...bytes.subarray(0, 40)))) {
      throw fault("web-page");
    }
    return bytes;
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    throw fault(stop.signal.aborted ? "silence" : isNotStored(url) ? "not-stored" : "connection");
  } finally {
    clearTimeout(timer);
  }
}

/** Whether only this computer can open an address. @param {URL} url */
export const isPrivate = ({ protocol, hostname }) =>
  protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
