// The offline copy holds the languages that were used, and the page says so of another.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { viewAfter } from "../browser/support/play.mjs";
import { ROOT, useSite } from "../browser/support/site.mjs";
import { visitOnce } from "./support/offline.mjs";
import { copyOf } from "./support/scratch.mjs";
import { until } from "./support/webdriver.mjs";

const site = useSite();
const german = JSON.parse(readFileSync(`${ROOT}www/locales/de/texts.json`, "utf8"));

/** The languages of the words and texts that a server was asked for. */
function languagesOf({ requests }) {
  const files = requests.filter((path) =>
    /\/(words|daily)\/.*\.txt$|\/locales\/.*\.json$/.test(path),
  );
  const tags = files.map((path) => path.match(/\/([a-z]{2})\/[^/]+$/)?.[1] ?? "en");
  return [...new Set(tags)].sort();
}

for (const name of ["dist/embed", "www"]) {
  test(`${name}: a German visitor has German offline, and Spanish once that was used`, async (t) => {
    const { server, first, open, settled } = await visitOnce(site, t, copyOf(name), {
      locale: "de",
    });
    assert.deepEqual(languagesOf(server), ["de"]);
    await first.locator("evil-hangman").evaluate((game) => {
      game.language = "es";
      return game.guess("e");
    });
    await until("Spanish", async () => server.requests.some((path) => /es\/easy/.test(path)));
    await settled();
    assert.deepEqual(languagesOf(server), ["de", "es"]);
    await server.close();

    for (const link of ["#language=de&daily=2026-12-01", "#language=es&level=easy"]) {
      const page = await open(link);
      await viewAfter(page);
      await page.getByRole("heading", { name: german.title }).first().waitFor();
    }
    await first.locator("evil-hangman").evaluate((game) => {
      game.level = "easy";
      return game.guess("e");
    });
    await (await open("#language=fr")).getByText(german["cause.not-stored"]).waitFor();
  });
}
