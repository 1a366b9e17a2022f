// The styles of the review and the X-ray.

import { css } from "../../ui/sheets.js";

export default css`
  .headline {
    font: italic 700 1.6em/1.1 var(--serif);
    color: var(--miss);
  }
  .tale {
    font: 700 1.2em/1.2 var(--serif);
  }
  .dropped {
    display: grid;
    gap: 6px;
    list-style: none;
  }
  .dropped li {
    padding: 0.5em 0.8em;
    border-radius: 10px;
    background: var(--wash);
  }
  .dropped em {
    font: italic 700 1.15em/1 var(--serif);
  }
  .turn {
    color: var(--muted);
    font-size: 0.8em;
    text-align: end;
  }
  .step {
    display: grid;
    grid-template-columns: 1.1em 2em 1fr 3em 1em 0.8em;
    align-items: center;
    gap: 6px;
    min-block-size: 32px;
    padding-inline: 2px;
    border-radius: 8px;
    font-variant-numeric: tabular-nums;
  }
  summary.step {
    cursor: pointer;
  }
  summary.step::after {
    content: "";
    inline-size: 7px;
    block-size: 7px;
    border: solid var(--muted);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
    translate: 0 -2px;
  }
  [open] > summary.step::after {
    rotate: -135deg;
    translate: 0 2px;
  }
  summary.step::-webkit-details-marker {
    display: none;
  }
  summary.step:hover,
  [open] > .step {
    background: var(--wash);
  }
  .step > .start {
    grid-column: span 2;
    font-size: 0.8em;
    white-space: nowrap;
  }
  .step.whole {
    grid-template-columns: 1.1em fit-content(50%) 1fr 3em 1em 0.8em;
  }
  .whole .chip {
    block-size: auto;
    min-block-size: 28px;
    padding-inline: 6px;
    font-size: 0.85em;
  }
  .bar + span {
    text-align: end;
    font-size: 0.9em;
  }
  .chip {
    display: grid;
    place-items: center;
    block-size: 28px;
    border-radius: 7px;
    background: var(--hit);
    color: var(--paper);
    font-weight: 700;
  }
  .chip.miss {
    background: none;
    border: 1.5px dashed;
    color: var(--miss);
  }
  .bar {
    justify-self: center;
    inline-size: max(4px, var(--share) * 100%);
    block-size: 24px;
    border-radius: 5px;
    background: var(--ink);
    forced-color-adjust: none;
  }
  .bar.hit {
    background: var(--hit);
  }
  .bar.miss {
    background: var(--miss);
  }
  .grade {
    text-align: center;
    font-weight: 700;
    color: var(--muted);
  }
  .grade.best {
    color: var(--hit);
  }
  .funnel {
    gap: 0;
  }
  .funnel .callout {
    gap: 6px;
    margin-block: 4px;
  }
  .detail {
    margin: 6px 0 10px;
    padding-inline-start: 10px;
    border-inline-start: 3px solid var(--wash);
    gap: 8px;
    font-size: 0.92em;
  }
  .funnel button {
    align-self: start;
  }
  .families {
    list-style: none;
    display: grid;
    gap: 3px;
  }
  .families li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    padding: 3px 8px;
    border: 1.5px solid transparent;
    border-radius: 8px;
    background: linear-gradient(to right, var(--wash) calc(var(--share, 0) * 100%), var(--key) 0);
    font-size: 0.92em;
  }
  .families .taken {
    border-color: var(--ink);
    font-weight: 700;
  }
  .families small {
    flex-basis: 100%;
    font-weight: 400;
  }
  code {
    font-family: ui-monospace, monospace;
    letter-spacing: 0.14em;
    overflow-wrap: anywhere;
  }
  [part="xray"] {
    position: absolute;
    inset: 2px 0;
    overflow: auto;
    gap: 6px;
    padding: 0 8px 8px;
    scrollbar-color: var(--line) transparent;
    border: 1.5px dashed var(--line);
    border-radius: 12px;
    background: var(--paper);
    font-size: 0.88em;
  }
  .twist {
    color: var(--miss);
    font-weight: 600;
  }
  .gist {
    max-inline-size: 24em;
    margin-inline: auto;
    font-size: 0.95em;
    text-wrap: balance;
  }
`;
