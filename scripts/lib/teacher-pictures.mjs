// Takes the pictures of docs/teachers.md, by going through a teacher's week.

/** @import { Browser, Page } from "playwright-core" */

/** @type {Record<string, string>} */
const LIST = {
  because: "for the reason that",
  "o'clock": "It is ten ___",
  friend: "someone you like",
  island: "land with water all round",
  Wednesday: "the day after Tuesday",
};
/** Made-up results, each with the words that it misses. @type {Record<string, string[]>} */
const CLASS = { "Pupil A": ["island"], "Pupil B": ["island", "Wednesday"], "Pupil C": [] };
const PHONE = { width: 360, height: 640 };

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** @type {(page: Page, method: string, text?: string) => Promise<{ clue: string }>} */
const call = (page, method, text) =>
  page
    .locator("evil-hangman")
    .evaluate((game, { method, text }) => Reflect.get(game, method).call(game, text), {
      method,
      text,
    });

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {(name: string, shots: Buffer[]) => Promise<void>} save Joins screenshots into one picture.
 * @param {"light" | "dark"} [colorScheme]
 */
export async function takeTeacherPictures(browser, url, save, colorScheme = "light") {
  /** @type {(address: string, viewport?: typeof PHONE) => Promise<Page>} */
  async function visit(address, viewport = PHONE) {
    const page = await browser.newPage({
      viewport,
      colorScheme,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.goto(address);
    return page;
  }
  /** @param {Page} page */
  async function shoot(page) {
    await page.locator(".settling").waitFor({ state: "detached" });
    // This server's address works for nobody else, but a teacher's does.
    await page
      .getByText("works for nobody else")
      .evaluateAll((all) => all.forEach((one) => one.remove()));
    await page.mouse.move(0, 0);
    await page.waitForTimeout(300);
    return page.screenshot();
  }

  const teacher = await visit(url, { width: 420, height: 760 });
  await press(teacher, "Menu");
  await press(teacher, "Your own words");
  await teacher.getByLabel("Name").fill("Week 3");
  const lines = Object.entries(LIST).map((pair) => pair.join(" - "));
  await teacher.getByLabel("Paste or type").fill(lines.join("\n"));
  await teacher.getByText("5 words read").waitFor();
  const lists = [await shoot(teacher)];
  await press(teacher, "Share");
  const box = teacher.getByLabel("A link with the list");
  const first = await box.inputValue();
  await teacher.getByLabel("Drawing").selectOption("snowman");
  await box.filter({ hasNotText: first }).waitFor();
  lists.push(await shoot(teacher));
  const link = await box.inputValue();
  await press(teacher, "All lists");
  await save("lists", [await shoot(teacher), ...lists]);

  const results = [];
  for (const [name, missed] of Object.entries(CLASS)) {
    const pupil = await visit(`${link}&seed=1`);
    const shots = [];
    for (let number = 0; number < lines.length; number++) {
      if (number) await call(pupil, "newGame");
      for (const letter of "ke".slice(number % 2)) await call(pupil, "guess", letter);
      if (number === 2) shots.push(await shoot(pupil));
      const { clue } = await call(pupil, "guess", "e");
      const word = Object.keys(LIST).find((word) => LIST[word] === clue) ?? "";
      for (const guess of missed.includes(word) ? "zqxjvpgfm" : [word])
        await call(pupil, "guess", guess);
    }
    await pupil.getByText("Finished!").waitFor();
    shots.push(await shoot(pupil));
    await press(pupil, "Send my result");
    await pupil.getByLabel("Your name").fill(name);
    results.push(await pupil.getByLabel("A link for your teacher").inputValue());
    if (results.length === 1) await save("round", [...shots, await shoot(pupil)]);
    await pupil.close();
  }

  await teacher.setViewportSize({ width: 860, height: 620 });
  await press(teacher, "Pupils’ results");
  await teacher.getByLabel("Paste result links").fill(results.join("\n"));
  await press(teacher, "Add");
  await teacher.getByText("Added 3 results.").waitFor();
  await save("results", [await shoot(teacher)]);

  const projector = await visit(`${link}&seed=1`, { width: 1920, height: 1080 });
  await press(projector, "Teams and more");
  await projector.getByRole("radio", { name: "3" }).check();
  await press(projector, "Close");
  for (const letter of "ceol") await call(projector, "guess", letter);
  await save("classroom", [await shoot(projector)]);
  await Promise.all([teacher.close(), projector.close()]);
}
