// Links open what they opened in each release.

import { test } from "node:test";
import { RELEASES, assertKeeps, recorded, testCases } from "../fixture.mjs";
import { CASES, SHARED } from "../probes/links.mjs";
import { inProfile } from "./site.mjs";

testCases("links", CASES, inProfile);

for (const release of RELEASES) {
  for (const [name, { fragment, opened }] of Object.entries(recorded(release, "shared"))) {
    test(`shared by ${release}: ${name}`, async () =>
      assertKeeps(await inProfile((page) => SHARED[name].open(page, fragment)), opened));
  }
}
