// The styles of the help with a position.

import { css } from "../../ui/sheets.js";

export default css`
  .position input {
    font-family: ui-monospace, monospace;
    letter-spacing: 0.2em;
  }
  .position .field + .note {
    margin-block-start: 3px;
  }
  .advice {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 12px;
    border-radius: 12px;
    background: var(--wash);
  }
  .advice > b {
    display: grid;
    flex: none;
    place-items: center;
    inline-size: 60px;
    block-size: 60px;
    border-radius: 12px;
    background: var(--hit);
    color: var(--paper);
    font: 700 2.2em/1 var(--serif);
  }
  .advice h3 {
    margin: 0;
  }
  .advice p {
    font-size: 0.92em;
  }
  .advice .note {
    margin-block-start: 4px;
    color: inherit;
    font-size: 0.8em;
  }
  .chances {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6em, 1fr));
    gap: 8px 12px;
    list-style: none;
    font-size: 0.88em;
    font-variant-numeric: tabular-nums;
  }
  .chances li {
    --bar: var(--muted);
    display: flex;
    justify-content: space-between;
    padding-block-end: 5px;
    background:
      linear-gradient(var(--bar) 0 0) 0 100% / calc(var(--share) * 100%) 4px no-repeat,
      linear-gradient(var(--line) 0 0) 0 100% / 100% 1px no-repeat;
  }
  .chances .pick {
    --bar: var(--hit);
    color: var(--hit);
    font-weight: 700;
  }
  .position .pattern {
    margin-inline-end: 0.4em;
    font-family: ui-monospace, monospace;
    letter-spacing: 0.15em;
  }
`;
