// The element has the release's attributes, properties, events, parts and controls.

import { test } from "node:test";
import { assertKeeps, recorded } from "../fixture.mjs";
import { CASES } from "../probes/element.mjs";
import { inProfile } from "./site.mjs";

for (const [name, released] of Object.entries(recorded("element"))) {
  test(name, async () => assertKeeps(await inProfile(CASES[name]), released));
}
