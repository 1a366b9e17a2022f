// Starts the Chromium that is installed on this system.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** The browser named by `CHROMIUM`, or else the first one found. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = [...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))), MAC];
  return process.env.CHROMIUM ?? places.find((place) => existsSync(place));
}

/** @param {string[]} [args] */
export function launch(args = []) {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("No Chromium found. Install it, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}
