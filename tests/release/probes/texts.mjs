// The keys of the texts that a host can replace, with their placeholders.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

async function english(root) {
  const load = (...path) => import(pathToFileURL(join(root, "www", ...path)));
  const folder = join(root, "www/locales/en");
  if (existsSync(folder)) {
    const files = readdirSync(folder).filter((name) => name.endsWith(".js"));
    const modules = await Promise.all(files.map((name) => load("locales/en", name)));
    return Object.assign({}, ...modules.map((module) => module.default));
  }
  // Where the release has them.
  await load("panels/texts.js");
  return (await load("element/texts.js")).TEXTS;
}

export async function placeholders(root) {
  const texts = Object.entries(await english(root));
  return Object.fromEntries(
    texts.map(([key, text]) => [key, [...new Set(text.match(/{\w+}/g))].sort()]),
  );
}
