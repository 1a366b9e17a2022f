// The styles of the table of pupils' results.

import { css } from "../../ui/sheets.js";

export default css`
  /* It widens for the table, and for nothing else. */
  dialog.results {
    inline-size: fit-content;
    min-inline-size: min(34em, 100vw - 16px);
    max-inline-size: calc(100vw - 16px);
  }
  .results :is(.body, .stack) > :is(p, h3, .row, .field, .fields, .tags, .person) {
    contain: inline-size;
  }
  .results .paste {
    flex-wrap: nowrap;
    align-items: end;
  }
  .results .paste .field {
    flex: 1;
  }
  .marks {
    position: relative;
    max-block-size: 55dvh;
    overflow: auto;
    border: 1.5px solid var(--line);
    border-radius: 10px;
    background: var(--key);
    font-size: 0.92em;
  }
  .marks table {
    inline-size: 100%;
    border-spacing: 0;
    text-align: center;
    white-space: nowrap;
  }
  .marks :is(th, td) {
    padding: 0 0.55em;
    border-block-end: 1px solid var(--line);
  }
  .marks tbody tr:last-child > * {
    border: 0;
  }
  .marks thead {
    position: sticky;
    inset-block-start: 0;
    z-index: 1;
    background: var(--key);
  }
  .marks thead :is(th, td) {
    padding-block: 0.4em;
  }
  .marks tr > :first-child {
    position: sticky;
    inset-inline-start: 0;
    min-inline-size: 7em;
    background: var(--key);
    text-align: start;
    line-height: 1.15;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .marks tr > :last-child {
    inline-size: 44px;
    padding: 0;
  }
  .marks th button {
    min-inline-size: 0;
    padding: 0.7em 0;
    font-size: 1em;
    text-align: start;
  }
  .marks small {
    display: block;
    color: var(--muted);
    font-weight: 400;
  }
  .marks tbody th small {
    margin-block: -0.6em 0.3em;
  }
  .marks .replay th {
    padding-block: 0.3em;
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 400;
  }
  .marks .replay small {
    margin-block-start: 0;
  }
  .marks sup {
    color: var(--muted);
  }
  .person .fields {
    grid-template-columns: repeat(auto-fit, minmax(12em, 1fr));
  }
  .marks svg {
    inline-size: 18px;
    color: var(--muted);
  }
  .marks .totals {
    font-weight: 600;
  }
  .marks .hard {
    /* 14% of the first colour, without color-mix(): the cell shows one spot of a very long gradient. */
    background: linear-gradient(var(--miss) -8600px, var(--key) 1400px);
  }
`;
