export interface TypedPosition {
  /** One word or several. `_`, `?`, `.` and `*` are blanks. */
  board: string;
  missed?: string;
  /** The most candidates to return for each word; all by default. */
  limit?: number;
}

/** One word of the board that has a blank. */
export interface WordAdvice extends Par {
  pattern: string;
  /** A best letter for this word alone; `null` if no word fits. */
  letter: string | null;
  /** The number of words that fit, and the first `limit` of them. */
  count: number;
  candidates: string[];
}

/** For several words, `par` is an upper bound: the sum of theirs, but less than the number of `chances`. */
export interface Advice extends Par {
  /** A best letter. For several words: one that cannot miss, or else a best one for the word that risks least. */
  letter: string;
  /** The candidates of every word, one word after the other. */
  candidates: string[];
  /** Each letter that can hit, likeliest first. `chance` is 1 only if it cannot miss. */
  chances: { letter: string; chance: number }[];
  words: WordAdvice[];
}
