// The styles of the game in which the computer guesses.

import { css } from "../../ui/sheets.js";

export default css`
  .guesser h3 {
    outline: none;
  }
  .lengths {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
    gap: 6px;
  }
  .lengths button {
    min-block-size: 48px;
    padding: 0;
    font-size: 1.1em;
  }
  .computer {
    display: grid;
    grid-template-columns: minmax(90px, 2fr) 3fr;
    align-items: center;
    gap: 10px;
  }
  .computer .picture {
    block-size: 150px;
  }
  .computer .misses {
    min-block-size: 1.25em;
    justify-content: start;
  }
  .boast {
    font: italic 700 1.15em/1.2 var(--serif);
  }
  .computer .note {
    font-size: 0.8em;
  }
  .tally-line {
    margin-block-start: 8px;
    font-size: 0.9em;
    font-weight: 600;
  }
  .said {
    min-block-size: 4.4em;
    align-content: center;
    text-align: center;
    text-wrap: balance;
  }
  .said h3 {
    margin: 0 0 2px;
    font-size: 1.25em;
  }
  .said p {
    color: var(--muted);
    font-size: 0.9em;
  }
  .places {
    display: grid;
    grid-template-columns: repeat(var(--narrow-row), minmax(0, 56px));
    justify-content: center;
    gap: 4px;
  }
  @media (width >= 560px) {
    .places {
      grid-template-columns: repeat(var(--wide-row), minmax(0, 56px));
    }
  }
  .places button {
    display: grid;
    grid-template-rows: auto 1fr;
    place-items: center;
    block-size: 60px;
    padding: 2px 0;
    border-color: var(--muted);
    border-block-end-width: 3px;
  }
  .places b {
    font: 700 1.5em/1 var(--serif);
  }
  .places small {
    color: var(--muted);
    font-size: 0.68em;
    font-weight: 400;
  }
  .places :disabled {
    border-color: transparent;
    border-block-end-color: var(--line);
    border-radius: 0;
    background: none;
    cursor: default;
  }
  .places [aria-pressed="true"] {
    border-color: var(--hit);
    background: var(--hit);
    color: var(--paper);
  }
  .places [aria-pressed="true"] small {
    color: inherit;
  }
  .replies,
  .replies form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px;
  }
  .replies > *,
  .replies .field {
    flex: 1 1 auto;
  }
  .replies .field {
    flex-basis: 8em;
  }
  .replies > button {
    min-block-size: 52px;
  }
  .guesser .foot {
    justify-content: center;
    margin-block: -6px -10px;
  }
`;
