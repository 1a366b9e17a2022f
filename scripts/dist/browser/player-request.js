// The request for the player's WebAssembly. A page makes it before its module has arrived.

const ADDRESS = new URL("../../../www/pkg/player/evil_hangman_bg.wasm", import.meta.url).href;
/**
 * Where the request waits for the module, which leaves `null` there. Safari would fetch a
 * `<link rel="preload">` twice.
 */
const WAITING = Symbol.for(ADDRESS);

/** Does nothing if the engine has been asked for, as on a page with two of the game's snippets. */
export function requestPlayer() {
  if (WAITING in globalThis) return;
  const request = fetch(ADDRESS).catch(() => {});
  Reflect.set(globalThis, WAITING, request);
}

/** The answer to that request, or to a new one. @returns {Promise<Response>} */
export async function takePlayer() {
  const waiting = Reflect.get(globalThis, WAITING);
  Reflect.set(globalThis, WAITING, null);
  return (await waiting) ?? fetch(ADDRESS);
}
