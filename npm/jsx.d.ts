// Lets JSX write <evil-hangman>: in Preact, and wherever the global `JSX` counts, as in React 18.

import type { EvilHangman, HangmanEventMap, HangmanSettings } from "./element.js";

/** From `minLength` to `min-length`. */
type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : "";

type Settings = Omit<HangmanSettings, "words"> & { words: string | readonly string[] | null };

/** The settings, as properties or as attributes, the listeners, and what any element takes. */
export type HangmanProps = {
  [Name in keyof Settings as Name | Dashed<Name>]?:
    | Settings[Name]
    | (number extends Settings[Name] ? `${number}` : never)
    | (boolean extends Settings[Name] ? "" : never);
} & {
  [Type in keyof HangmanEventMap as `on${Type}`]?: (event: HangmanEventMap[Type]) => void;
} & {
  id?: string;
  class?: string;
  className?: string;
  style?: string | object;
  hidden?: boolean;
  key?: string | number;
  ref?: { current: EvilHangman | null } | ((element: EvilHangman | null) => void) | null;
  /** Shows only if the element's script does not load. */
  children?: unknown;
};

declare global {
  namespace JSX {
    interface IntrinsicElements {
      "evil-hangman": HangmanProps;
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "evil-hangman": HangmanProps;
    }
  }
}
