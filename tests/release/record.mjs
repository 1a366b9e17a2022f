// Writes fixtures/ from a checkout of the release, 342b9e4, in which `scripts/build` has run.
// Usage: node tests/release/record.mjs CHECKOUT [FIXTURE...]

import { resolve } from "node:path";
import { record } from "./fixture.mjs";
import * as element from "./probes/element.mjs";
import * as engine from "./probes/engine.mjs";
import * as links from "./probes/links.mjs";
import { openSite } from "./probes/page.mjs";
import * as stored from "./probes/stored.mjs";
import * as terminal from "./probes/terminal.mjs";
import { placeholders } from "./probes/texts.mjs";

const [checkout, ...asked] = process.argv.slice(2);
if (!checkout) {
  console.error("usage: node tests/release/record.mjs CHECKOUT [FIXTURE...]");
  process.exit(2);
}
const root = resolve(checkout);
const [wasm, site] = await Promise.all([engine.loadEngine(root), openSite(root)]);

async function each(cases, observe) {
  const results = {};
  for (const [name, value] of Object.entries(cases)) results[name] = await observe(value, name);
  return results;
}

const FIXTURES = {
  engine: () => each(engine.CASES, (observe) => observe(wasm)),
  records: () =>
    each(engine.GAMES, (_, name) => {
      const record = engine.halfPlayed(wasm, name);
      return { record, game: engine.resumed(wasm, name, record) };
    }),
  terminal: () => each(terminal.CASES, (observe) => observe(root)),
  texts: () => placeholders(root),
  links: () => each(links.CASES, site.inProfile),
  element: () => each(element.CASES, site.inProfile),
  async stored() {
    const visits = await each(stored.VISITS, async (visit) => {
      const entries = await site.inProfile((page) => stored.entriesAfter(page, visit));
      const tabs = await each(stored.TABS, (_, tab) =>
        site.inProfile((page) => stored.reopened(page, visit, entries, tab)),
      );
      return { entries, ...tabs };
    });
    return { ...visits, export: await site.inProfile(stored.imported) };
  },
};

try {
  for (const name of asked.length ? asked : Object.keys(FIXTURES))
    record(name, await FIXTURES[name]());
} finally {
  await site.close();
}
