// `Game` and `WordList` return what the release's did, and open its records.

import { test } from "node:test";
import { ROOT, assertKeeps, recorded } from "./fixture.mjs";
import { CASES, loadEngine, resumed } from "./probes/engine.mjs";

const engine = await loadEngine(ROOT);

for (const [name, released] of Object.entries(recorded("engine"))) {
  test(name, () => assertKeeps(CASES[name](engine), released));
}

for (const [name, { record, game }] of Object.entries(recorded("records"))) {
  test(`a released record opens: ${name}`, () => assertKeeps(resumed(engine, name, record), game));
}
