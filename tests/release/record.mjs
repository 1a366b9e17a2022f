// Writes the latest release's fixtures, from a checkout of it in which `scripts/build` has run.
// Usage: node tests/release/record.mjs CHECKOUT [FIXTURE...]

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { LATEST, each, record } from "./fixture.mjs";
import * as element from "./probes/element.mjs";
import * as links from "./probes/links.mjs";
import * as engine from "./probes/node.mjs";
import { openSite } from "./probes/page.mjs";
import * as stored from "./probes/stored.mjs";
import * as terminal from "./probes/terminal.mjs";
import { placeholders } from "./probes/texts.mjs";

function fail(message) {
  console.error(message);
  process.exit(2);
}

const [checkout, ...asked] = process.argv.slice(2);
if (!checkout) fail("usage: node tests/release/record.mjs CHECKOUT [FIXTURE...]");
const root = resolve(checkout);
const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: root, encoding: "utf8" });
if (!commit.startsWith(LATEST)) fail(`${checkout} is not a checkout of the release, ${LATEST}.`);

const [wasm, site] = await Promise.all([engine.loadEngine(root), openSite(root)]);

const FIXTURES = {
  async engine() {
    const results = await each(engine.CASES, (observe) => observe(wasm));
    // Which options there are is open.
    for (const result of Object.values(results))
      if (result.code === "unknown-option") delete result.choices;
    return results;
  },
  records: () =>
    each(engine.RECORDS, ({ make, open }) => {
      const record = make(wasm);
      return { record, game: open(wasm, record) };
    }),
  terminal: () => each(terminal.CASES, (observe) => observe(root)),
  texts: () => placeholders(root),
  links: () => each(links.CASES, site.inProfile),
  shared: () =>
    each(links.SHARED, async ({ make, open }) => {
      const fragment = await site.inProfile(make);
      return { fragment, opened: await site.inProfile((page) => open(page, fragment)) };
    }),
  element: () => each(element.CASES, site.inProfile),
  async stored() {
    const visits = await each(stored.VISITS[LATEST], async (visit) => {
      const entries = await site.inProfile((page) => stored.entriesAfter(page, visit));
      const opened = site.inProfile((page) => stored.reopened(page, visit, entries, visit.tab));
      return { entries, [visit.tab]: await opened };
    });
    return { ...visits, export: await site.inProfile((page) => stored.imported(page, LATEST)) };
  },
};

try {
  for (const name of asked.length ? asked : Object.keys(FIXTURES))
    record(name, await FIXTURES[name]());
} finally {
  await site.close();
}
