// A teacher's way from a workbook to a pupil's game.

import assert from "node:assert/strict";
import { call, part } from "./class.mjs";
import { openFromMenu, press, sees, until, view } from "./game.mjs";
import { ROOT } from "./site.mjs";

/** Gives a sample to the editor, and returns the dialog. */
export async function pickSample(page, name) {
  await view(page);
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.locator("input[type=file]").setInputFiles(`${ROOT}tests/samples/${name}`);
  return dialog;
}

/** Reads a workbook in the editor, and returns the link that Share makes of it. */
export async function shareWorkbook(page) {
  const dialog = await pickSample(page, "sheets.xlsx");
  await sees(dialog, "5 words read");
  await press(dialog, "Share");
  return until(() => dialog.getByLabel("A link with the list").inputValue(), "No link");
}

/** Plays that link's round to its summary, and wins every word. */
export async function playWorkbook(pupil) {
  const clued = { "gives syrup, in spring": "maple", 'has "white" bark': "birch" };
  Object.assign(clued, { "has thorns & hips": "rose", "not false": "true" });
  for (let word = 1; word <= 5; word++) {
    await sees(pupil, `Word ${word} of 5`);
    const { clue } = await view(pupil, ({ status }) => status === "playing");
    assert.equal((await call(pupil, "guess", clued[clue] ?? "willow")).status, "won");
    if (word < 5) await call(pupil, "newGame");
  }
  await part(pupil, "summary").waitFor();
}
