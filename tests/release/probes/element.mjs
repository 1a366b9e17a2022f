// The element as its host sees it: attributes, properties, events, parts, controls and variables.

import { each, setOf } from "../fixture.mjs";
import { TAGS } from "./languages.mjs";
import { addGame, call, closeDialog, guess, keysOf, part } from "./page.mjs";
import { playOut, press, showKeys, viewOf } from "./page.mjs";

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
  category: "animals",
  punctuation: true,
  friend: "eyJ3b3JkIjoieWFrIn0",
  lowerCase: true,
  locale: "es",
};

const COLOURS = ["background", "ink", "muted", "hit", "miss", "key", "line", "wash"];
const VARIABLES = [...COLOURS, "font", "word-font", "radius", "drawing-height"];
const MENU = ["daily", "stats", "lists", "help"];

/** The parts that each control shows, while the game is on and after it. */
const CONTROLS = {
  playing: ["title", "keyboard", "guess-word", "hint", "undo", "give-up", "settings", "menu"],
  over: ["again", "share", "review", "daily"],
};

/** Each takes another way from its text or file to a list. */
const OWN_LISTS = {
  "bare lines": { words: "Otter\nheron\nice cream\n" },
  "a header": { words: "word\tclue\notter\tswims\nheron\twades\n" },
  exact: { words: "# entries: exact\nyes, please\tpolite\tReplies\n", punctuation: "" },
  "dashes before clues": { words: "otter - swims\nheron - wades" },
  "a section": { words: "Birds:\nheron\nstork\n\nFish:\npike\nperch", category: "fish" },
  JSON: { words: '["otter", "heron"]' },
  "a reading": { words: "ice cream\nhot dog", reading: "words" },
  "plain letters": { words: "niño\nárbol\n", language: "es", "plain-letters": "" },
  "a table": { src: "animals.csv" },
  "a table with signs": { src: "plants.csv", punctuation: "" },
  "a workbook": { src: "sheets.xlsx", category: "trees" },
  "a document": { src: "sections.odt" },
  KVTML: { src: "trees.kvtml" },
};

const eventsOf = (page) => page.evaluate(() => globalThis.events);
const setProperty = (page, name, value) =>
  page.locator("evil-hangman").evaluate((game, all) => void Object.assign(game, all), {
    [name]: value,
  });

const partsOf = (page) =>
  page.locator("[part]").evaluateAll((all) => all.flatMap((element) => [...element.part]));

/** The board, the keys and the word of a game with these attributes. */
async function dealt(page, attributes) {
  await addGame(page, attributes);
  const { pattern, lives, clue, opening } = await viewOf(page);
  const keys = await keysOf(page);
  const { spelling } = await call(page, "giveUp");
  return {
    pattern,
    lives,
    clue,
    opening: opening.map(({ guess }) => guess).join(""),
    keys,
    spelling,
  };
}

async function shown(page, names) {
  // What a feature adds to an ending is there by the next frame.
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
  );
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
      const engine = Object.keys(await import("./engine.js")).map((name) => [name, true]);
      return {
        view: new EvilHangman().view,
        "engine.js": Object.fromEntries(engine),
        ...Object.fromEntries(entries),
      };
    }, PROPERTIES),

  async "methods and events"(page) {
    await addGame(page, { words: "otter", lives: 3, seed: 1, controls: "all" });
    const results = [];
    for (const text of ["t", "t", "7", "z"]) results.push(await call(page, "guess", text));
    await part(page, "undo").click();
    await page.waitForFunction(() => globalThis.events.at(-1).type === "hangman-undo");
    results.push(await call(page, "guess", "otter"));
    results.push(await call(page, "newGame"), await call(page, "giveUp"));
    // The event of a round came after the first release, and has a case of its own.
    const events = (await eventsOf(page)).filter(({ type }) => type !== "hangman-round-end");
    return { results, events };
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

  "lists in attributes and files": (page) =>
    each(OWN_LISTS, async (attributes) => {
      const game = await dealt(page, { ...attributes, seed: 2 });
      return { ...game, keys: setOf(game.keys) };
    }),

  async "the ten languages"(page) {
    const results = {};
    for (const language of TAGS) {
      results[language] = [
        await dealt(page, { language, seed: 7, keyboard: "language" }),
        await dealt(page, { language, seed: 7, category: "animals" }),
        await dealt(page, { language, daily: "2026-12-25" }),
      ];
    }
    return results;
  },

  async "a round, with its parts and its event"(page) {
    const words = "word\tclue\ndog\t🐕\nox\tpulls a plough\n";
    await addGame(page, { words, seed: 1, "list-name": "Farm", "lower-case": "" });
    await viewOf(page);
    await showKeys(page, ["round.options"]);
    await press(page, "round.options");
    await page.getByRole("radio", { name: "2" }).check();
    await part(page, "teams").waitFor();
    const seen = await partsOf(page);
    await addGame(page, { words, seed: 1, "lower-case": "", controls: "all" });
    await viewOf(page);
    const keys = await keysOf(page);
    await guess(page, "zdogx");
    await call(page, "newGame");
    await call(page, "giveUp");
    for (const name of ["summary", "retry", "send", "daily"]) await part(page, name).waitFor();
    const events = (await eventsOf(page)).slice(-2);
    return { keys, events, parts: setOf([...seen, ...(await partsOf(page))]) };
  },

  async "the parts of endings"(page) {
    const seen = [];
    const ENDINGS = [
      [{ seed: 1, opponent: "greedy" }, "gist"],
      [{ seed: 1, category: "animals", controls: "all" }, "picture"],
      [{ daily: "2026-12-25" }, "countdown"],
    ];
    for (const [attributes, awaited] of ENDINGS) {
      await addGame(page, attributes);
      await guess(page, "e");
      await call(page, "giveUp");
      // The gist shows only to a player who has seen a review.
      if (awaited === "gist") {
        await part(page, "review").click();
        await part(page, "dialog").waitFor();
        await closeDialog(page);
      }
      await part(page, awaited).first().waitFor();
      seen.push(...(await partsOf(page)));
    }
    return setOf(seen);
  },

  async "the controls of the menu"(page) {
    await addGame(page, { seed: 1 });
    await viewOf(page);
    const names = ["friend", "guesser", "position", "embed", "language"];
    await showKeys(
      page,
      names.map((name) => `${name}.title`),
    );
    await setProperty(page, "controls", `categories ${names.join(" ")}`);
    await part(page, "category").first().waitFor();
    await part(page, "menu").click();
    const items = part(page, "dialog").getByRole("button", { name: /\.title$/ });
    await items.first().waitFor();
    return setOf(await items.allTextContents());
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
    for (const name of ["unfound", "daily"]) await part(page, name).first().waitFor();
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
    // Beside the control `puzzles`, the daily puzzle would be in that dialog.
    await setProperty(page, "controls", MENU.join(" "));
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
  { category: "planets" },
  { friend: "e30" },
];
for (const attributes of FAULTS) {
  CASES[`error: ${JSON.stringify(attributes)}`] = async (page) => {
    await addGame(page, attributes);
    const error = await page.waitForFunction(() =>
      globalThis.events.find(({ type }) => type === "hangman-error"),
    );
    const { detail, ...event } = await error.jsonValue();
    return { ...event, code: detail.code, cause: detail.detail, message: typeof detail.message };
  };
}
