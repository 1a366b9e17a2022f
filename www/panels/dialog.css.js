// The styles that the dialogs share.

import { css } from "../ui/sheets.js";

export default css`
  dialog {
    inline-size: min(34em, 100vw - 16px);
    max-inline-size: none;
    max-block-size: calc(100dvh - 16px);
    padding: 0;
    border: 1.5px solid var(--line);
    border-radius: 16px;
    background: var(--paper);
    color: inherit;
    box-shadow: 0 18px 60px #0005;
    overscroll-behavior: contain;
    scrollbar-color: var(--line) transparent;
    overflow-wrap: break-word;
    scroll-padding-block: 8px;
  }
  dialog::backdrop {
    background: #14121a99;
  }
  /* The height of these changes in use, and a button must not move from under a finger. */
  dialog.anchored {
    --above: clamp(8px, 50dvh - 300px, 160px);
    margin-block-start: var(--above);
    max-block-size: calc(100dvh - 8px - var(--above));
  }
  dialog.menu {
    inline-size: min(20em, 100vw - 16px);
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px 6px 0 16px;
  }
  @media (height >= 420px) {
    dialog {
      scroll-padding-block: 64px;
    }
    .pinned {
      position: sticky;
      inset-block-end: 0;
    }
    .top {
      position: sticky;
      inset-block-start: 0;
      z-index: 1;
      background: var(--paper);
    }
  }
  .top h2 {
    outline: none;
    font-size: 1.4em;
  }
  .body,
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-inline-size: 0;
  }
  .body {
    padding: 8px 16px 18px;
  }
  .stack:empty,
  .note:empty,
  .warning:empty {
    display: none;
  }
  h3 {
    margin: 8px 0 0;
    font: 700 1.1em/1.25 var(--serif);
  }
  a {
    color: var(--hit);
  }
  progress {
    inline-size: 100%;
  }
  .stack[inert] {
    opacity: 0.55;
    transition: opacity 0.2s;
  }
  .note {
    color: var(--muted);
    font-size: 0.88em;
  }
  .warning,
  .callout {
    padding: 0.55em 0.8em;
    border-radius: 10px;
    background: var(--wash);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .row > .grow {
    flex: 1 1 8em;
    min-inline-size: 0;
    overflow-wrap: anywhere;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5em, 100%), 1fr));
    gap: 10px;
  }
  .field {
    display: grid;
    gap: 3px;
    min-inline-size: 0;
    align-content: end;
  }
  .field > span,
  legend {
    padding: 0;
    font-size: 0.88em;
    font-weight: 600;
  }
  .field > :not(span) {
    inline-size: 100%;
  }
  textarea {
    padding: 0.5em 0.6em;
    resize: vertical;
  }
  textarea[readonly] {
    font:
      0.85em/1.4 ui-monospace,
      monospace;
    overflow-wrap: anywhere;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 10px;
    min-block-size: 44px;
  }
  .check input {
    flex: none;
    inline-size: 22px;
    min-block-size: 22px;
    margin: 0;
    accent-color: var(--hit);
  }
  fieldset .check {
    padding-block: 4px;
    font-size: 0.9em;
  }
  .pinned {
    gap: 6px;
    padding-block: 8px;
    background: var(--paper);
  }
  .pinned button {
    flex: 1 1 auto;
    padding-inline: 0.5em;
    font-size: 0.92em;
  }
  .checks {
    gap: 0;
  }
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
    min-inline-size: 0;
  }
  .tabs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(30%, 1fr));
    gap: 6px;
    margin-block-start: 4px;
  }
  .tabs label {
    display: grid;
    position: relative;
  }
  .tabs span {
    font-size: min(1em, 4.4vw);
    text-align: center;
    display: grid;
    place-items: center;
    min-block-size: 44px;
    border: 1.5px solid var(--line);
    border-radius: 10px;
    background: var(--key);
    font-weight: 600;
  }
  .tabs input {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .tabs :checked + span {
    border: 3px solid var(--hit);
    color: var(--hit);
  }
  .tabs :focus-visible + span {
    outline: 3px solid var(--ink);
    outline-offset: 1px;
  }
  .menu .body {
    gap: 2px;
    padding-inline: 8px;
  }
  .menu .body button {
    padding-inline: 14px;
    text-align: start;
  }
  .menu .prominent {
    min-block-size: 52px;
    margin-block-end: 4px;
    font: 700 1.1em/1.2 var(--serif);
  }
  .menu .prominent[aria-busy] {
    opacity: 0.4;
  }
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    list-style: none;
    font-size: 0.9em;
  }
  .tags li {
    padding: 0.1em 0.55em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--key);
    overflow-wrap: anywhere;
  }
  .menu .body button svg {
    margin-inline-end: 0.4em;
    vertical-align: middle;
  }
  .length {
    align-items: end;
  }
  .length .field {
    flex: 0 1 11em;
  }
  .more summary {
    padding-block: 10px;
    font-weight: 600;
    cursor: pointer;
  }
  .body > .link {
    align-self: center;
  }
`;
