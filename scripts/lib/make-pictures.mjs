// Plays one seeded game on a phone-sized screen, and saves it and its review as one picture.

import { launch } from "./chromium.mjs";
import { serve } from "./static-server.mjs";

const server = await serve({ root: "www" });
const browser = await launch();
try {
  const viewport = { width: 360, height: 640 };
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  /** @type {string[]} */
  const shots = [];
  const shoot = async () => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(500);
    shots.push((await page.screenshot()).toString("base64"));
  };
  await page.goto(`${server.url}#seed=5`);
  await page.getByText("Pick a letter.").waitFor();
  await page.keyboard.type("eatoisnl");
  await shoot();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.keyboard.type("rhpgfk");
  await shoot();
  await page.emulateMedia({ colorScheme: "light" });
  await page.getByRole("button", { name: "Or was it?" }).click();
  await page.getByText("It never lied").waitFor();
  await shoot();

  const sheet = await browser.newPage({
    viewport: { width: 1140, height: 644 },
    deviceScaleFactor: 1.5,
  });
  const phones = shots.map(
    (shot) =>
      `<img src="data:image/png;base64,${shot}" style="width:360px;border:2px solid #888;border-radius:20px">`,
  );
  await sheet.setContent(`<body style="margin:0;display:flex;gap:24px">${phones.join("")}`);
  await sheet.screenshot({ path: "docs/pictures/game-and-review.png", omitBackground: true });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
