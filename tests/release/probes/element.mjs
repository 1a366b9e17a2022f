// The element as its host sees it: attributes, properties, events, parts, controls and variables.

import { setOf } from "../fixture.mjs";
import { addGame, call, closeDialog, guess, part, playOut, showKeys, viewOf } from "./page.mjs";

const PROPERTIES = {
  level: "hard",
  opponent: "sly",
  length: 6,
  minLength: 4,
  maxLength: 8,
  lives: 9,
  spare: 1,
  seed: 7,
  list: "easy",
  words: ["otter", "heron"],
  src: "animals.txt",
  listName: "River",
  reading: "words",
  language: "es",
  plainLetters: true,
  noClues: true,
  used: "otter",
  daily: "today",
  theme: "dark",
  contrast: "high",
  drawing: "snowman",
  keyboard: "azerty",
  sound: true,
  xray: true,
  stealth: true,
  controls: "all",
  texts: { title: "Ahorcado" },
  shareUrl: "play/",
  storageKey: "class",
};

const COLOURS = ["background", "ink", "muted", "hit", "miss", "key", "line", "wash"];
const VARIABLES = [...COLOURS, "font", "word-font", "radius", "drawing-height"];
const MENU = ["daily", "stats", "lists", "help"];

/** The parts that each control shows, while the game is on and after it. */
const CONTROLS = {
  playing: ["title", "keyboard", "guess-word", "hint", "undo", "give-up", "settings", "menu"],
  over: ["again", "share", "review", "daily"],
};

const eventsOf = (page) => page.evaluate(() => globalThis.events);
const setProperty = (page, name, value) =>
  page.locator("evil-hangman").evaluate((game, all) => void Object.assign(game, all), {
    [name]: value,
  });

const partsOf = (page) =>
  page.locator("[part]").evaluateAll((all) => all.flatMap((element) => [...element.part]));

async function shown(page, names) {
  const counts = await Promise.all(names.map((name) => part(page, name).count()));
  return names.filter((_, index) => counts[index]).join(" ");
}

export const CASES = {
  "attributes and properties": (page) =>
    page.evaluate(async (properties) => {
      const { EvilHangman } = await import("./evil-hangman.js");
      const entries = Object.entries(properties).map(([name, value]) => {
        const game = new EvilHangman();
        const unset = game[name];
        game[name] = value;
        const [attribute] = game.getAttributeNames();
        const set = { attribute, text: game.getAttribute(attribute), value: game[name] };
        game[name] = null;
        const observed = EvilHangman.observedAttributes.includes(attribute);
        return [name, { unset, ...set, observed, removed: !game.hasAttribute(attribute) }];
      });
      return { view: new EvilHangman().view, ...Object.fromEntries(entries) };
    }, PROPERTIES),

  async "methods and events"(page) {
    await addGame(page, { words: "otter", lives: 3, seed: 1, controls: "all" });
    const results = [];
    for (const text of ["t", "t", "7", "z"]) results.push(await call(page, "guess", text));
    await part(page, "undo").click();
    await page.waitForFunction(() => globalThis.events.at(-1).type === "hangman-undo");
    results.push(await call(page, "guess", "otter"));
    results.push(await call(page, "newGame"), await call(page, "giveUp"));
    return { results, events: await eventsOf(page) };
  },

  async "a list by its address"(page) {
    await addGame(page, { src: "animals.txt", seed: 3 });
    return [await viewOf(page), await playOut(page)];
  },

  async "further games on one's own list"(page) {
    await addGame(page, { words: "otter, heron, badger, stork", seed: 3 });
    const ends = [];
    for (let game = 0; game < 5; game++) {
      ends.push((await playOut(page, "e")).word);
      await call(page, "newGame");
    }
    return ends;
  },

  async parts(page) {
    const words = "word,clue\nice cream,cold\nr2d2,a robot";
    await addGame(page, { words, controls: "all", xray: "" });
    await guess(page, "ez");
    await part(page, "xray").waitFor();
    await part(page, "notice").first().waitFor();
    const seen = await partsOf(page);
    await part(page, "guess-word").click();
    await part(page, "field").waitFor();
    seen.push(...(await partsOf(page)));
    await part(page, "cancel").click();
    await part(page, "settings").click();
    await part(page, "dialog").waitFor();
    seen.push(...(await partsOf(page)));
    await closeDialog(page);
    await call(page, "giveUp");
    await part(page, "unfound").first().waitFor();
    return setOf([...seen, ...(await partsOf(page))]);
  },

  async controls(page) {
    await addGame(page, { words: "otter", "storage-key": "key" });
    const each = "title keyboard word hint undo give-up settings again share review daily stats";
    const choices = [null, "all", "none", "lists", "help", ...each.split(" ")];
    const results = {};
    await guess(page, "t");
    for (const [state, parts] of Object.entries(CONTROLS)) {
      if (state === "over") await call(page, "giveUp");
      for (const controls of choices) {
        await setProperty(page, "controls", controls);
        results[`${controls}, ${state}`] = await shown(page, parts);
      }
    }
    await setProperty(page, "controls", "all");
    await setProperty(page, "stealth", true);
    results.stealth = await shown(page, CONTROLS.over);
    await showKeys(
      page,
      MENU.map((name) => `${name}.title`),
    );
    await part(page, "menu").click();
    for (const name of MENU) await page.getByRole("button", { name: `${name}.title` }).waitFor();
    return results;
  },

  async variables(page) {
    await addGame(page, { words: "otter" });
    await viewOf(page);
    const styles = await page.locator("evil-hangman").evaluate(({ shadowRoot }) => {
      const sheets = [...shadowRoot.adoptedStyleSheets, ...shadowRoot.styleSheets];
      return sheets.flatMap(({ cssRules }) => [...cssRules].map((rule) => rule.cssText)).join();
    });
    return VARIABLES.filter((name) => new RegExp(`--hangman-${name}\\s*[,)]`).test(styles));
  },
};

const FAULTS = [
  { theme: "blue" },
  { controls: "everything" },
  { texts: "{" },
  { list: "huge" },
  { lives: "0" },
  { length: "40" },
  { words: "" },
  { src: "missing.txt" },
  { daily: "1999-01-01" },
];
for (const attributes of FAULTS) {
  CASES[`error: ${JSON.stringify(attributes)}`] = async (page) => {
    await addGame(page, attributes);
    const error = await page.waitForFunction(() =>
      globalThis.events.find(({ type }) => type === "hangman-error"),
    );
    const { detail, ...event } = await error.jsonValue();
    return { ...event, code: detail.code, message: typeof detail.message };
  };
}
