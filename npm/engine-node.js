// The engine with no interface, for Node, whose `fetch` reads no files. engine.d.ts describes it.

import { readFile } from "node:fs/promises";
import { WordList, initSync } from "../www/pkg/evil_hangman.js";
import { shipped } from "./shipped.js";

export * from "../www/pkg/evil_hangman.js";

export default async function load() {
  initSync({ module: await readFile(new URL("../www/pkg/evil_hangman_bg.wasm", import.meta.url)) });
}

export async function shippedList(name = "standard", choices = {}) {
  const { url, options } = shipped(name, choices);
  const [content] = await Promise.all([readFile(url), load()]);
  return new WordList(content, options);
}
