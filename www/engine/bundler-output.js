// Plain `wasm-pack build` writes pkg/ at the repository's root, in a form meant for a bundler.
// This does the bundler's part, for when www/pkg/ is missing.

import { isPrivate } from "./download.js";
import { Fault } from "./fault.js";

/** @returns {Promise<import("./load.js").Engine>} */
export async function instantiate() {
  // Held in a variable, so that real bundlers leave these addresses alone.
  const base = import.meta.url;
  const [script, binary] = ["js", "wasm"].map(
    (type) => new URL(`../../pkg/evil_hangman_bg.${type}`, base),
  );
  const response = await fetch(binary);
  if (!response.ok) {
    // Only someone who serves it on their own computer can do anything about a missing build.
    const unbuilt = response.status === 404 && isPrivate(binary);
    throw new Fault("no-engine", unbuilt ? "unbuilt" : "status", { status: response.status });
  }
  const glue = await import(/* @vite-ignore */ /* webpackIgnore: true */ script.href);
  const imports = { "./evil_hangman_bg.js": glue };
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  glue.__wbg_set_wasm(instance.exports);
  /** @type {(() => void) | undefined} */ (instance.exports.__wbindgen_start)?.();
  return glue;
}
