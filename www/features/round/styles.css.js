// The styles of a round: the bar over the word, the teams and the summary.

import { css } from "../../ui/sheets.js";

export default css`
  :host(:fullscreen) .game {
    min-block-size: 0;
    overflow: auto;
    border-radius: 0;
  }
  .round-bar {
    display: flex;
    align-items: center;
    min-block-size: 44px;
    margin-block-end: 6px;
    padding-inline-start: 6px;
    border-block-end: 1.5px solid var(--line);
  }
  .banner > .callout {
    margin-block-end: 6px;
  }
  .round-bar .link {
    max-inline-size: min(9em, 36%);
    font-size: 0.85em;
    line-height: 1.1;
    overflow-wrap: break-word;
  }
  .place {
    flex: 1;
    min-inline-size: 0;
    color: var(--muted);
    font-size: 0.88em;
    line-height: 1.2;
  }
  .list-name {
    inline-size: fit-content;
    max-inline-size: 100%;
    overflow: hidden;
    color: var(--ink);
    font: 700 1.15em/1.25 var(--serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container game (width < 480px) {
    :host(:not(:fullscreen)) .full {
      display: none;
    }
  }
  .teams {
    display: flex;
    gap: 0.35em;
    margin-block-end: 0.5em;
    list-style: none;
  }
  .teams li {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.45em;
    padding: 0.1em 0.2em;
    border: 1.5px solid var(--line);
    border-radius: 0.6em;
    font-size: 0.85em;
  }
  .teams b {
    font: 700 1.45em/1.2 var(--serif);
  }
  .teams .up {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--paper);
  }
  .tabs.counts {
    grid-template-columns: repeat(4, 1fr);
  }
  .whole-row {
    flex-basis: 100%;
  }
  [data-holds~="summary"] .ending {
    grid-template-columns: minmax(0, 1fr);
  }
  [data-holds~="summary"] .added {
    inline-size: 100%;
  }
  .summary {
    display: grid;
    gap: 0.45em;
    min-inline-size: 0;
    margin-block-start: 0.5em;
    padding: 0.6em 0.5em 0.5em;
    border-radius: 14px;
    background: var(--wash);
  }
  /* The summary has the last word's clue, and needs the room. */
  .play[data-holds~="summary"] [part="clue"] {
    display: none;
  }
  .play[data-holds~="summary"] .message {
    min-block-size: 0;
    padding-block-start: 0.3em;
    font-size: 1em;
    white-space: normal;
  }
  .summary .note {
    color: inherit;
  }
  .summary h2 {
    font-size: 1.35em;
  }
  .summary .row {
    flex-wrap: nowrap;
    align-items: stretch;
    justify-content: center;
    font-size: 0.92em;
    line-height: 1.1;
  }
  .summary button {
    padding: 0.4em 0.8em;
    border-color: var(--ink);
    overflow-wrap: break-word;
  }
  .word-table {
    position: relative;
    flex: none;
    max-block-size: max(9em, 100dvh - var(--above, 27em));
    overflow: auto;
    border: 1.5px solid var(--line);
    border-radius: 10px;
    background: var(--key);
    font-size: 0.92em;
    overflow-wrap: break-word;
    scrollbar-color: var(--line) transparent;
  }
  [data-holds~="teams"] .word-table {
    --above: 29em;
  }
  dialog .word-table {
    max-block-size: none;
  }
  .word-table table {
    inline-size: 100%;
    border-collapse: collapse;
  }
  .word-table :is(th, td) {
    padding: 0.25em 0.5em;
    text-align: start;
    vertical-align: baseline;
  }
  .word-table tbody tr {
    border-block-start: 1px solid var(--line);
  }
  .word-table tbody th {
    padding-inline-start: 1.9em;
  }
  .word-table tbody th > span {
    position: absolute;
    inset-inline-start: 0.25em;
    inline-size: 1.5em;
    white-space: nowrap;
  }
  .word-table thead {
    color: var(--muted);
    font-size: 0.8em;
  }
  .word-table tr > :last-child {
    inline-size: 0;
    text-align: end;
  }
  .mark {
    display: inline-block;
    min-inline-size: 1.2em;
    text-align: center;
    color: var(--hit);
    font-weight: 700;
  }
  .mark-helped {
    color: var(--muted);
    font-weight: 400;
    letter-spacing: -0.08em;
  }
  .mark-lost {
    color: var(--miss);
  }
  .send textarea {
    block-size: 4.9em;
    padding-block-end: 0;
    resize: none;
  }
  .said:empty {
    display: none;
  }
  .said {
    outline: none;
    font-weight: 600;
  }
  /* On a phone the summary takes the place of the drawing. */
  @container game (width < 620px) {
    .play[data-holds~="summary"] .stage {
      display: none;
    }
    .word-table {
      max-block-size: none;
      font-size: 0.85em;
    }
    .teams {
      margin-block-end: 0;
    }
    .play[data-holds~="teams"] .emoji {
      font-size: 40px;
    }
  }
  /* In a frame the table scrolls, so that the buttons under it stay in view. */
  @media (width < 620px) and (height >= 600px) {
    :host(.framed) [data-holds~="summary"] :is(.ending, .added:not(:empty, .nudge), .summary) {
      display: flex;
      flex: 0 1 auto;
      flex-direction: column;
      min-block-size: 0;
    }
    :host(.framed) [data-holds~="summary"] .desk > .ending {
      justify-content: start;
      min-block-size: 21em;
    }
    :host(.framed) [data-holds~="summary"] .ending > :is(button, .nudge) {
      flex: none;
      align-self: center;
    }
    :host(.framed) .summary .word-table {
      flex: 0 1 auto;
    }
  }
  /* On a phone that lies on its side, the teams share a row with the bar. */
  @media (aspect-ratio >= 1) and (height < 400px) {
    [data-holds~="round-bar"] .banner {
      display: flex;
      align-items: center;
      gap: 6px;
    }
    .round-bar {
      flex: 1 0 11em;
      min-block-size: 36px;
      min-inline-size: 0;
      margin: 0;
    }
    .teams {
      flex: 2 1 auto;
      margin: 0;
      line-height: 1;
    }
    .play[data-holds~="round-bar"] .emoji {
      font-size: 40px;
    }
  }
  @container game (width >= 1500px) {
    .round-bar {
      margin-block-end: 0.5em;
      padding-block-end: 0.2em;
    }
    .teams li {
      font-size: 1.1em;
    }
  }
  @media (forced-colors: active) {
    .teams .up {
      border-width: 5px;
    }
  }
`;
