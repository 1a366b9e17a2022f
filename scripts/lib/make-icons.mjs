// Draws each PNG that the manifest names, from the page's SVG icon.

import { readFile } from "node:fs/promises";
import { launch } from "./chromium.mjs";

const svg = await readFile("www/icon.svg", "utf8");
const manifest = JSON.parse(await readFile("www/manifest.webmanifest", "utf8"));
const browser = await launch();
const page = await browser.newPage();
for (const { src, sizes, purpose } of manifest.icons) {
  if (!src.endsWith(".png")) continue;
  const size = parseInt(sizes);
  // A launcher may crop a maskable icon to a circle of 80% of its width.
  const frame = purpose === "maskable" ? `padding: 12%; background: ${manifest.theme_color}` : "";
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="display: grid; margin: 0; ${frame}">${svg}`);
  await page.screenshot({ path: `www/${src}`, omitBackground: true });
}
await browser.close();
