// What `Guesser`, `advise`, `secretList` and `scoreAfter` return.

import { setOf } from "../fixture.mjs";
import { finish, playOut, refusal } from "./engine.mjs";

// Which of several best letters the solver names is open.

export const settledGuesser = (view) =>
  view.status === "guessing" ? { ...view, guess: typeof view.guess } : view;

export const settledAdvice = (advice) => ({
  ...advice,
  letter: typeof advice.letter,
  words: advice.words.map((word) => ({ ...word, letter: typeof word.letter })),
});

/** Answers truly for `word`, until the guesser has found it, is stumped or has had its turns. */
function answerFor(guesser, word, turns = Infinity) {
  let view = guesser.view();
  while (/guessing|confirming/.test(view.status) && view.answers.length < turns) {
    const { guess, status } = view;
    const places = [...word].flatMap((letter, index) => (letter === guess ? [index + 1] : []));
    view = guesser.answer(status === "confirming" ? guess === word : places);
  }
  return view;
}

export const CASES = {
  "guesser: boasts": ({ Guesser, list }) =>
    [3, 5, 7, 9].map((length) => settledGuesser(new Guesser(list("easy"), { length }).view())),

  "guesser: one word": ({ Guesser, list }) => {
    const guesser = finish(Guesser.start(list("clues"), { length: 6 }));
    return [
      guesser.view(),
      finish(guesser.startAnswer(false)),
      guesser.reveal("beaver"),
      guesser.record(),
      guesser.rewind(0),
      guesser.answer(true),
      finish(Guesser.startResume(list("clues"), guesser.record())).view(),
      guesser.undo(),
    ];
  },

  "guesser: refusals": ({ Guesser, list }) => {
    const guesser = new Guesser(list("spaces"), { length: 4 });
    return [
      () => new Guesser(list("spaces"), { length: 9 }),
      () => new Guesser(list("spaces"), {}),
      () => guesser.answer([5]),
      () => guesser.answer("yes"),
      () => guesser.reveal("boot"),
      () => Guesser.resume(list("lines"), guesser.record()),
      () => Guesser.resume(list("spaces"), {}),
    ].map(refusal);
  },

  "advice: as a task": ({ startAdvice, list }) =>
    settledAdvice(finish(startAdvice(list("spaces"), { board: "_oo_" }))),

  "advice: refusals": ({ advise, list }) =>
    [
      { board: "_a__e", missed: "a" },
      { board: "table" },
      { board: "-a--e" },
      { board: "qq_q" },
      { board: "_".repeat(30) },
      {},
    ].map((position) => refusal(() => advise(list("easy"), position))),

  "friend: refusals": ({ secretList }) =>
    [
      { word: "" },
      { word: "123" },
      { word: "a".repeat(65) },
      { word: "yak", clue: "a".repeat(121) },
      { word: "yak", language: "not a tag" },
    ].map((secret) => refusal(() => secretList(secret))),

  "friend: scores": ({ scoreAfter }) =>
    [0, 1].flatMap((setter) =>
      [true, false].map((found) => scoreAfter({ setter, points: [2, 5] }, found)),
    ),
};

const POSITIONS = [
  ["standard", { board: "_a__e", missed: "rst", limit: 5 }],
  ["easy", { board: "? A . * E", missed: "R, S" }],
  ["easy", { board: "th_ / h__se / q_q", limit: 3 }],
  ["phrases", { board: "i_e ____e" }],
  ["plain spanish", { board: "_a__io_", missed: "e" }],
  ["russian", { board: "__шка" }],
];
for (const [words, position] of POSITIONS) {
  CASES[`advice: ${position.board}`] = ({ advise, list }) =>
    settledAdvice(advise(list(words), position));
}

const SECRETS = [
  [{ word: "Yak", clue: "A shaggy yak" }, "zyak"],
  [{ word: "Piñata nº 1, señor", language: "es" }, "nñpiatseor"],
  [{ word: "Straße" }, "sßtrae"],
  [{ word: "İzmir", language: "tr" }, "ıizmr"],
  [{ word: "ёжик", clue: "🦔", language: "ru" }, "ежик"],
  [{ word: "שלום" }, "שלומ"],
];
for (const [secret, guesses] of SECRETS) {
  CASES[`friend: ${secret.word}`] = ({ Game, secretList }) => {
    const words = secretList(secret);
    const game = new Game(words, { defaults: "own", clues: true, seed: 1 });
    const info = { ...words.info(), alphabet: setOf(words.info().alphabet) };
    return { info, entries: words.entries(), ...playOut(game, guesses) };
  };
}

/** The player's word, the turns that are recorded, and the word that a stumped guesser is told. */
const GUESSED = {
  midway: ["animal", 2],
  found: ["animal"],
  unknown: ["zqjxkv", Infinity, "zqjxkv"],
  contradicted: ["zqjxkv", Infinity, "animal"],
};

/** As the `RECORDS` of engine.mjs. */
export const RECORDS = {};
for (const [name, [word, turns, told]] of Object.entries(GUESSED)) {
  RECORDS[`guesser: ${name}`] = {
    make({ Guesser, list }) {
      const guesser = new Guesser(list("easy"), { length: word.length });
      answerFor(guesser, word, turns);
      return guesser.record();
    },
    open({ Guesser, list }, record) {
      const guesser = Guesser.resume(list("easy"), record);
      const opened = settledGuesser(guesser.view());
      if (told) return { opened, end: guesser.reveal(told) };
      const { status, word: found, misses, par } = answerFor(guesser, word);
      return { opened, status, found, withinPar: misses <= par };
    },
  };
}
