// A host's replacements for the release's texts still have their keys and placeholders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOT, recorded } from "./fixture.mjs";
import { placeholders } from "./probes/texts.mjs";

/** English may do without their placeholders. browser/texts.test.mjs shows that they are filled. */
const FILLED_FOR_HOSTS = ["error.fetch-failed", "error.no-engine"];

const released = recorded("texts");
const now = await placeholders(ROOT);

test("every released key has a text", () => {
  assert.deepEqual(
    Object.keys(released).filter((key) => !(key in now)),
    [],
  );
});

test("every released placeholder is still in its text", () => {
  const lost = Object.entries(released)
    .filter(([key]) => key in now && !FILLED_FOR_HOSTS.includes(key))
    .flatMap(([key, names]) =>
      names.filter((name) => !now[key].includes(name)).map((name) => `${key} ${name}`),
    );
  assert.deepEqual(lost, []);
});
