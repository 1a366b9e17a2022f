// What `Round` returns.

import { refusal } from "./engine.mjs";

const OPTIONS = { defaults: "own", clues: true };

function deal({ Game }, words, round, seed) {
  return new Game(words, { ...OPTIONS, ...round.deal(), seed });
}

/** Plays the next word. An odd seed gives it up, and an even one wins it after a miss. */
function playWord(engine, words, round, seed, game = deal(engine, words, round, seed)) {
  const { word } = engine.Game.resume(words, game.record()).giveUp();
  game.guess("z");
  game.guess("e");
  if (seed % 2) game.giveUp();
  else game.guess(word);
  return [word, round.note(game)];
}

function playToEnd(engine, words, round) {
  const played = [];
  do played.push(playWord(engine, words, round, played.length).join(" "));
  while (!round.standing().over);
  return { played, standing: round.standing(), progress: round.progress() };
}

export const CASES = {
  "round: a second try, and a restart"(engine) {
    const words = engine.list("clues");
    const round = new engine.Round(words, OPTIONS);
    const [start, first] = [round.standing(), playToEnd(engine, words, round)];
    round.retry();
    const second = playToEnd(engine, words, round);
    round.restart();
    return { start, first, second, restarted: [round.standing(), round.progress(), round.deal()] };
  },

  "round: a long list"(engine) {
    const words = new engine.WordList(engine.list("easy").entries(23));
    const round = new engine.Round(words, OPTIONS);
    return [1, 2, 3].map(() => playToEnd(engine, words, round));
  },

  "round: refusals": ({ Round, list }) =>
    [() => new Round("otter"), () => new Round(list("clues"), OPTIONS, { played: 7 })].map(refusal),
};

/** As the `RECORDS` of engine.mjs. */
export const RECORDS = {
  "round: with teams": {
    make(engine) {
      const words = engine.list("clues");
      const round = new engine.Round(words, OPTIONS);
      const game = deal(engine, words, round, 0);
      round.setTeams(3, game);
      playWord(engine, words, round, 0, game);
      return round.progress();
    },
    open(engine, progress) {
      const words = engine.list("clues");
      const round = new engine.Round(words, OPTIONS, progress);
      const [opened, game] = [round.standing(), deal(engine, words, round, 1)];
      game.guess("r");
      return { opened, during: round.standingIn(game), ...playToEnd(engine, words, round) };
    },
  },
};
