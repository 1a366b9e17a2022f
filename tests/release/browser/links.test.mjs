// Links open the games that they opened in the release.

import { test } from "node:test";
import { assertKeeps, recorded } from "../fixture.mjs";
import { CASES } from "../probes/links.mjs";
import { inProfile } from "./site.mjs";

for (const [name, released] of Object.entries(recorded("links"))) {
  test(name, async () => assertKeeps(await inProfile(CASES[name]), released));
}
