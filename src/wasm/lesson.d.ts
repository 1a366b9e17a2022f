export interface SplitRequest {
  /** Such as `*a**e`. Without it, the board is blank. */
  board?: string;
  /** Of a blank board. By default, that of the most words. */
  length?: number;
  /** The letters that have missed. */
  missed?: string;
  /** Without it, no families are made. */
  letter?: string;
  /** Solves each family for its `cost`. */
  costs?: boolean;
}

/** A board, the number of words that fit it, and up to eight of them. */
export interface WordGroup {
  pattern: string;
  size: number;
  words: string[];
}

export interface Choice extends WordGroup {
  hit: boolean;
  /** Whether no family is larger. */
  largest: boolean;
  /** The misses that it forces on a perfect guesser, itself included, and that guesser's next letter. */
  cost?: { misses: number; exact: boolean; letter: string | null };
}

export interface SplitView extends WordGroup {
  /** The twelve largest, in the order in which the greedy opponent prefers them. */
  families: Choice[];
  /** The number of families, out of 2 ** `blanks` patterns. */
  occurring: number;
  blanks: number;
}

export interface CheckOptions {
  /** The rule. `greedy`, the default, keeps a largest family. */
  opponent?: "greedy" | "dodger";
}

export interface WrongAnswer {
  ok: false;
  /** Which guess it answers, and its line in the transcript. Both count from 1. */
  turn: number;
  line: number;
  cause: "not-largest" | "no-such-family" | "could-have-missed";
  letter: string;
  board: string;
  /** The number of words that were left before the guess, and of the families that it made. */
  candidates: number;
  occurring: number;
  /** The twelve largest, and any other that is the miss or was taken. */
  families: (Choice & { taken: boolean; right: boolean })[];
}

/** `words` counts the list's words of the transcript's `length`. */
export type TranscriptVerdict = { guesses: number; length: number; words: number } & (
  { ok: true } | WrongAnswer
);
