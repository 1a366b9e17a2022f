// The styles of the calendar, and of a puzzle's ending.

import { css } from "../../ui/sheets.js";

export default css`
  .month {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 3px;
    text-align: center;
  }
  .month > * {
    display: grid;
    place-content: center;
    min-inline-size: 0;
    padding: 0;
    line-height: 1.05;
  }
  .month span {
    color: var(--muted);
    font-size: 0.85em;
  }
  .month .won {
    background: var(--hit);
    border-color: var(--hit);
    color: var(--paper);
  }
  .month .lost {
    border-style: dashed;
    color: var(--miss);
  }
  .month [aria-current] {
    border: 3px solid var(--ink);
  }
  .months h3 {
    flex: 1;
    margin: 0;
    text-align: center;
  }
  .verdict {
    padding: 0.4em 0.9em;
    border-radius: 12px;
    background: var(--wash);
    font-size: 0.92em;
  }
  .verdict b {
    display: inline-block;
  }
  .verdict .note {
    color: inherit;
  }
`;
