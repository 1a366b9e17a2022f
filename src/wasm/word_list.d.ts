/** What counts as an entry. With `-header`, the first row is passed over. */
export type ReadingId = `${"phrases" | "words" | "clues" | "column"}${"" | "-header"}` | "json";

export interface ListOptions {
  /** One of the readings that `report()` offers, in place of the likeliest. */
  reading?: ReadingId | null;
  /** A plain letter stands for its accented forms, except the language's own letters. */
  plainLetters?: boolean | null;
  /** A BCP 47 tag, in place of what the letters suggest; `und` for no language. */
  language?: string | null;
}

export interface Reading {
  id: ReadingId;
  /** What it does, in a sentence or two. */
  description: string;
}

/** The entries that were skipped for one cause. */
export interface Skipped {
  code: "apostrophe" | "digit" | "sign" | "loose-accent" | "too-long" | "unreadable" | "no-word";
  /** The cause, as a sentence. */
  reason: string;
  count: number;
  /** The first five, cut to 60 characters. */
  examples: { line: number; text: string }[];
}

export interface ListReport {
  encoding: "UTF-8" | "UTF-16LE" | "UTF-16BE" | `Windows-${number}`;
  format: "list" | "table" | "json";
  /** The reading that was taken, and the others that make sense for this file. */
  reading: Reading;
  otherReadings: Reading[];
  /** What was passed over above the words. */
  title: string | null;
  header: string | null;
  /** The entries that repeat an earlier word. */
  duplicates: number;
  skipped: Skipped[];
}

export interface ListEntry {
  /** In lower case and its true spelling. */
  word: string;
  clue: string | null;
}

export interface ListInfo {
  count: number;
  hash: string;
  /** The letters that can be guessed, in lower case and keyboard order. */
  alphabet: string[];
  lengths: number[];
  /** A BCP 47 tag, where it was given or the letters tell. */
  language: string | null;
  /** Whether the words run from right to left. */
  rtl: boolean;
  /** Whether `plainLetters` makes a difference to this list. */
  accents: boolean;
  clues: boolean;
  /** Why the list leaves a cheat little room, if it does. */
  restraint: "short" | "clues" | null;
}
