// The keys of the texts that a host can replace, with their placeholders.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

async function english(root) {
  const folder = join(root, "www/locales/en");
  const files = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const modules = await Promise.all(files.map((name) => import(pathToFileURL(join(folder, name)))));
  // Later commits than the recorded ones keep most of their English with their features.
  const check = pathToFileURL(join(root, "scripts/texts/check.mjs"));
  const ofFeatures =
    existsSync(join(root, "www/features")) && (await (await import(check)).pageTexts());
  return Object.assign({}, ...modules.map((module) => module.default), ofFeatures);
}

export async function placeholders(root) {
  const texts = Object.entries(await english(root));
  return Object.fromEntries(
    texts.map(([key, text]) => [key, [...new Set(text.match(/{\w+}/g))].sort()]),
  );
}
