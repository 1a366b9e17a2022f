// What each step of the lesson shows after some moves. Every figure comes from the engine.

import { run } from "../../../engine/slices.js";

/** @import { Choice, SplitRequest, SplitView, WordGroup, WordList } from "../../../pkg/evil_hangman.js" */

/** @typedef {{ letter: string, kept?: number }} Move A guess, and the index of the family that the student has kept. */
/** @typedef {{ engine: import("../../../engine/load.js").Engine, words: WordList, length?: number, signal: AbortSignal }} Stage */

/** @type {(stage: Stage, request: SplitRequest) => Promise<SplitView>} */
const split = ({ engine, words, length, signal }, request) =>
  run(engine.startSplitWords(words, { length, ...request }), signal);

/** @param {{ pattern: string }} group */
export const isFound = ({ pattern }) => !pattern.includes("*");

/**
 * Plays the moves for as long as they can be played.
 * @param {Stage} stage
 * @param {Move[]} moves
 * @param {boolean} byHand The student keeps a family and sees the costs. Otherwise the largest is kept.
 */
export async function splitScene(stage, moves, byHand) {
  const start = await split(stage, {});
  /** @type {{ letter: string, view: SplitView, kept?: Choice }[]} */
  const turns = [];
  let [board, missed] = [start.pattern, ""];
  for (const [at, { letter, kept: index }] of moves.entries()) {
    const costs = byHand && at === moves.length - 1;
    const view = await split(stage, { board, missed, letter, costs });
    /** @type {Choice | undefined} */
    const kept = view.families[byHand ? (index ?? -1) : 0];
    turns.push({ letter, view, kept });
    if (!kept || isFound(kept)) break;
    [board, missed] = [kept.pattern, kept.hit ? missed : missed + letter];
  }
  return { start, turns };
}

export const STRATEGIES = /** @type {const} */ (["honest", "dodger", "greedy"]);

/**
 * Each strategy's answers to the same guesses. The first row is the start, and a game that is over
 * has no more rows. `word` is there once the computer has only one.
 * @param {Stage} stage
 * @param {Move[]} moves
 */
export async function strategiesScene(stage, moves) {
  const { engine, words, signal } = stage;
  const start = await split(stage, {});
  const columns = [];
  for (const opponent of STRATEGIES) {
    const options = { opponent, board: start.pattern, lives: engine.choices().maxLives, seed: 1 };
    const game = await run(engine.Game.start(words, options), signal);
    const row = () => {
      const [{ pattern, misses, outcome }, { candidates, settled }] = [game.view(), game.inspect()];
      const word = settled ? game.wordSoFar() : undefined;
      return { pattern, misses, isMiss: outcome === "miss", candidates, word };
    };
    try {
      const rows = [row()];
      for (const { letter } of moves) {
        if (game.view().status !== "playing") break;
        await run(game.startGuess(letter), signal);
        rows.push(row());
      }
      columns.push(rows);
    } finally {
      game.free();
    }
  }
  return { start, columns };
}

/**
 * @typedef {WordGroup & Partial<Choice> & { value: number, letter: string | null, answers: Node[] }} Node
 *   A position in the game tree. `value` is the misses that it costs, and `letter` is guessed next.
 */

/**
 * The whole game after a first `letter`, with a best letter at every later turn.
 * @param {Stage} stage
 * @param {string} letter
 * @param {SplitRequest} [position]
 * @returns {Promise<Node>}
 */
export async function gameTree(stage, letter, position = {}) {
  const { families, ...group } = await split(stage, { ...position, letter, costs: true });
  const answers = [];
  for (const family of families) {
    const { misses: value = 0, letter: next = null } = family.cost ?? {};
    const missed = (position.missed ?? "") + (family.hit ? "" : letter);
    const below = next && (await gameTree(stage, next, { board: family.pattern, missed }));
    answers.push({ ...family, value, letter: next, answers: below ? below.answers : [] });
  }
  return { ...group, value: Math.max(...answers.map(({ value }) => value)), letter, answers };
}
