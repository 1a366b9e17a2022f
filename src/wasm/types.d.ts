export type Opponent = "honest" | "dodger" | "greedy" | "sly" | "perfect" | "kind";
export type Help = "hint" | "undo" | "xray";

/** What every refusal throws. */
export interface HangmanError extends Error {
  code: string;
  /** Tells the causes of one code apart. */
  detail: string;
  /** What the message quotes, by name. */
  params: Record<string, string>;
}

/** Work that runs one short slice for each call of `step`. */
export interface Task<T> {
  /** Runs one slice, and says whether the work is done. */
  step(): boolean;
  /** From 0 to 1. */
  readonly progress: number;
  /** For a review, the review with the guesses judged so far: a new object after each. */
  readonly partial: T | undefined;
  /** Runs what is left, frees the task, and returns its result or throws its error. */
  finish(): T;
  /** Abandons the work. */
  free(): void;
}

export interface GameOptions {
  /** Supplies the opponent, lengths and lives where those are left out. See `levels()`. */
  level?: string;
  /** `greedy` by default. */
  opponent?: Opponent;
  /** Without it, a length from `minLength` to `maxLength` is drawn. */
  length?: number;
  minLength?: number;
  maxLength?: number;
  /** 1 to 64. */
  lives?: number;
  /** Sets lives to par + 1 + spare. Not together with `lives`. */
  spare?: number;
  /** Any 32-bit unsigned number. */
  seed?: number;
  /** Shows a clue where the list has one, and keeps to the words that share it. */
  clues?: boolean;
  /** Words to leave out. Once none is left, all are back in. */
  used?: string[];
  /** Starts part-played from this board, such as `*a**e`. */
  board?: string;
  /** Starts with these letters ruled out, at no cost in lives. */
  missed?: string;
  /** Fills in what is left out as the page does for a shipped list or category, or for someone's own. */
  defaults?: Origin;
}

/** Whose list a game is played on. */
export type Origin = "shipped" | "category" | "own";

export interface Choices {
  /** Gentlest first. */
  opponents: Opponent[];
  maxLives: number;
}

/** What options come to before any word is drawn. */
export interface Plan {
  /** The level that supplies what was left out. */
  level: string | null;
  opponent: Opponent;
  /** `null` where there is no bound. */
  minLength: number | null;
  maxLength: number | null;
  /** `null` where they follow par, so that the game can be won. */
  lives: number | null;
}

/** The options in which one game of a series differs from another. */
export interface Deal {
  seed: number;
  used: string[];
  /** Given only where `used` has been cut down to one length. */
  length: number | null;
}

export interface Level {
  name: string;
  /** The shipped list that it was tuned on. */
  list: string;
  opponent: Opponent;
  minLength: number;
  maxLength: number;
  /** Whether the page opens with it. */
  default: boolean;
}

export interface Guess {
  guess: string;
  hit: boolean;
}

export interface View {
  /** The word in lower case, with `*` for each hidden letter. */
  pattern: string;
  guesses: Guess[];
  misses: number;
  /** The number of misses that loses. */
  lives: number;
  status: "playing" | "won" | "lost";
  /** `null` until the game ends. */
  word: string | null;
  /** That word with its capitals and signs, as the list has it. */
  spelling: string | null;
  /** Of the latest guess. */
  outcome: "hit" | "miss" | "repeat" | "invalid" | null;
  /** Why that guess was invalid, as a sentence and as a stable code. */
  reason: string | null;
  reasonCode: string | null;
  clue: string | null;
  /** The letters played in advance. */
  opening: Guess[];
  helps: Help[];
  /** False once a search for the lives or for an answer has run out of budget. */
  exact: boolean;
}

export interface Family {
  /** The board that this answer would leave. */
  pattern: string;
  hit: boolean;
  size: number;
  samples: string[];
  /** The same words with their capitals and signs. */
  spellings: string[];
  taken: boolean;
}

export interface Inspection {
  /** The number of words that fit the answers. */
  candidates: number;
  samples: string[];
  /** The same words with their capitals and signs. */
  spellings: string[];
  opponent: Opponent;
  /** Whether the opponent answers by one word. */
  settled: boolean;
  /** The families that the last guess made, largest first. */
  families: Family[];
}

export interface Par {
  /** The misses that perfect play concedes; a proven upper bound if not `exact`. */
  par: number;
  exact: boolean;
}

export interface Outlook extends Par {
  /** Whether a win can be forced; `null` if the budget left that open. */
  winnable: boolean | null;
}

export interface Hint extends Outlook {
  letter: string;
}

export interface ReviewedGuess extends Guess {
  /** The board and the number of candidates afterwards. */
  pattern: string;
  candidates: number;
  families: Family[];
  /** The further misses that a best guess risked, and that this one risked. */
  par: number;
  cost: number;
  /** `null` if a search ran out of budget. */
  best: boolean | null;
  better: string | null;
  /** Whether a win could be forced afterwards. */
  winnable: boolean | null;
  /** Whether the final word gives this very answer. */
  fits: boolean;
}

/** A guess at which the opponent, with no word yet, could have answered the other way. */
export interface Swerve {
  /** The number of the guess, from 1. */
  turn: number;
  guess: string;
  /** A word that fitted every answer until then, and that this answer dropped. */
  word: string;
}

export interface Reveal {
  opponent: Opponent;
  /** The number of candidates at the start. */
  candidates: number;
  /** After how many guesses the opponent had only one word; `null` if never. */
  settledAfter: number | null;
  /** Where it said no, and could have said yes. */
  dodges: Swerve[];
  /** Where the kind opponent said yes, and could have said no. */
  favours: Swerve[];
}

export interface Review {
  opponent: Opponent;
  word: string;
  /** That word with its capitals and signs. */
  spelling: string;
  /** The number of candidates at the start. */
  candidates: number;
  start: Outlook;
  guesses: ReviewedGuess[];
  /** After how many guesses the opponent had only one word; `null` if never. */
  settledAfter: number | null;
  /** After how many guesses a win could no longer be forced. */
  slippedAfter: number | null;
  /** Some of the words that still fitted at the end. */
  remaining: string[];
  /** The same words with their capitals and signs. */
  remainingSpellings: string[];
}

export interface GameRecord {
  /** The hash of the list's words. */
  list: string;
  opponent: Opponent;
  lives: number;
  seed: number;
  board: string;
  missed: string;
  clues: boolean;
  clue: string | null;
  used: string[];
  moves: { guess: string; pattern: string }[];
  gaveUp: boolean;
  helps: Help[];
  exact: boolean;
}
