// Takes the manual's pictures: one seeded game and its review, and those for teachers.

import { launch } from "./chromium.mjs";
import { serve } from "./static-server.mjs";
import { takeTeacherPictures } from "./teacher-pictures.mjs";

const server = await serve({ root: "www" });
const browser = await launch();

/** Saves screenshots side by side. @type {(name: string, shots: Buffer[], height: number) => Promise<void>} */
async function save(name, shots, height) {
  const sheet = await browser.newPage({
    viewport: { width: 1600, height: 900 },
    deviceScaleFactor: 1.5,
  });
  const style = `height:${height}px;border:2px solid #888;border-radius:20px`;
  const images = shots.map(
    (shot) => `<img src="data:image/png;base64,${shot.toString("base64")}" style="${style}">`,
  );
  await sheet.setContent(
    `<!doctype html><body style="margin:0;display:flex;gap:24px;width:fit-content">${images.join("")}`,
  );
  await sheet
    .locator("body")
    .screenshot({ path: `docs/pictures/${name}.png`, omitBackground: true });
  await sheet.close();
}

try {
  const viewport = { width: 360, height: 640 };
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  /** @type {Buffer[]} */
  const shots = [];
  const shoot = async () => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(500);
    shots.push(await page.screenshot());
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
  await save("game-and-review", shots, 640);

  await takeTeacherPictures(browser, server.url, (name, shots) =>
    save(`teachers-${name}`, shots, 600),
  );
} finally {
  await Promise.all([browser.close(), server.close()]);
}
