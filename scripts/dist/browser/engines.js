// The WebAssembly files of the folder. A page asks for one before its module has arrived.

export const LEAN = new URL("../../../www/pkg/lean/evil_hangman_bg.wasm", import.meta.url).href;
export const WHOLE = new URL("../../../www/pkg/evil_hangman_bg.wasm", import.meta.url).href;

const EARLY = Symbol.for("evil-hangman early");

/**
 * Requests that are on their way, by address. Safari would fetch a `<link rel="preload">` twice.
 * @type {Record<string, Promise<Response | void> | undefined>}
 */
export const early = Reflect.get(globalThis, EARLY) ?? {};
Reflect.set(globalThis, EARLY, early);
