// What the release stores, and what those entries open.

import { pathOf } from "../fixture.mjs";
import { addGame, call, closeDialog, guess, openFromMenu, part } from "./page.mjs";
import { playOut, showKeys, viewOf } from "./page.mjs";

// `play` runs on the release alone, and so may use its labels.
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Presses a button of the release, and waits for the game that it starts. */
async function start(page, name) {
  await page.evaluate(() => {
    globalThis.started = new Promise((resolve) => addEventListener("hangman-start", resolve));
  });
  await press(page, name);
  await page.evaluate(() => globalThis.started.then(() => {}));
}

async function keepList(page, name, text) {
  const dialog = await openFromMenu(page, "Your own words");
  await dialog.getByLabel("Paste or type").fill(text);
  await dialog.getByLabel("Name").fill(name);
  await start(page, "Keep and play");
}

async function playDaily(page) {
  await openFromMenu(page, "Daily puzzle");
  await start(page, "Play today’s puzzle");
}

/** The view that opens, and how that game goes on. */
const goOn = async (page) => [await viewOf(page), await playOut(page)];

/** The games played and won in each row of the statistics, and the lists that are kept. */
export async function holdings(page) {
  await viewOf(page);
  await showKeys(page, ["stats.title", "stats.played", "stats.won", "lists.title"]);
  const statistics = await openFromMenu(page, "stats.title");
  await statistics.getByText("stats.played").first().waitFor();
  const figures = (await statistics.textContent()).match(/stats\.(played|won)\s*\d+/g);
  await closeDialog(page);
  const lists = await openFromMenu(page, "lists.title");
  for (const name of ["River", "Árboles"]) await lists.getByText(name).first().waitFor();
  await closeDialog(page);
  return figures.map((figure) => figure.replace(/\s/g, ""));
}

/**
 * Each visit is made on the release by `play`. `reopen` says what its entries then open, both in
 * the same tab and in a new one.
 */
export const VISITS = {
  "the usual game": { play: (page) => guess(page, "ez"), reopen: goOn },

  "chosen settings": {
    async play(page) {
      await press(page, "Settings");
      await page.getByLabel("Keyboard").selectOption("qwerty");
      await page.getByLabel("Theme").selectOption("dark");
      await page.getByRole("radio", { name: "Classic" }).check();
      await start(page, "Start a new game");
      await guess(page, "a");
    },
    async reopen(page) {
      await viewOf(page);
      const firstKey = await part(page, "key").first().textContent();
      return [firstKey, ...(await goOn(page)), (await call(page, "newGame")).lives];
    },
  },

  "a link's game": { path: "#level=hard&seed=7", play: (page) => guess(page, "ou"), reopen: goOn },

  "a link's own words": {
    path: "#words=otter,heron,badger&lives=9&drawing=snowman",
    play: (page) => guess(page, "ez"),
    reopen: goOn,
  },

  "a daily link": { path: "#daily=2026-12-02", play: (page) => guess(page, "q"), reopen: goOn },

  "a game that a daily puzzle interrupted": {
    async play(page) {
      await guess(page, "ez");
      await playDaily(page);
      await guess(page, "q");
    },
    /** Whichever of the two opens first, the interrupted game is still there. */
    async reopen(page) {
      if ((await viewOf(page)).opening.length) {
        await call(page, "giveUp");
        await call(page, "newGame");
      }
      return goOn(page);
    },
  },

  "a kept list": {
    async play(page) {
      await keepList(page, "Árboles", "árbol\nniño\ncanción\nmañana");
      await call(page, "giveUp");
      await call(page, "newGame");
      await guess(page, "a");
    },
    reopen: goOn,
  },

  "an element with a key and an id": {
    path: "blank.html",
    attributes: { id: "left", "storage-key": "class", list: "easy", length: 6 },
    play: (page) => guess(page, "ez"),
    reopen: goOn,
  },

  "results and lists": {
    async play(page) {
      await playOut(page);
      await playDaily(page);
      await playOut(page);
      await keepList(page, "Árboles", "árbol\nniño");
      await playOut(page, "z");
      await keepList(page, "River", "Word,Clue\nOtter,swims");
      await playOut(page, "oter");
      await call(page, "newGame");
      await guess(page, "t");
      await openFromMenu(page, "Statistics");
      const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
      await file.saveAs(pathOf("export.json"));
    },
    reopen: async (page) => [await holdings(page), ...(await goOn(page))],
  },
};

async function arrive(page, { path = "", attributes }) {
  await page.visit(path);
  if (attributes) await addGame(page, attributes);
  await viewOf(page);
}

/** Makes a visit, and returns the entries that it leaves. */
export async function entriesAfter(page, visit) {
  await arrive(page, visit);
  await visit.play(page);
  return page.evaluate(() => ({
    localStorage: { ...localStorage },
    sessionStorage: { ...sessionStorage },
  }));
}

export const TABS = {
  "the same tab": ["localStorage", "sessionStorage"],
  "a new tab": ["localStorage"],
};

/** What the entries open, and the keys of any that were set aside. */
export async function reopened(page, visit, entries, tab) {
  await page.evaluate(
    (areas) => areas.forEach(([area, items]) => Object.assign(globalThis[area], items)),
    TABS[tab].map((area) => [area, entries[area]]),
  );
  await arrive(page, visit);
  const opened = await visit.reopen(page);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  return { opened, aside: keys.filter((key) => key.includes("/aside/")) };
}

/** What a new profile holds once it has imported the release's export. */
export async function imported(page) {
  await arrive(page, {});
  await showKeys(page, ["stats.title", "stats.played"]);
  const dialog = await openFromMenu(page, "stats.title");
  await dialog.locator("input[type=file]").setInputFiles(pathOf("export.json"));
  await dialog.getByText("stats.played").first().waitFor();
  await closeDialog(page);
  return holdings(page);
}
