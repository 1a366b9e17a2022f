// The request for the player's WebAssembly. A page makes it before its module has arrived.

const ADDRESS = new URL("../../../www/pkg/player/evil_hangman_bg.wasm", import.meta.url).href;
/** Where the request waits for the module. Safari would fetch a `<link rel="preload">` twice. */
const WAITING = Symbol.for(ADDRESS);

export function requestPlayer() {
  Reflect.set(
    globalThis,
    WAITING,
    fetch(ADDRESS).catch(() => {}),
  );
}

/** The answer to that request, or to a new one. @returns {Promise<Response>} */
export async function takePlayer() {
  const waiting = Reflect.get(globalThis, WAITING);
  Reflect.deleteProperty(globalThis, WAITING);
  return (await waiting) ?? fetch(ADDRESS);
}
