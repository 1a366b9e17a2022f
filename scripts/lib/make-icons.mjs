// Draws each PNG that the manifest names, from the page's SVG icon, and the picture that a link gets
// in a chat program, from the game itself.

import { readFile } from "node:fs/promises";
import { launch } from "./chromium.mjs";
import { serve } from "./static-server.mjs";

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

// It shows an ordinary game, as a link may ask for `stealth`.
const preview = `<!doctype html><script type="module" src="evil-hangman.js"></script>
  <style>
    body { margin: 0 }
    evil-hangman { --hangman-radius: 0; height: 100vh }
    ::part(word) { margin-bottom: 28px }
    ::part(header), ::part(message), ::part(lives), ::part(actions) { display: none }
  </style>
  <evil-hangman words="hangman" lives="6" controls="keyboard" theme="light" stealth></evil-hangman>`;
const server = await serve({ root: "www", files: { "index.html": preview } });
const card = await browser.newPage({
  viewport: { width: 800, height: 420 },
  deviceScaleFactor: 1.5,
  reducedMotion: "reduce",
});
await card.goto(server.url);
await card.locator("evil-hangman").evaluate(async (game) => {
  for (const letter of "eahtonsm") await Reflect.get(game, "guess").call(game, letter);
});
await card.locator(".banner").evaluate((banner) => banner.remove());
await card.screenshot({ path: "www/icons/preview.png" });
await Promise.all([browser.close(), server.close()]);
