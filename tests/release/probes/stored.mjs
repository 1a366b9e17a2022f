// What each release stores, and what those entries open.

import { LATEST, pathOf } from "../fixture.mjs";
import { marksOf, resultLink } from "./links.mjs";
import { addGame, call, closeDialog, guess, keysOf, openFromMenu, part } from "./page.mjs";
import { playOut, press, showKeys, starting, viewOf } from "./page.mjs";

// A visit's `play` runs on its release alone, and so may use that release's labels.

const start = (page, name) => starting(page, () => press(page, name));

async function typeList(page, name, text) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Paste or type").fill(text);
  await page.getByText(/words? read/).waitFor();
}

/** The view that opens, and how that game goes on. */
const goOn = async (page) => [await viewOf(page), await playOut(page)];

/** The games played and won in each row of the statistics, and the lists that are kept. */
async function holdings(page) {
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

/** The visits of 342b9e4 are each reopened both in the same tab and in a new one. */
const FIRST_VISITS = {
  "the usual game": { reopen: goOn },
  "chosen settings": {
    async reopen(page) {
      await viewOf(page);
      const firstKey = await part(page, "key").first().textContent();
      return [firstKey, ...(await goOn(page)), (await call(page, "newGame")).lives];
    },
  },
  "a link's game": { path: "#level=hard&seed=7", reopen: goOn },
  "a link's own words": { path: "#words=otter,heron,badger&lives=9&drawing=snowman", reopen: goOn },
  "a daily link": { path: "#daily=2026-12-02", reopen: goOn },
  "a game that a daily puzzle interrupted": {
    /** Whichever of the two opens first, the interrupted game is still there. */
    async reopen(page) {
      if ((await viewOf(page)).opening.length) {
        await call(page, "giveUp");
        await call(page, "newGame");
      }
      return goOn(page);
    },
  },
  "a kept list": { reopen: goOn },
  "an element with a key and an id": {
    path: "blank.html",
    attributes: { id: "left", "storage-key": "class", list: "easy", length: 6 },
    reopen: goOn,
  },
  "results and lists": { reopen: async (page) => [await holdings(page), ...(await goOn(page))] },
};

/** The table of pupils' results, by way of the lists. */
async function pupils(page) {
  await showKeys(page, ["lists.title", "lists.results"]);
  await press(await openFromMenu(page, "lists.title"), "lists.results");
  const marks = await marksOf(page);
  await closeDialog(page);
  return marks;
}

/** Between them, these leave every kind of entry. Each is reopened in one `tab`. */
const LATEST_VISITS = {
  "a teacher's lists, drafts and results": {
    tab: "a new tab",
    async play(page) {
      await playOut(page);
      await part(page, "review").click();
      await part(page, "dialog").waitFor();
      await closeDialog(page);
      await page.visit(await resultLink(page));
      await page.getByText("Added 1 result.").waitFor();
      await closeDialog(page);

      await openFromMenu(page, "Your own words");
      await typeList(page, "Gone", "stoat\nweasel");
      await press(page, "Save");
      await press(page, "Delete: Gone");
      await press(page, "New list");
      await typeList(page, "Árboles", "Altos:\nálamo\ncastaño\n\nBajos:\nenebro\nsaúco");
      await press(page, "Save");
      await press(page, "New list");
      await typeList(page, "Unsaved", "pike - a hunter\nperch - striped");
      await closeDialog(page);
      await openFromMenu(page, "Your own words");
      await press(page, "New list");
      await typeList(page, "River", "otter's holt - a den\nHeron - wades\nvole - digs");
      await page.getByLabel("Keep apostrophes").check();
      await start(page, "Save and play");
      await playOut(page, "z");
      await call(page, "newGame");
      await guess(page, "e");

      const dialog = await openFromMenu(page, "Statistics");
      const [file] = await Promise.all([page.waitForEvent("download"), press(dialog, "Export")]);
      await file.saveAs(pathOf(`${LATEST}/export.json`));
      await closeDialog(page);
    },
    async reopen(page) {
      const held = [await holdings(page), await pupils(page), ...(await goOn(page))];
      const keys = ["title", "former", "restore", "play", "continue", "paste"];
      await showKeys(
        page,
        keys.map((key) => `lists.${key}`),
      );
      await (await openFromMenu(page, "lists.title")).getByText("lists.former").click();
      await press(page, "lists.restore: Gone");
      await starting(page, () => press(page, "lists.play: Gone"));
      const words = [(await call(page, "giveUp")).word];
      await call(page, "newGame");
      words.push((await call(page, "giveUp")).word);
      await openFromMenu(page, "lists.title");
      await press(page, "lists.continue: Unsaved");
      const draft = await page.getByLabel("lists.paste").inputValue();
      return { held, restored: words.sort(), draft };
    },
  },

  "a round with teams, from a link": {
    path: "#words=otter+-+swims%0Aheron+-+wades%0Avole+-+digs&list-name=River",
    tab: "a new tab",
    async play(page) {
      await press(page, "Teams and more");
      await page.getByRole("radio", { name: "3" }).check();
      await closeDialog(page);
      await playOut(page, "eo");
      await call(page, "newGame");
      await guess(page, "ze");
    },
    async reopen(page) {
      const view = await viewOf(page);
      await part(page, "teams").waitFor();
      const points = (await part(page, "teams").textContent()).match(/\d+/g);
      await page.evaluate(() => {
        globalThis.ended = new Promise((resolve) => addEventListener("hangman-round-end", resolve));
      });
      await playOut(page, "o");
      await call(page, "newGame");
      await call(page, "giveUp");
      return [view, points, await page.evaluate(async () => (await globalThis.ended).detail)];
    },
  },

  "two friends, the computer's guesses and a position": {
    tab: "the same tab",
    async play(page) {
      await openFromMenu(page, "Play with a friend");
      await page.getByLabel("Hide it as I type").check();
      await page.getByLabel("Word or phrase").fill("Yak");
      await start(page, "Hand the device over");
      await guess(page, "yak");
      await page.locator(".ending:not(.settling)").waitFor();
      await press(page, "Swap seats");
      await page.getByLabel("Word or phrase").fill("Café au lait");
      await page.getByLabel(/^Clue/).fill("A drink");
      await start(page, "Hand the device over");
      await guess(page, "ze");

      await openFromMenu(page, "Help with a position");
      await page.getByLabel("The board").fill("_tt_r");
      await page.getByLabel("Missed letters").fill("su");
      await closeDialog(page);
      await openFromMenu(page, "The computer guesses");
      await press(page, "12 letters");
      await press(page, "Not there");
      await page.getByText("Misses: 1 of").waitFor();
    },
    /** The guesser's dialog was left open. */
    async reopen(page) {
      await part(page, "dialog").waitFor();
      await closeDialog(page);
      const view = await viewOf(page);
      await page.locator("evil-hangman").evaluate((game) => {
        const keys = "guesser.title position.title position.board position.missed friend.score";
        game.texts = {
          ...Object.fromEntries(keys.split(" ").map((key) => [key, key])),
          "guesser.misses": "guesser.misses {misses} {par}",
          "friend.player": "",
        };
      });
      const guesser = await openFromMenu(page, "guesser.title");
      const misses = (await guesser.getByText("guesser.misses").textContent()).match(/\d+/g);
      await closeDialog(page);
      await openFromMenu(page, "position.title");
      const typed = [
        await page.getByLabel("position.board").inputValue(),
        await page.getByLabel("position.missed").inputValue(),
      ];
      await closeDialog(page);
      const end = await playOut(page, "cafulit");
      const score = (await page.getByLabel("friend.score").first().textContent()).match(/\d+/g);
      return { view, misses, typed, end, score };
    },
  },

  "a game that another tab has left, and a language that waits": {
    tab: "the same tab",
    async play(page) {
      await guess(page, "ez");
      const other = await page.context().newPage();
      await other.goto(page.url());
      await viewOf(other);
      await call(other, "newGame");
      await guess(other, "a");
      await other.close();
      await guess(page, "o");
      await press(page, "Settings");
      await page.getByLabel("Keyboard").selectOption("language");
      await closeDialog(page);
      await openFromMenu(page, "Language");
      await press(page, "Русский");
      await page.locator("html[lang=ru]").waitFor();
    },
    async reopen(page) {
      const earlier = await goOn(page);
      await page.locator("html[lang=ru]").waitFor();
      // The other tab's game comes first, and the language waits for its end.
      const later = await call(page, "newGame");
      await call(page, "giveUp");
      await call(page, "newGame");
      await part(page, "key").getByText("Й").waitFor();
      return [...earlier, later, await keysOf(page)];
    },
  },

  "a daily link in Spanish": {
    path: "#language=es&daily=2026-12-02",
    tab: "a new tab",
    play: (page) => guess(page, "ñ"),
    reopen: goOn,
  },
};

/** By release. `play` makes a visit, and `reopen` says what its entries open. */
export const VISITS = { "342b9e4": FIRST_VISITS, "130b4df": LATEST_VISITS };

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

const TABS = {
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

/** What a new profile holds once it has imported a release's export. */
export async function imported(page, release) {
  await arrive(page, {});
  await showKeys(page, ["stats.title", "stats.played"]);
  const dialog = await openFromMenu(page, "stats.title");
  await dialog.locator("input[type=file]").setInputFiles(pathOf(`${release}/export.json`));
  await dialog.getByText("stats.played").first().waitFor();
  await closeDialog(page);
  const held = await holdings(page);
  return release === "342b9e4" ? held : [held, await pupils(page)];
}
