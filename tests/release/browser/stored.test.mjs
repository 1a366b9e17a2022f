// What the release stored or exported opens whole.

import { test } from "node:test";
import { assertKeeps, recorded } from "../fixture.mjs";
import { TABS, VISITS, imported, reopened } from "../probes/stored.mjs";
import { inProfile } from "./site.mjs";

const released = recorded("stored");

for (const [name, visit] of Object.entries(VISITS)) {
  for (const tab of Object.keys(TABS)) {
    test(`${name}, in ${tab}`, async () => {
      const { entries, [tab]: opened } = released[name];
      assertKeeps(await inProfile((page) => reopened(page, visit, entries, tab)), opened);
    });
  }
}

test("an export file", async () => assertKeeps(await inProfile(imported), released.export));
