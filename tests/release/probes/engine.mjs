// What `Game` and `WordList` return. Each case gets the engine of the build that is being asked.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setOf } from "../fixture.mjs";

/** The exports of `pkg/`, with `list(name)` for the lists below and `load(path)` for a module. */
export async function loadEngine(root) {
  const load = (path) => import(pathToFileURL(join(root, path)));
  const read = (path) => readFileSync(join(root, path));
  const engine = await load("www/pkg/evil_hangman.js");
  engine.initSync({ module: read("www/pkg/evil_hangman_bg.wasm") });
  const lists = {};
  const make = (name) =>
    name in OWN
      ? new engine.WordList(...OWN[name])
      : new engine.WordList(read(`www/${SHIPPED[name]}`));
  return { ...engine, load, read, list: (name) => (lists[name] ??= make(name)) };
}

const SHIPPED = {
  easy: "words/easy.txt",
  standard: "words/standard.txt",
  large: "words/large.txt",
  daily: "daily/words-1.txt",
};

const OWN = {
  spaces: ["boot boon hoot pole bone"],
  lines: ["Otter\r\nheron\r\n\r\nbadger\r\notter\r\nbeaver\r\n"],
  commas: ["otter, heron, badger, kingfisher"],
  phrases: ["ice cream\nhot dog\nmerry-go-round\nice skate\n"],
  numbered: ["1. otter\n2. heron\n3. badger\n"],
  clues: ["word,clue\notter,swims\nheron,wades\nstork,wades\nbadger,digs\n"],
  tabs: ["otter\tswims in rivers\nheron\twades in ponds\nbadger\tdigs a sett\n"],
  json: ['["otter", "heron", "badger"]'],
  objects: ['[{"word":"otter","clue":"swims"},{"word":"heron","clue":"wades"}]'],
  "as words": ["ice cream\nhot dog\n", { reading: "words" }],
  skipping: ["otter\ndon't\nr2d2\nheron\nbadger\n"],
  "UTF-16": [Buffer.from("\ufeffotter\nheron\n", "utf16le")],
  spanish: ["niño\nárbol\ncanción\nmañana\n", { language: "es" }],
  "plain spanish": ["niño\nárbol\ncanción\nmañana\n", { language: "es", plainLetters: true }],
  german: ["Bär\nHund\nStraße\nKatze\n"],
  turkish: ["ışık\nİzmir\nkedi\nçiçek\n", { language: "tr" }],
  russian: ["кошка\nсобака\nёжик\nмышка\n"],
  greek: ["γάτα\nσκύλος\nλύκος\n"],
  japanese: ["ねこ\nいぬ\n"],
};

const OPPONENTS = ["kind", "honest", "dodger", "sly", "greedy", "perfect"];
const LEVELS = ["child", "easy", "normal", "hard", "master", "classic"];
const LETTERS = "eaiorstnlcudpmhgbfywkvxzjq";

/** The list, the options and the guesses of each game that is played to its end. */
const GAMES = {
  "no options": ["spaces", { seed: 1 }, "onbt"],
  "part-played": ["standard", { board: "*a**e", missed: "rst", seed: 2, opponent: "perfect" }],
  "spare lives": ["easy", { spare: 2, minLength: 7, maxLength: 9, seed: 3 }],
  "used words": ["spaces", { used: ["boot", "hoot"], seed: 4, opponent: "honest" }],
  "shipped defaults": ["standard", { defaults: "shipped", seed: 4294967295 }],
  "own defaults": ["lines", { defaults: "own", seed: 0 }],
  "large list": ["large", { length: 12, lives: 5, seed: 6 }],
  "whole words": ["lines", { length: 5, seed: 7 }, ["E", "e", "", "7", "ab", "heron", "otter"]],
  clues: ["clues", { clues: true, length: 5, seed: 8 }],
  phrases: ["phrases", { length: 9, seed: 9 }],
  "plain letters": ["plain spanish", { length: 7, seed: 10 }, "oacin"],
  german: ["german", { length: 3, seed: 11 }, "Äbr"],
  turkish: ["turkish", { length: 4, seed: 12 }, "Işkedİ"],
  russian: ["russian", { length: 5, seed: 13 }, "акшомы"],
  japanese: ["japanese", { seed: 14 }, "ねいぬこ"],
  ...Object.fromEntries(
    OPPONENTS.map((opponent, seed) => [opponent, ["easy", { opponent, seed, length: 7 }]]),
  ),
};

/** Guesses until the game ends, and returns a line for each answer and the last view. */
export function playOut(game, guesses = LETTERS) {
  const answers = [];
  for (const guess of guesses) {
    if (game.view().status !== "playing") break;
    const { pattern, outcome, reasonCode, reason } = game.guess(guess);
    answers.push([guess, outcome, pattern, reasonCode, reason].filter(Boolean).join(" "));
  }
  return { answers, view: game.giveUp() };
}

/** Which of several best letters the solver names is open, and so is left out. */
const withoutLetters = (review) => ({
  ...review,
  guesses: review.guesses.map((guess) => ({ ...guess, better: undefined })),
});

/** What an error says. A list of choices at its end may grow. */
export function faultOf(error) {
  const { code, detail, params } = error;
  const [message, choices] = error.message.split(/(?<=one of:) /);
  const named = choices && setOf(choices.replace(/\.$/, "").split(", "));
  return {
    isError: error instanceof Error,
    code,
    detail,
    params: { ...params, choices: undefined },
    message,
    choices: named,
  };
}

export function refusal(action) {
  try {
    action();
  } catch (error) {
    return faultOf(error);
  }
  return "not refused";
}

export function finish(task) {
  while (!task.step());
  return task.finish();
}

const members = (object) =>
  setOf(Object.getOwnPropertyNames(object).filter((name) => !/^__|^shareList$/.test(name)));

export const CASES = {
  async exports({ load, Game, Guesser, Round, WordList }) {
    const classes = Object.entries({ Game, Guesser, Round, WordList });
    const namesOf = async (path) => members({ ...(await load(path)) });
    return {
      module: await namesOf("www/pkg/evil_hangman.js"),
      npm: await namesOf("npm/engine.js"),
      "npm in Node": await namesOf("npm/engine-node.js"),
      ...Object.fromEntries(
        classes.map(([name, type]) => [name, [members(type), members(type.prototype)]]),
      ),
    };
  },
  choices({ choices }) {
    const { opponents, maxLives } = choices();
    return { opponents: setOf(opponents), maxLives };
  },
  plans: ({ Game, list }) => [
    Game.plan(null, { defaults: "shipped" }),
    Game.plan(null, { defaults: "category", level: "child" }),
    Game.plan(list("clues"), { defaults: "own", clues: true }),
    Game.plan(list("easy"), { level: "hard", length: 5, lives: 4 }),
  ],
  "the gist, the next game and a rematch": ({ Game, list }) =>
    [
      ["easy", "shipped", { opponent: "greedy", length: 6, seed: 1 }],
      ["lines", "own", { opponent: "kind", used: ["otter"], seed: 2 }],
    ].map(([words, origin, options]) => {
      const game = new Game(list(words), options);
      const early = game.reveal();
      playOut(game);
      return [early, game.reveal(), game.next(origin), game.rematch()];
    }),
  levels: ({ levels }) => levels(),
  "help, undo and rewind": ({ Game, list }) => {
    const game = new Game(list("easy"), { length: 8, seed: 5, opponent: "sly" });
    const early = [game.review(), game.par(), game.guess("e"), game.outlook(), game.xray()];
    const hint = game.hint();
    return [
      ...early,
      { ...hint, letter: typeof hint.letter },
      ...[game.guess("a"), game.guess("z"), game.undo(), game.giveUp(), game.hint()],
      ...[game.undo(), game.rewind(1), game.record()],
    ];
  },
  tasks: ({ Game, WordList }) => {
    const words = finish(WordList.start(...OWN.spaces));
    const game = finish(Game.start(words, { seed: 1, lives: 3 }));
    const results = [game.startGuess("o"), game.startPar(), game.startOutlook()].map(finish);
    const again = finish(Game.startResume(words, game.record()));
    again.giveUp();
    return [...results, finish(game.startHint()).par, withoutLetters(finish(again.startReview()))];
  },
};

for (const name of Object.keys(SHIPPED)) {
  CASES[`list: ${name}`] = ({ list }) => [list(name).info(), list(name).entries(3)];
}

for (const name of Object.keys(OWN)) {
  CASES[`list: ${name}`] = ({ list, WordList }) => {
    const [info, report] = [list(name).info(), list(name).report()];
    const { language, plainLetters } = OWN[name][1] ?? {};
    return {
      // A list may be given more keys.
      info: { ...info, alphabet: setOf(info.alphabet) },
      entries: list(name).entries(),
      text: list(name).text(),
      readBack: new WordList(list(name).text(), { language, plainLetters }).info().hash,
      report: {
        ...report,
        reading: report.reading.id,
        otherReadings: Array.isArray(report.otherReadings),
        skipped: report.skipped.map((cause) => ({ ...cause, reason: typeof cause.reason })),
      },
    };
  };
}

for (const [name, [words, options, guesses]] of Object.entries(GAMES)) {
  CASES[`game: ${name}`] = ({ Game, list }) => {
    const game = new Game(list(words), options);
    const start = [game.view(), game.inspect()];
    const played = playOut(game, guesses);
    const review = withoutLetters(game.review());
    return { start, ...played, inspection: game.inspect(), record: game.record(), review };
  };
}

for (const level of LEVELS) {
  CASES[`seeds: ${level}`] = ({ Game, levels, list }) => {
    const words = list(levels().find(({ name }) => name === level).list);
    return [0, 1, 2, 7, 123456789].map((seed) => {
      const { view } = playOut(new Game(words, { level, seed }));
      return `${view.pattern} ${view.word} ${view.misses}/${view.lives}`;
    });
  };
}

const BAD_OPTIONS = [
  { lives: 0 },
  { lives: 65 },
  { lives: "six" },
  { lives: 3, spare: 1 },
  { length: 9 },
  { minLength: 6, maxLength: 5 },
  { seed: -1 },
  { seed: 1.5 },
  { opponent: "nice" },
  { level: "expert" },
  { defaults: "none" },
  { clues: "yes" },
  { used: "boot" },
  { board: "z***" },
  { colour: "red" },
  "greedy",
];
for (const options of BAD_OPTIONS) {
  CASES[`refused: game ${JSON.stringify(options)}`] = ({ Game, list }) =>
    refusal(() => new Game(list("spaces"), options));
}

const BAD_LISTS = {
  nothing: [undefined],
  "a number": [7],
  empty: [""],
  "cut JSON": ['["otter", "her'],
  "a picture": [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  "a reading": ["otter", { reading: "sideways" }],
  "a language": ["otter", { language: "not a tag" }],
  "an option": ["otter", { colour: "red" }],
};
for (const [name, list] of Object.entries(BAD_LISTS)) {
  CASES[`refused: list, ${name}`] = ({ WordList }) => refusal(() => new WordList(...list));
}

const MISUSES = {
  "no list": ({ Game }) => new Game("otter"),
  "other words": ({ Game, list }, game) => Game.resume(list("lines"), game.record()),
  "no record": ({ Game, list }) => Game.resume(list("spaces"), {}),
  "an impossible record": ({ Game, list }, game) =>
    Game.resume(list("spaces"), { ...game.record(), moves: [{ guess: "z", pattern: "z***" }] }),
  "rewinding to nowhere": (_, game) => game.rewind("all"),
  "a stale task": (_, game) => {
    const task = game.startGuess("o");
    game.guess("e");
    task.finish();
  },
};
for (const [name, misuse] of Object.entries(MISUSES)) {
  CASES[`refused: ${name}`] = (engine) =>
    refusal(() => misuse(engine, new engine.Game(engine.list("spaces"), { seed: 1 })));
}

/** `make` writes a record on a release. `open` says what it opens, and how that game goes on. */
export const RECORDS = {};
for (const [name, [words, options, guesses = LETTERS]] of Object.entries(GAMES)) {
  RECORDS[name] = {
    make({ Game, list }) {
      const game = new Game(list(words), options);
      for (const guess of guesses.slice(0, 2)) game.guess(guess);
      return game.record();
    },
    open({ Game, list }, record) {
      const game = Game.resume(list(words), record);
      return { opened: game.view(), ...playOut(game, guesses.slice(2)) };
    },
  };
}
