// What each release did, one case a line, and the rule by which a later commit keeps to it.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { corrected } from "./corrections.mjs";

/** The checkout under test. */
export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** The released commits, oldest first. Each has a folder in fixtures/. */
export const RELEASES = ["342b9e4", "130b4df"];
export const LATEST = RELEASES.at(-1);

export const pathOf = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** A release's results by the names of their cases. It has none for what came after it. */
export function recorded(release, fixture) {
  const path = pathOf(`${release}/${fixture}.jsonl`);
  if (release !== LATEST && !existsSync(path)) return {};
  const lines = readFileSync(path, "utf8").trim();
  return Object.fromEntries(lines.split(/\r?\n/).map((line) => JSON.parse(line)));
}

export function record(fixture, results) {
  const lines = Object.entries(results).map((entry) => `${JSON.stringify(entry)}\n`);
  writeFileSync(pathOf(`${LATEST}/${fixture}.jsonl`), lines.join(""));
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
  assert.deepEqual(releasedPart(corrected(actual), released), corrected(released));
}

/** A test for each case. It runs once, and is held to every release that recorded it. */
export function testCases(fixture, cases, run) {
  const releases = RELEASES.map((release) => recorded(release, fixture));
  for (const name of new Set([cases, ...releases].flatMap(Object.keys))) {
    test(name, async () => {
      const actual = await run(cases[name]);
      for (const results of releases)
        if (name in results || results === releases.at(-1)) assertKeeps(actual, results[name]);
    });
  }
}

/** The result of `observe` for each entry, one after the other. */
export async function each(cases, observe) {
  const results = {};
  for (const [name, value] of Object.entries(cases)) results[name] = await observe(value, name);
  return results;
}

/** Names as the fields of an object, so that more may join them. */
export const setOf = (names) => Object.fromEntries([...names].sort().map((name) => [name, true]));
