// The keys of the texts that a host can replace, with their placeholders.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

async function english(root) {
  const folder = join(root, "www/locales/en");
  const files = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const modules = await Promise.all(files.map((name) => import(pathToFileURL(join(folder, name)))));
  return Object.assign({}, ...modules.map((module) => module.default));
}

export async function placeholders(root) {
  const texts = Object.entries(await english(root));
  return Object.fromEntries(
    texts.map(([key, text]) => [key, [...new Set(text.match(/{\w+}/g))].sort()]),
  );
}
