// What each release stored or exported opens whole.

import { test } from "node:test";
import { RELEASES, assertKeeps, recorded } from "../fixture.mjs";
import { VISITS, imported, reopened } from "../probes/stored.mjs";
import { inProfile } from "./site.mjs";

for (const release of RELEASES) {
  const { export: exported, ...visits } = recorded(release, "stored");

  for (const [name, { entries, ...tabs }] of Object.entries(visits)) {
    const visit = VISITS[release][name];
    for (const [tab, opened] of Object.entries(tabs)) {
      test(`stored by ${release}: ${name}, in ${tab}`, async () =>
        assertKeeps(await inProfile((page) => reopened(page, visit, entries, tab)), opened));
    }
  }

  test(`exported by ${release}`, async () =>
    assertKeeps(await inProfile((page) => imported(page, release)), exported));
}
