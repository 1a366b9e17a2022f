import { Fault } from "./fault.js";

const PATIENCE_MS = 30_000;
/** Reading stops just past this, the engine's own limit, which then refuses the file. */
export const MOST_BYTES = 2 ** 26;

/**
 * Fetches a file, giving up if the server goes quiet.
 * @param {string | URL} url
 * @returns {Promise<Uint8Array>}
 */
export async function download(url) {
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
    throw cause instanceof Fault ? cause : fault(stop.signal.aborted ? "silence" : "connection");
  } finally {
    clearTimeout(timer);
  }
}

/** Whether only this computer can open an address. @param {URL} url */
export const isPrivate = ({ protocol, hostname }) =>
  protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
