// Every screen, reached by keyboard alone: axe-core in each theme, and no sideways scrolling at 400%.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { sees, type, view } from "./support/game.mjs";
import { PHONE, useSite } from "./support/site.mjs";

const site = useSite({ files: { "axe.js": axe.source } });

/** Tabs to a control and presses a key on it. */
async function reach(page, control, key = "Enter") {
  await control.waitFor();
  for (let tabs = 0; !(await control.evaluate((element) => element.matches(":focus"))); tabs++) {
    assert.ok(tabs < 120, `Tab never reaches ${control}`);
    await page.keyboard.press("Tab");
  }
  if (key) await page.keyboard.press(key);
}

/** Visits every screen, and calls `check` on each. */
async function tour(page, check) {
  const use = (name) => reach(page, page.getByRole("button", { name, exact: true }));
  const leave = () => page.keyboard.press("Escape");
  const visit = async (name, proof) => {
    await sees(page, proof);
    await check(name);
  };
  await type(page, "eazq");
  await use("Hint");
  await visit("game", /^Try the letter/);
  await use("Guess word");
  await check("whole word");
  await leave();
  await use("Settings");
  await reach(page, page.getByText("More", { exact: true }));
  await visit("settings", "Look and sound");
  await reach(page, page.getByRole("checkbox", { name: "X-ray" }), "Space");
  await leave();
  await visit("X-ray", /famil(y|ies)$/);
  await use("Give up");
  await page.locator(".doubt span:not(.settling)").waitFor();
  await check("doubt");
  await use("Give up");
  await page.locator(".ending:not(.settling)").waitFor();
  await visit("end", "You gave up.");
  await use("Or was it?");
  await reach(page, page.locator("summary.step").first());
  await visit("review", "Try again from here");
  await leave();
  await visit("end, with its gist", /dodge/);
  await use("Share");
  await visit("share", "without spoilers");
  await use("Embed");
  await visit("embed", "allow no scripts");
  await leave();
  const screens = {
    Statistics: "Best streak",
    Puzzles: "Play today",
    "How to play": "Find the word",
    "Your own words": "Choose a file",
  };
  for (const [name, proof] of Object.entries(screens)) {
    await use("Menu");
    if (name === "Statistics") await visit("menu", "How to play");
    await use(name);
    await visit(name, proof);
    if (name !== "Your own words") await leave();
  }
  await reach(page, page.getByLabel("Paste or type"), null);
  await page.keyboard.insertText("niño\nice cream\n123");
  await visit("list report", "1 entry skipped");
  await use("Save and play");
  await visit("round", "Word 1 of 2");
  await page.evaluate(() => Object.assign(document.querySelector("evil-hangman"), { length: 31 }));
  await visit("error", "The game cannot start");
}

const LOOKS = [
  ["light", { colorScheme: "light", viewport: PHONE }],
  ["dark", { colorScheme: "dark", viewport: { width: 1280, height: 800 } }],
  ["high contrast, at 400% zoom", { contrast: "more", viewport: { width: 320, height: 256 } }],
];

for (const [look, options] of LOOKS) {
  test(`every screen works by keyboard, fits, and passes axe-core: ${look}`, async (t) => {
    const page = await site.open(t, "#seed=5", options);
    await view(page);
    await page.addScriptTag({ url: "axe.js" });
    const faults = [];
    await tour(page, async (screen) => {
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      faults.push(
        ...violations.map(
          ({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`,
        ),
      );
      const tooWide = await page
        .locator("html, dialog")
        .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
      if (tooWide) faults.push(`${screen}: scrolls sideways`);
    });
    assert.deepEqual(faults, []);
  });
}
