// Opens every dialog that there is, each in a state in which it has something to show.

import assert from "node:assert/strict";
import { EvilHangman, OPEN } from "../../../www/element/element.js";
import { FEATURES } from "../../../www/features/index.js";
import { drawn, restart, view } from "./game.mjs";

/** The dialogs of someone's own list. All the others open over a shipped game. */
const OWN = ["skipped", "round", "send", "lists"];

const call = (page, method, ...values) =>
  page
    .locator("evil-hangman")
    .evaluate((game, [method, values]) => game[method](...values), [method, values]);

async function dialogNames() {
  const panels = FEATURES.all("panels").flatMap(Object.entries);
  const modules = await Promise.all(panels.map(([, load]) => load()));
  return ["menu", ...panels.filter((_, index) => modules[index].render).map(([name]) => name)];
}

/** The folder does not export this symbol, but its element has the same ones in the same order. */
const OPEN_AT = Object.getOwnPropertySymbols(EvilHangman.prototype).indexOf(OPEN);

async function open(page, name) {
  await page
    .locator("evil-hangman")
    .evaluate(
      (game, [at, name]) =>
        game[Object.getOwnPropertySymbols(game.constructor.prototype)[at]](name),
      [OPEN_AT, name],
    );
  const dialog = page.locator(`dialog.${name}`);
  await dialog.locator(".body:has(> *):not(:has(progress))").waitFor();
  await dialog.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
  await drawn(page);
  assert.equal(await dialog.locator(".body > p[role=alert]:not(:empty)").count(), 0, name);
  return dialog;
}

/**
 * Calls `check` with the name of each screen, on a page whose words are Russian.
 * @returns The names of the dialogs.
 */
export async function tour(page, check) {
  const names = await dialogNames();
  const visit = async (name) => {
    const dialog = await open(page, name);
    await check(name);
    await dialog.evaluate((dialog) => dialog.close());
  };
  await view(page);
  await restart(page, { language: "ru", seed: 4 });
  for (const guess of ["о", "ъ", "7"]) await call(page, "guess", guess);
  await check("game");
  for (const [part, back] of [
    ["guess-word", "cancel"],
    ["give-up", "play-on"],
  ]) {
    await page.locator(`[part~=${part}]`).click();
    await check(part);
    await page.locator(`[part~=${back}]`).click();
  }
  await call(page, "giveUp");
  await check("ending");
  for (const name of names.filter((name) => !OWN.includes(name))) await visit(name);
  await page.locator(".gist").waitFor();
  await check("gist");

  await restart(page, { daily: "2026-12-02" });
  await call(page, "giveUp");
  await page.locator(".verdict").waitFor();
  await check("verdict");

  await restart(page, { daily: null, words: "word,clue\nёж,колючий\nр2д2,робот", listName: "Лес" });
  await check("own list");
  await call(page, "giveUp");
  for (const name of OWN) await visit(name);
  await page.locator("evil-hangman").evaluate((game) => (game.length = 31));
  await page.locator(".status [role=alert]").waitFor();
  await check("failure");
  return names;
}

/** All that can be read or heard of the game, less addresses, snippets and the names of languages. */
export const wordsOn = (page) =>
  page.locator(".game").evaluate((game) =>
    [...game.querySelectorAll("*")]
      .filter((one) => !one.closest("[hidden], .languages, .language select"))
      .flatMap((one) => [
        ...[...one.childNodes]
          .filter((node) => node.nodeType === Node.TEXT_NODE)
          .map(({ data }) => data),
        ...["aria-label", "title", "placeholder"].map((name) => one.getAttribute(name) ?? ""),
      ])
      .map((text) => text.replace(/<[^]*>|http:\S+/g, ""))
      .filter(Boolean),
  );
