// The games that links open.

import { deflateSync } from "node:zlib";
import { setOf } from "../fixture.mjs";
import { call, guess, keysOf, openFromMenu, part } from "./page.mjs";
import { playOut, press, rowsOf, viewOf } from "./page.mjs";

const packed = (settings) => `z=${deflateSync(JSON.stringify(settings)).toString("base64url")}`;

const LINKS = {
  ...Object.fromEntries(
    [
      "#seed=7",
      ...["child", "easy", "hard", "master", "classic"].map((level) => `#level=${level}&seed=7`),
      "#opponent=dodger&length=5&lives=9&seed=3&later-name=1",
      "#list=easy&min-length=7&max-length=8&spare=2&seed=4294967295",
      "#list=large&length=11&seed=0&drawing=snowman&keyboard=qwerty",
      "#words=otter,heron,badger&seed=2",
      "#daily=2026-12-01",
      "#daily=2026-12-25",
      "embed.html?level=hard#seed=11",
      "#language=es&category=food&level=easy&seed=4&lower-case&locale=fr",
      "#words=Mother's+Day,R2-D2&punctuation&list-name=Days&seed=1).",
      "#words=otter+-+swims%0Aheron+-+wades&seed=1",
      "embed.html?src=animals.csv#seed=3",
    ].map((link) => [link, link]),
  ),
  "packed clues": `#${packed({ words: "word\tclue\notter\tswims\nheron\twades\n", "list-name": "River", seed: "1" })}`,
  "packed without clues": `#${packed({ words: "otter\tswims\nheron\twades\n", "no-clues": "", seed: "1" })}`,
  "packed used words": `#${packed({ words: "otter\nheron\nstork\n", used: "otter,stork", seed: "5" })}`,
  "packed Spanish": `#${packed({ words: "canción\nárbol\n", language: "es", "plain-letters": "", seed: "2" })}`,
  "packed stealth, overridden": `#${packed({ stealth: "", level: "hard", seed: "8" })}&seed=9`,
};

export const CASES = Object.fromEntries(
  Object.entries(LINKS).map(([name, link]) => [
    name,
    async (page) => {
      await page.visit(link);
      return [await viewOf(page), await playOut(page)];
    },
  ]),
);

// A `make` runs on the latest release alone, and so may use its labels.

const fragmentOf = (text) => text.slice(text.lastIndexOf("#"));

/** A list's link has no seed. One beside it, which overrides nothing, settles the first word. */
async function openList(page, fragment) {
  await page.visit(`${fragment}&seed=1`);
  const view = await viewOf(page);
  await part(page, "round").waitFor();
  const named = (await part(page, "round").textContent()).includes("Week 1");
  return { view, named, keys: setOf(await keysOf(page)), end: await playOut(page) };
}

const sharedList = (text, choose) => ({
  async make(page) {
    await page.visit("");
    await viewOf(page);
    const dialog = await openFromMenu(page, "Your own words");
    await dialog.getByLabel("Name").fill("Week 1");
    await dialog.getByLabel("Paste or type").fill(text);
    await dialog.getByText(/words? read/).waitFor();
    await choose?.(dialog);
    await press(dialog, "Share");
    return fragmentOf(await dialog.getByLabel("A link with the list in it").inputValue());
  },
  open: openList,
});

const keepSigns = (dialog) => dialog.getByLabel("Keep apostrophes").check();

async function openGame(page, fragment) {
  await page.visit(fragment);
  return [await viewOf(page), setOf(await keysOf(page)), await playOut(page)];
}

/** The link of a pupil who gets the first word with a miss, and gives the second up. */
export async function resultLink(page) {
  await page.visit("#words=otter+-+swims%0AHeron+-+wades&list-name=River");
  const { clue } = await guess(page, "z");
  await call(page, "guess", clue === "swims" ? "otter" : "heron");
  await call(page, "newGame");
  await call(page, "giveUp");
  await press(page, "Send my result");
  await page.getByLabel("Your name").fill("Zoë");
  return fragmentOf(await page.getByLabel("A link for your teacher").inputValue());
}

/** The words that head the table of pupils' results, and the pupil's row. */
export async function marksOf(page) {
  const rows = await rowsOf(part(page, "dialog"));
  return [rows[0].slice(2), rows.at(-1)];
}

/** Links as the game writes them. `make` returns one's fragment, and `open` says what it opens. */
export const SHARED = {
  "a list of words": sharedList("otter, heron, ice cream"),
  "a list with clues": sharedList("Otter - swims\nheron - wades"),
  "a list with clues and signs": sharedList("don't - do not\nR2-D2 - a robot", keepSigns),
  "a list with categories": sharedList("Árboles:\nálamo\ncastaño\n\nAves:\ncigüeña\nbúho"),

  "a word for a friend": {
    async make(page) {
      await page.visit("#language=es");
      await viewOf(page);
      const dialog = await openFromMenu(page, "Play with a friend");
      await dialog.getByLabel("Word or phrase").fill("Piñata nº 1, señor");
      await dialog.getByLabel(/^Clue/).fill("Una fiesta");
      await press(dialog, "Make a link");
      return fragmentOf(await dialog.getByLabel("Your message").inputValue());
    },
    open: openGame,
  },

  "a pupil's result": {
    make: resultLink,
    async open(page, fragment) {
      await page.visit(fragment);
      return marksOf(page);
    },
  },
};
