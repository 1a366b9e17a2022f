// A host's replacements for a release's texts still have their keys and placeholders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RELEASES, ROOT, recorded } from "./fixture.mjs";
import { placeholders } from "./probes/texts.mjs";

/** English may do without their placeholders. browser/texts.test.mjs shows that they are filled. */
const FILLED_FOR_HOSTS = ["error.fetch-failed", "error.no-engine"];

const released = RELEASES.flatMap((release) => Object.entries(recorded(release, "texts")));
const now = await placeholders(ROOT);

test("every released key has a text", () => {
  assert.deepEqual(
    released.map(([key]) => key).filter((key) => !(key in now)),
    [],
  );
});

test("every released placeholder is still in its text", () => {
  const lost = released
    .filter(([key]) => key in now && !FILLED_FOR_HOSTS.includes(key))
    .flatMap(([key, names]) =>
      names.filter((name) => !now[key].includes(name)).map((name) => `${key} ${name}`),
    );
  assert.deepEqual(lost, []);
});
