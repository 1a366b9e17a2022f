export interface Secret {
  /** A word or phrase of at most 64 characters. Its digits and signs show from the start. */
  word: string;
  /** At most 120 characters. */
  clue?: string;
  /** A BCP 47 tag. It decides which accented letters have keys of their own. */
  language?: string;
  /** Whether a plain letter finds its accented forms. By default it does, except in Cyrillic. */
  plainLetters?: boolean;
}

/** The score of two players, numbered 0 and 1. */
export interface Score {
  /** The player whose word is next, or in play. */
  setter: number;
  points: [number, number];
}
