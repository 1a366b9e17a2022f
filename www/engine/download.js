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
  let timer = setTimeout(() => stop.abort(new Error("no answer")), PATIENCE_MS);
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body?.getReader();
    const chunks = [];
    for (let size = 0, next; size <= MOST_BYTES && (next = (await reader?.read())?.value);) {
      size += next.length;
      chunks.push(next);
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(new Error("no answer")), PATIENCE_MS);
    }
    reader?.cancel();
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    // Many servers answer for a missing file with their front page.
    if (/^\s*<(!doctype )?html/i.test(String.fromCharCode(...bytes.subarray(0, 40)))) {
      throw new Error("it is a web page");
    }
    return bytes;
  } catch (cause) {
    throw new Fault("fetch-failed", { url: `${url}`, cause: /** @type {Error} */ (cause).message });
  } finally {
    clearTimeout(timer);
  }
}
