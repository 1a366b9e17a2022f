/** What counts as an entry. With `-header`, the first row is passed over. */
export type ReadingId =
  | `${"phrases" | "words" | "lines" | "numbers" | "clues" | "column" | "groups"}${"" | "-header"}`
  | "json"
  | "hunspell"
  | "exact";

/** A file's text or bytes, or an array of words, of pairs or of objects. */
export type ListSource =
  | string
  | Uint8Array
  | readonly (
      string | readonly string[] | { word: string; clue?: string | null; category?: string | null }
    )[];

/** Which columns hold what, counted from 1. */
export interface ListColumns {
  word: number;
  clue?: number | null;
  category?: number | null;
}

/** How entries become words, whatever file they come from. */
export interface WordOptions {
  /** A plain letter stands for its accented forms, except the language's own letters. */
  plainLetters?: boolean | null;
  /** A BCP 47 tag, in place of what the letters suggest; `und` for no language. */
  language?: string | null;
  /** Signs and digits stay in a word and show from the start, and a word may have 64 characters. */
  punctuation?: boolean | null;
  /** Keeps to the words of one of `info().categories`, in any letter case. */
  category?: string | null;
}

export interface ListOptions extends WordOptions {
  /** One of the readings that `report()` offers, in place of the likeliest. */
  reading?: ReadingId | null;
  /** Reads the file as a table with these columns. */
  columns?: ListColumns | null;
  /** A WHATWG label, such as `windows-1251`, in place of the guess at a file's encoding. */
  encoding?: string | null;
  /** The language of your interface, which helps that guess if the list names no language. */
  locale?: string | null;
}

export interface Reading {
  id: ReadingId;
  /** What it does, in a sentence or two. */
  description: string;
  /** The detail of the `reading` problem that gives its first sentence, and what that quotes. */
  detail: string;
  /** Of the reading that was taken, also the `language` that a header gives the words. */
  params: Record<string, string>;
}

/**
 * A sign that the file was not read as it was meant. It has the fields of an error. Where another
 * reading is close, its `params` hold the options for that: `reading` or `columns` (as `2,1`), and
 * maybe `punctuation`.
 */
export interface ListWarning {
  code: "warning";
  detail: string;
  params: Record<string, string>;
  message: string;
}

/** The entries that were skipped for one cause. */
export interface Skipped {
  code:
    | "apostrophe"
    | "digit"
    | "sign"
    | "no-letter"
    | "loose-accent"
    | "too-long"
    | "unreadable"
    | "no-word"
    | "hidden"
    | "no-list"
    | "forbidden";
  /** The cause, as a sentence. */
  reason: string;
  /** The detail of the `skipped` problem that gives that sentence. */
  detail: string;
  count: number;
  /** The first five, cut to 60 characters. */
  examples: { line: number; text: string }[];
}

export interface ListReport {
  /** Such as `UTF-8`, `UTF-16LE`, `Windows-1252`, `KOI8-R` or `Macintosh`. */
  encoding: string;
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
  /** For a table: its columns, with the header or else the first text of each. */
  columns: (Required<ListColumns> & { samples: string[] }) | null;
  warnings: ListWarning[];
}

export interface ListEntry {
  /** In lower case, with its true accents. */
  word: string;
  /** With its capitals and signs, as the list has it. */
  spelling: string;
  clue: string | null;
  category: string | null;
}

export interface WrittenRow {
  spelling: string;
  clue?: string | null;
  category?: string | null;
}

/** An entry of a file, whether or not it is a word. */
export interface ListRow {
  line: number;
  spelling: string;
  clue: string | null;
  category: string | null;
  /** Why a list leaves it out. */
  skipped: Skipped["code"] | null;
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
  /** All of the file's, also where `category` picks one. */
  categories: { name: string; count: number }[];
  /** Why the list leaves a cheat little room, if it does. */
  restraint: "short" | "clues" | null;
}
