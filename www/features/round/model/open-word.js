// The word on the screen, written down so that it can go on with another version of its list.
// A game's own record cannot: it holds only for the very words that the game began with.

/** @import { Game, GameOptions } from "../../../pkg/evil_hangman.js" */
/** @import { OpenWord } from "../../../store/format.js" */

/** @type {(game: Game, id: string) => OpenWord} */
export function openWordOf(game, id) {
  const { moves, lives, helps, gaveUp } = game.record();
  const guesses = moves.map(({ guess }) => guess);
  return { game: id, word: game.wordSoFar(), guesses, lives, helps, gaveUp };
}

/**
 * Plays the guesses again. The word fits every answer that they had, so they get the same ones.
 * @param {Pick<import("../../../model/mode.js").Parts, "engine" | "words">} parts
 * @param {GameOptions} options Those of a game on that one word.
 * @param {OpenWord} open
 */
export function replay({ engine: { Game }, words }, options, { guesses, lives, helps, gaveUp }) {
  const game = new Game(words, { ...options, lives, spare: undefined });
  try {
    for (const guess of guesses) game.guess(guess);
    if (gaveUp) game.giveUp();
    return Game.resume(words, { ...game.record(), helps });
  } finally {
    game.free();
  }
}
