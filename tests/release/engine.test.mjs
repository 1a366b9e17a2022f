// The engine returns what each release's did, and opens its records.

import { test } from "node:test";
import { RELEASES, ROOT, assertKeeps, recorded, testCases } from "./fixture.mjs";
import { CASES, RECORDS, loadEngine } from "./probes/node.mjs";

const engine = await loadEngine(ROOT);

testCases("engine", CASES, (observe) => observe(engine));

for (const release of RELEASES) {
  for (const [name, { record, game }] of Object.entries(recorded(release, "records"))) {
    test(`a record of ${release} opens: ${name}`, () =>
      assertKeeps(RECORDS[name].open(engine, record), game));
  }
}
