// The styles of the lists dialog.

import { css } from "../../ui/sheets.js";

export default css`
  /* It grows downwards, so that what is being typed in stays where it is. */
  dialog.lists {
    inline-size: min(40em, 100vw - 16px);
    max-block-size: calc(100dvh - 8px - max(8px, 6dvh - 30px));
    margin-block-start: max(8px, 6dvh - 30px);
    scroll-padding-block-end: 100px;
  }
  .view,
  .view [role="status"] {
    outline: none;
  }
  .view h3 {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .heading {
    gap: 0 12px;
  }
  .back {
    margin-inline-start: -0.55em;
    color: var(--hit);
  }
  .back::before {
    /* The second form keeps the sign from screen readers, in browsers that know it. */
    content: "‹ ";
    content: "‹ " / "";
  }
  .news {
    padding-block: 4px;
    padding-inline-end: 4px;
    min-block-size: 52px;
  }
  .cards {
    display: grid;
    gap: 8px;
    list-style: none;
  }
  .cards li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
    padding: 8px 8px 8px 10px;
    border: 1.5px solid var(--line);
    border-radius: 12px;
  }
  .cards .unsaved {
    border-style: dashed;
    border-color: var(--miss);
  }
  .cards p {
    flex: 1 1 12em;
    overflow-wrap: anywhere;
  }
  .cards bdi {
    margin-inline-end: 0.3em;
    font: 700 1.1em/1.25 var(--serif);
  }
  .cards .note {
    white-space: nowrap;
  }
  .cards .row {
    gap: 5px;
    font-size: 0.92em;
  }
  .cards button:not(.quiet) {
    padding-inline: 0.7em;
  }
  .view textarea[readonly] {
    block-size: 4.9em;
    padding-block-end: 0;
    resize: none;
  }
  .purpose {
    display: grid;
    justify-content: start;
    gap: 2px;
    padding: 10px 14px;
    text-align: start;
  }
  .purpose .note {
    font-weight: 400;
  }
  .handouts {
    font-size: 0.92em;
  }
  /* Dark on light in every theme, as scanners expect. */
  .qr {
    align-self: center;
    inline-size: min(100%, 100dvh - 110px);
    block-size: auto;
    background: #fff;
    fill: #000;
    stroke: none;
    forced-color-adjust: none;
    shape-rendering: crispEdges;
    scroll-margin-block-end: -90px;
  }
  .question {
    gap: 8px;
    outline: none;
  }
  .readings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .readings button {
    display: grid;
    align-content: start;
    justify-content: stretch;
    gap: 4px;
    min-inline-size: 0;
    padding: 8px 10px;
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 400;
    text-align: start;
  }
  .readings button::before {
    content: "";
    inline-size: 1.1em;
    block-size: 1.1em;
    border: 2px solid var(--muted);
    border-radius: 50%;
  }
  .question:focus h3 {
    color: var(--miss);
  }
  .readings span {
    max-block-size: 2.6em;
    line-height: 1.3;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .readings .answer {
    color: var(--ink);
    font-weight: 700;
  }
  [name="swap"] {
    align-self: start;
  }
  .entries {
    gap: 8px;
  }
  .entries table {
    inline-size: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }
  .entries th {
    padding: 0 0 3px 0.6em;
    white-space: nowrap;
    font-size: 0.88em;
    text-align: start;
  }
  .entries .spelling {
    inline-size: 34%;
  }
  .entries .category {
    inline-size: 24%;
  }
  .entries td {
    padding: 0;
  }
  .entries td:last-child {
    inline-size: 40px;
  }
  .entries td:not(:last-child) {
    border: 1px solid var(--line);
  }
  .entries td :is(input, button) {
    inline-size: 100%;
    min-block-size: 40px;
    border: 0;
    border-radius: 0;
    outline-offset: -3px;
    text-overflow: ellipsis;
  }
  .entries td input {
    display: block;
  }
  .entries td:first-child input {
    font-weight: 600;
  }
  .entries td svg {
    inline-size: 18px;
    color: var(--muted);
  }
  .entries [aria-invalid] {
    color: var(--miss);
    text-decoration: line-through;
  }
  .entries > .row {
    gap: 0;
  }
  .entries > .row p {
    flex-basis: 4em;
    padding-inline: 8px;
    text-align: end;
  }
  details[hidden] + .extras {
    display: none;
  }
  .saving {
    margin-block-end: -10px;
    border-block-start: 1px solid var(--line);
  }
  .saving .whole {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
  .read {
    max-block-size: 9.5em;
    overflow: auto;
    flex: none;
  }
  .kept {
    gap: 0;
  }
  .causes {
    display: grid;
    gap: 6px;
    padding-inline-start: 1.2em;
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
`;
