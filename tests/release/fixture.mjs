// What the release did, one case a line, and the rule by which a later commit keeps to it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The checkout under test. */
export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export const pathOf = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** The recorded results by the names of their cases. */
export function recorded(name) {
  const lines = readFileSync(pathOf(`${name}.jsonl`), "utf8").trim();
  return Object.fromEntries(lines.split(/\r?\n/).map((line) => JSON.parse(line)));
}

export function record(name, results) {
  const lines = Object.entries(results).map((entry) => `${JSON.stringify(entry)}\n`);
  writeFileSync(pathOf(`${name}.jsonl`), lines.join(""));
}

const isRecord = (value) => value instanceof Object && !Array.isArray(value);

/** `actual` without the fields that `released` lacks. Arrays keep their length. */
function releasedPart(actual, released) {
  if (Array.isArray(actual) && Array.isArray(released))
    return actual.map((item, index) => releasedPart(item, released[index]));
  if (!isRecord(actual) || !isRecord(released)) return actual;
  const fields = Object.entries(released);
  return Object.fromEntries(fields.map(([name, old]) => [name, releasedPart(actual[name], old)]));
}

/** Every released field has its released value. New fields may stand beside them. */
export function assertKeeps(actual, released) {
  assert.notEqual(released, undefined, "This case has not been recorded.");
  assert.deepEqual(releasedPart(JSON.parse(JSON.stringify(actual)), released), released);
}

/** Names as the fields of an object, so that more may join them. */
export const setOf = (names) => Object.fromEntries([...names].sort().map((name) => [name, true]));
