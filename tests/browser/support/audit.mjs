// Holds what is on the screen to axe-core, and to the width of the window.

import assert from "node:assert/strict";
import axe from "axe-core";

/** For `useSite`: the strict policy allows a script only from the site. */
export const AXE = { files: { "axe.js": axe.source } };

export async function audit(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ url: "axe.js" });
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const faults = violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
  const tooWide = await page
    .locator("html, dialog")
    .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
  assert.deepEqual({ faults, tooWide }, { faults: [], tooWide: false });
}
