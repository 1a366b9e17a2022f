import { Fault, isRefusal } from "./fault.js";

/** @typedef {(bytes: number) => Promise<void>} Check Is told the size so far, and may refuse it. */

const PATIENCE_MS = 30_000;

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
 * @param {Check} [check]
 */
export function download(url, check) {
  const coming = asked.get(`${url}`) ?? fetchBytes(url, check);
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
 * @param {Check} [check]
 * @returns {Promise<Uint8Array>}
 */
async function fetchBytes(url, check) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  /** @type {(cause: string, status?: number) => Fault} */
  const fault = (cause, status = 0) => new Fault("fetch-failed", cause, { url: `${url}`, status });
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok) throw fault("status", response.status);
    const reader = response.body?.getReader();
    const chunks = [];
    for (let size = 0, next; (next = (await reader?.read())?.value);) {
      size += next.length;
      chunks.push(next);
      clearTimeout(timer);
      await check?.(size);
      timer = setTimeout(() => stop.abort(), PATIENCE_MS);
    }
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    // Many servers answer for a missing file with their front page.
    if (/^\s*<(!doctype )?html/i.test(String.fromCharCode(...bytes.subarray(0, 40)))) {
      throw fault("web-page");
    }
    return bytes;
  } catch (cause) {
    if (isRefusal(cause)) throw cause;
    throw fault(stop.signal.aborted ? "silence" : isNotStored(url) ? "not-stored" : "connection");
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

/** Whether only this computer can open an address. @param {URL} url */
export const isPrivate = ({ protocol, hostname }) =>
  protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
