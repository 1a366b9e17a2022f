// The styles of the statistics and the calendar.

import { css } from "../ui/sheets.js";

export default css`
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.8em, 1fr));
    gap: 6px 2px;
    margin: 0;
    text-align: center;
  }
  .figures div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  .figures dt {
    color: var(--muted);
    font-size: min(0.75em, 3.3vw);
  }
  .figures dd {
    margin: 0;
    font: 700 1.45em/1.2 var(--serif);
  }
  .card {
    gap: 4px;
    padding: 2px 10px 10px;
    border: 1.5px solid var(--line);
    border-radius: 12px;
    background: var(--key);
  }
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
