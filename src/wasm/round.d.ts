/** How one word of a round went. */
export interface PlayedWord {
  word: string;
  status: "won" | "lost";
  misses: number;
  /** Whether the player took a hint, an undo or the X-ray. */
  helped: boolean;
}

/** A round written down. It names words, so it outlasts an edit of the list. */
export interface RoundProgress {
  /** The words that came up before this round. */
  earlier: string[];
  played: PlayedWord[];
  /** The words of a round that tries the missed ones again. */
  again: string[];
  teams: { scores: number[]; turn: number; before: number } | null;
}

export interface RoundStanding {
  /** Those that have been played, in order. */
  words: (PlayedWord & { spelling: string; clue: string | null })[];
  /** The words that the round has in all. */
  size: number;
  over: boolean;
  /** Whether it tries missed words again. */
  retry: boolean;
  /** The words that are left for later rounds. */
  later: number;
  /** A team is named by its place in `scores`. There are winners once the round is over. */
  teams: { scores: number[]; turn: number; winners: number[] } | null;
}
