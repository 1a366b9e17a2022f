import type { Opponent, ReadingId, ShippedList, View } from "./engine.js";

export type { Guess, Opponent, View } from "./engine.js";
export type { HangmanProps } from "./jsx.js";

export interface Failure {
  /** Stable from release to release. */
  code: string;
  /** Tells the causes of one code apart. It may be empty. */
  detail: string;
  /** What the message quotes, and the `url` of a download. */
  params: Record<string, string | number>;
  /** The sentence that the element shows. */
  message: string;
}

/** Each bubbles and is composed. */
export interface HangmanEventMap {
  "hangman-start": CustomEvent<View>;
  "hangman-guess": CustomEvent<View>;
  "hangman-undo": CustomEvent<View>;
  "hangman-end": CustomEvent<View>;
  "hangman-round-end": CustomEvent<{
    words: { word: string; status: "won" | "lost"; misses: number }[];
  }>;
  "hangman-error": CustomEvent<Failure>;
  /** The lesson has moved on. The page opens it there by a link with this fragment. */
  "hangman-link": CustomEvent<{ fragment: string }>;
}

/** Says how tall the frame should be to show the whole game, in CSS pixels. */
export interface HangmanResize {
  type: "hangman-resize";
  detail: { height: number };
}

/** What embed.html posts to the page that frames it. */
export type HangmanMessage =
  | HangmanResize
  | {
      [Type in keyof HangmanEventMap]: { type: Type; detail: HangmanEventMap[Type]["detail"] };
    }[keyof HangmanEventMap];

/** The properties that mirror attributes. `null` and `false` stand for an absent attribute. */
export interface HangmanSettings {
  /** Supplies the opponent, list, lengths and lives where those are left out. */
  level: string | null;
  opponent: Opponent | null;
  length: number | null;
  minLength: number | null;
  maxLength: number | null;
  /** 1 to 64. */
  lives: number | null;
  /** Sets lives to par + 1 + spare. Not together with `lives`. */
  spare: number | null;
  seed: number | null;
  list: ShippedList | null;
  /** A list given in place. An array is stored, and read back, as JSON. */
  get words(): string | null;
  set words(value: string | readonly string[] | null);
  /** The address of a list. */
  get src(): string | null;
  set src(value: string | URL | null);
  listName: string | null;
  reading: ReadingId | null;
  /** The language of the shipped words, or of one's own list, as a BCP 47 tag. */
  language: string | null;
  /** A shipped category by its English name, such as `animals`, or a section of one's own list. */
  category: string | null;
  /** A plain letter stands for its accented forms. */
  plainLetters: boolean;
  /** A WHATWG label, in place of the guess at the encoding of `src`. */
  encoding: string | null;
  /** Signs and digits stay in the list's words, and show from the start. */
  punctuation: boolean;
  noClues: boolean;
  /** An id for one sending of one's own list to one class. Progress and results belong to it. */
  assignment: string | null;
  /** That class's name, which its results carry. */
  forClass: string | null;
  /** One's own list is played without hints, undo and the X-ray. */
  noHelp: boolean;
  /** Words to leave out, between commas. */
  used: string | null;
  /** `today`, or a date as `YYYY-MM-DD`. */
  daily: string | null;
  /** A word that a friend has set, as its link carries it. */
  friend: string | null;
  /** A numbered puzzle, from 1 to 500. */
  puzzle: number | null;
  /** Starts part-played from this board, such as `*a**e`. */
  board: string | null;
  /** Starts with these letters ruled out, at no cost in lives. */
  missed: string | null;
  /** The children's game: short words with their pictures, the snowman and lower-case letters. */
  forChildren: boolean;
  /** Someone else's score in this game, as a dare's link carries it. */
  dare: string | null;

  theme: "auto" | "light" | "dark" | null;
  contrast: "auto" | "high" | null;
  drawing: "gallows" | "snowman" | null;
  keyboard: "alphabetical" | "language" | "qwerty" | "azerty" | "qwertz" | null;
  lowerCase: boolean;
  /** The language of the interface: a BCP 47 tag, or `auto` for the browser's. */
  locale: string | null;
  sound: boolean;
  xray: boolean;
  /** Removes every sign of the cheat, also after the game. */
  stealth: boolean;
  /** The names of the controls to show, between spaces; or `all`, or `none`. */
  controls: string | null;
  /** Replacement texts by key. */
  texts: Record<string, string> | null;
  /** The page that shared links open. */
  shareUrl: string | null;
  /** Shows the lesson on how the computer cheats in place of the game, on `words` if there are any. */
  lesson: boolean;
  /** The step and the guesses at which the lesson opens, as its link has them. */
  lessonAt: string | null;

  /** Without it, nothing is stored. */
  storageKey: string | null;
}

export interface EvilHangman extends HangmanSettings {}

/** `<evil-hangman>`, which importing this module defines. */
export class EvilHangman extends HTMLElement {
  /** The current view, or `null` until the game has loaded. */
  readonly view: View | null;
  /** Guesses a letter or a word, once the game has loaded. */
  guess(text: string): Promise<View>;
  /** Loses the game. */
  giveUp(): Promise<View>;
  /** Starts the next game. */
  newGame(): Promise<View>;
}

declare global {
  interface HTMLElementTagNameMap {
    "evil-hangman": EvilHangman;
  }
  /** The events bubble, so any element, the document and the window can listen for them. */
  interface GlobalEventHandlersEventMap extends HangmanEventMap {}
}
