// The credits of the word lists, in the help.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { AXE, audit } from "./support/audit.mjs";
import { openFromMenu, press, sees, view } from "./support/game.mjs";
import { ROOT, useSite } from "./support/site.mjs";

const site = useSite(AXE);
const CREDITS = JSON.parse(readFileSync(`${ROOT}www/words/credits.json`, "utf8"));
const FILE = /\/credits[^/]*\.json$/;
const SUMMARY = "Sources and licences of the words";

async function openHelp(page) {
  await view(page);
  const dialog = await openFromMenu(page, "How to play");
  await sees(dialog, SUMMARY);
  return dialog;
}

test("the help credits each language's sources, and fetches them only when asked", async (t) => {
  const page = await (await site.profile(t)).newPage();
  const fetched = [];
  page.on("request", (request) => FILE.test(request.url()) && fetched.push(request.url()));
  await page.goto(site.url);
  const dialog = await openHelp(page);
  assert.deepEqual(fetched, []);

  await dialog.getByText(SUMMARY).click();
  for (const { tag, name } of CREDITS.languages) {
    await dialog.getByText(name, { exact: true }).click();
    const section = dialog.locator(`.credits details:has([lang=${tag}])`);
    const shown = await section.innerText();
    const links = await section.locator("a").evaluateAll((all) => all.map(({ href }) => href));
    const own = CREDITS.sources.filter(({ languages }) => languages.includes(tag));
    assert.equal(await section.locator("li").count(), own.length, tag);
    for (const { name, by, url, licences } of own) {
      for (const fact of [name, by, ...licences]) assert.ok(shown.includes(fact), fact);
      for (const address of [url, ...licences.map((id) => CREDITS.addresses[id])])
        assert.ok(links.includes(new URL(address).href), address);
    }
  }
  await sees(dialog, "licence not established");
  await sees(dialog, "possible source");
  assert.equal(fetched.length, 1);
  await audit(page);
});

test("credits that did not load can be asked for again", async (t) => {
  const page = await site.open(t);
  const dialog = await openHelp(page);
  await page.route(FILE, (route) => route.abort(), { times: 1 });
  await dialog.getByText(SUMMARY).click();
  await sees(dialog, "did not load");
  await press(dialog, "Try again");
  await sees(dialog, "Español");
});
