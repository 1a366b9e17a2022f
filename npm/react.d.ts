// Lets JSX write <evil-hangman> in React 19, which has no global `JSX`. A project has to ask for this:
// with older types for React, it would hide every other element.

import type { HangmanProps } from "./element.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "evil-hangman": HangmanProps;
    }
  }
}
