// The engine with no interface, for browsers. engine.d.ts describes it.

import { download } from "../www/engine/download.js";
import { expand } from "../www/engine/front-code.js";
import init, { WordList } from "../www/pkg/evil_hangman.js";
import { shipped } from "./shipped.js";

export * from "../www/pkg/evil_hangman.js";

export default async function load() {
  await init();
}

export async function shippedList(name = "standard", choices = {}) {
  const { url, options } = shipped(name, choices);
  const bytes = download(url).catch(({ code, detail, params }) => {
    const cause = params.status ? `HTTP ${params.status}` : detail;
    throw Object.assign(new Error(`${url} did not load (${cause}).`), { code, detail, params });
  });
  const [content] = await Promise.all([bytes, load()]);
  return new WordList(expand(content), options);
}
