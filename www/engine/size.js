// The limit on a list's size, for bytes that are still arriving. The engine knows what it is.

import { loadPlayer } from "./load.js";

/** Far below the limit. An ordinary link or file stays under it, and so waits for no engine. */
const SURELY_ALLOWED = 2 ** 20;

/** Rejects with the code `too-large` if no list can have so many bytes. @param {number} bytes */
export async function checkSize(bytes) {
  if (bytes > SURELY_ALLOWED) (await loadPlayer()).WordList.checkSize(bytes);
}
