export interface GuesserOptions {
  /** The number of letters in the player's word. */
  length: number;
}

/** A guess of the computer's, and the places that the player's answer filled: none for a miss. */
export interface Reply {
  guess: string;
  places: number[];
}

/** An answer that does not fit the revealed word. */
export interface Conflict {
  /** The number of answers before it. `rewind(turn)` takes it back. */
  turn: number;
  guess: string;
  /** The places that the player gave, and those that the word gives. */
  said: number[];
  actual: number[];
}

export interface GuesserView {
  /**
   * `guessing` waits for the places of a letter, `confirming` for yes or no to a word, and `stumped` for `reveal`.
   * That leads to `unknown` (the list lacks the word), `contradicted`, or `accents` (the list has the word, and
   * counts an accented letter differently from the player).
   */
  status: "guessing" | "confirming" | "found" | "stumped" | "unknown" | "accents" | "contradicted";
  /** The board, with `*` for each blank. */
  pattern: string;
  /** The letter or word that waits for an answer. */
  guess: string | null;
  answers: Reply[];
  misses: number;
  /** The boast: the most misses that any word of the list can cost. */
  par: number;
  /** False if the search ran out of budget. The boast still holds. */
  exact: boolean;
  /** The number of words that fit the answers. */
  candidates: number;
  /** The word that was found or revealed. */
  word: string | null;
  conflict: Conflict | null;
}

export interface GuesserRecord {
  /** The hash of the list's words. */
  list: string;
  length: number;
  answers: Reply[];
  word: string | null;
}
