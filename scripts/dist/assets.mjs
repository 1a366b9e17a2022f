// What the builds make of a file that a module names.

import { readFileSync } from "node:fs";
import { expand } from "../../www/engine/front-code.js";
import { frontCode } from "../words/front-code.mjs";

/** Its content, made smaller where the page reads it just the same. @param {string} file */
export function assetOf(file) {
  const bytes = readFileSync(file);
  if (file.endsWith(".json")) return Buffer.from(JSON.stringify(JSON.parse(`${bytes}`)));
  const text = file.endsWith(".txt") ? `${bytes}`.trimEnd() : "";
  if (!/^[\p{L}\n]+$/u.test(text)) return bytes;
  const coded = Buffer.from(frontCode(text.split("\n")));
  return expand(coded).trimEnd() === text ? coded : bytes;
}
