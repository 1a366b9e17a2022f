// Takes the place of Vite's helper around each `import()`. That one adds `<link rel="modulepreload">`
// to a host's page, and WebKit never asks again for such a file once it has failed.

/**
 * Asks for a module and all its imports at once, which saves a round trip for each level of them.
 * @template T
 * @param {() => Promise<T>} load
 * @param {string[] | undefined} imports
 * @param {string} base
 */
export function __vitePreload(load, imports = [], base) {
  // `load` fails too if one of them does.
  for (const path of imports) import(/* @vite-ignore */ new URL(path, base).href).catch(() => {});
  return load();
}
