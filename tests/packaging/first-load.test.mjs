// What a first visit to dist/embed/ downloads before the first guess.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { viewAfter } from "../browser/support/play.mjs";
import { useSite } from "../browser/support/site.mjs";
import { copyOf } from "./support/scratch.mjs";

/** Bytes, each file gzipped by itself. */
const BUDGET = 160_000;

const root = copyOf("dist/embed");
const site = useSite({ root });

test("the first load is within its budget, and asks no other site", async (t) => {
  const page = await (await site.profile(t)).newPage();
  // A headless browser does not ask for these two.
  const asked = new Set(["icon.svg", "manifest.webmanifest"].map((name) => site.url + name));
  page.on("request", (request) => asked.add(request.url()));
  await page.goto(site.url);
  await viewAfter(page);
  await page.keyboard.press("e");
  await viewAfter(page, 1);
  assert.deepEqual(
    [...asked].filter((url) => !url.startsWith(site.url)),
    [],
  );
  const files = [...asked].map((url) => url.slice(site.url.length) || "index.html");
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(root, file))).length,
    0,
  );
  t.diagnostic(`first load: ${bytes} bytes gzipped`);
  assert.ok(files.some((file) => file.startsWith("words/")));
  assert.ok(bytes <= BUDGET, `${bytes} bytes`);
});
